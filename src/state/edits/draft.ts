// What edits are built from. All of it works on an immer draft.
import { current, type Draft, isDraft } from 'immer';
import { copyOf, type Row } from '../../core/plan.ts';
import { checkLength, checkText, LIMITS } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { freshName, newId } from '../ids.ts';
import type { Edit } from './edit.ts';

export function defineEdit(run: Edit['run']): Edit {
  return { run } as Edit;
}

/** For reading a whole list: a draft makes a proxy of every row that is touched. */
export function snapshot<T>(value: T): T {
  return isDraft(value) ? current(value as Draft<T>) : value;
}

// A paste looks up thousands of rows, so each list remembers where its ids are.
const placesByList = new WeakMap<object, Map<string, number>>();

export function findPlace(rows: readonly Row[], id: string): number | undefined {
  const known = placesByList.get(rows)?.get(id);
  if (known !== undefined && rows[known]?.id === id) return known;
  const places = new Map(snapshot(rows).map((row, place) => [row.id, place]));
  placesByList.set(rows, places);
  return places.get(id);
}

/** Refuses the edit if the row is gone. */
export function placeIn(rows: readonly Row[], id: string): number {
  return findPlace(rows, id) ?? fail('gone');
}

export function rowIn<R extends Row>(rows: readonly R[], id: string): R {
  return rows[placeIn(rows, id)]!;
}

export function append<R extends Row>(rows: R[], row: R, max: number = LIMITS.rows): void {
  const place = rows.push(row) - 1;
  checkLength(rows, max);
  placesByList.get(rows)?.set(row.id, place);
}

/** An optional key that is given as undefined or as an empty list is left out, as the file reader leaves it. */
export function assign<T extends object>(row: T, fields: Partial<T>): void {
  for (const key of Object.keys(fields) as (keyof T)[]) {
    const value = fields[key];
    if (typeof value === 'string') checkText(value);
    if (value === undefined || (Array.isArray(value) && value.length === 0)) delete row[key];
    else row[key] = value as T[keyof T];
  }
}

/** Puts a copy after the row, and gives it. */
export function duplicateRow<R extends Row>(rows: R[], id: string): R {
  const place = placeIn(rows, id);
  const row = rows[place]!;
  const copy = { ...copyOf(row), id: newId(), name: freshName(row.name, snapshot(rows)) };
  rows.splice(place + 1, 0, copy);
  checkLength(rows, LIMITS.rows);
  return copy;
}

export function moveElement(list: unknown[], from: number, to: number): void {
  if (from >= 0 && to >= 0 && from < list.length && to < list.length)
    list.splice(to, 0, ...list.splice(from, 1));
}

/** In one pass: each splice of a draft would move all the elements after it. */
export function removeWhere<T>(list: T[], isRemoved: (element: T, index: number) => boolean): void {
  const kept = list.filter((element, index) => !isRemoved(element, index));
  if (kept.length < list.length) list.splice(0, list.length, ...kept);
}
