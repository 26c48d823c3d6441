// These, like all edits, change an immer draft in place.
import type { Row } from '../../core/plan.ts';
import { LIMITS } from '../../io/limits.ts';
import { newId } from '../ids.ts';

/** Works on a draft too, which structuredClone does not. */
export function copyOf<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** "Wolves" becomes "Wolves 2", or the first number that is free. */
export function freshName(name: string, taken: readonly { name: string }[]): string {
  const names = new Set(taken.map((row) => row.name));
  const stem = Array.from(name.replace(/ \d+$/, ''))
    .slice(0, LIMITS.text - 6)
    .join('');
  let fresh = name;
  for (let number = 2; fresh !== '' && names.has(fresh); number++) fresh = `${stem} ${number}`;
  return fresh;
}

/** Puts a copy after the row, and gives it. */
export function duplicateRow<R extends Row>(rows: R[], id: string, copyId = newId()): R | undefined {
  const index = rows.findIndex((row) => row.id === id);
  if (index < 0) return undefined;
  rows.splice(index + 1, 0, {
    ...copyOf(rows[index]!),
    id: copyId,
    name: freshName(rows[index]!.name, rows),
  });
  return rows[index + 1];
}

export function moveElement(list: unknown[], from: number, to: number): void {
  if (from >= 0 && to >= 0 && from < list.length && to < list.length)
    list.splice(to, 0, ...list.splice(from, 1));
}

/** Moves the rows one place, together. At the list's end nothing moves. */
export function moveRows(rows: Row[], ids: readonly string[], step: -1 | 1): void {
  const places = rows.flatMap((row, index) => (ids.includes(row.id) ? [index] : []));
  if (places.some((place) => !rows[place + step])) return;
  for (const place of step < 0 ? places : places.reverse()) moveElement(rows, place, place + step);
}

export function removeWhere<T>(list: T[], isRemoved: (element: T, index: number) => boolean): boolean {
  const places = list.flatMap((element, index) => (isRemoved(element, index) ? [index] : []));
  for (const place of places.reverse()) list.splice(place, 1);
  return places.length > 0;
}

/** An optional key is left out rather than stored empty, as the file reader leaves it. */
export function setOptional<T, Key extends keyof T>(row: T, key: Key, value: T[Key] | undefined): void {
  const isEmpty = value === undefined || value === '' || (Array.isArray(value) && value.length === 0);
  if (isEmpty) delete row[key];
  else row[key] = value;
}
