// Which row of one list stands for which of another. Pasting, importing and merging all ask this.
import { group as groupBy } from 'd3-array';
import { nameKey } from './names.ts';

/** Two things are alike if they give the same text. One that gives undefined is like no other. */
export type Likeness<A, B = A> = readonly [(one: A) => string | undefined, (other: B) => string | undefined];

export function sameBy<T>(textOf: (each: T) => string | undefined): Likeness<T> {
  return [textOf, textOf];
}

/** Pairs by the first likeness, and what is left by the next. Of equal rows a line takes the one in its place, or else the first. */
export function pairUp<A, B>(
  lines: readonly A[],
  rows: readonly B[],
  likenesses: readonly Likeness<A, B>[],
  rowInPlace = (_line: A, place: number): B | null | undefined => rows[place],
): Map<A, B> {
  const [pairs, unpaired] = [new Map<A, B>(), new Set(rows)];
  for (const [ofLine, ofRow] of likenesses) {
    if (unpaired.size === 0) break;
    const waiting = groupBy(unpaired, ofRow);
    waiting.delete(undefined);
    for (const [place, line] of lines.entries()) {
      const alike = (!pairs.has(line) && waiting.get(ofLine(line))) || [];
      const [row] = alike.splice(Math.max(0, alike.indexOf(rowInPlace(line, place)!)), 1);
      if (row !== undefined && unpaired.delete(row)) pairs.set(line, row);
    }
  }
  return pairs;
}

export function byName<T>(all: readonly T[], nameOf: (each: T) => string): Map<string, T[]> {
  return groupBy(all, (each) => nameKey(nameOf(each)));
}

/** Pairs lines with the rows of their names. `likenesses` tell namesakes apart. */
export function pairByName<A, B>(
  lines: readonly A[],
  rows: readonly B[],
  [nameOfLine, nameOfRow]: readonly [(line: A) => string, (row: B) => string],
  likenesses: readonly Likeness<A, B>[],
  rowInPlace?: (line: A) => B | null,
): Map<A, B> {
  const named = byName(rows, nameOfRow);
  const anyhow: Likeness<A, B> = [() => '', () => ''];
  return new Map(
    [...byName(lines, nameOfLine)].flatMap(([key, alike]) => {
      const namesakes = named.get(key) ?? [];
      const hasChoice = alike.length > 1 || namesakes.length > 1;
      return [...pairUp(alike, namesakes, hasChoice ? [...likenesses, anyhow] : [anyhow], rowInPlace)];
    }),
  );
}
