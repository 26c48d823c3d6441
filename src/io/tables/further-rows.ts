// Lines that go on from another line, as an item's further effects do. Pasting and importing read them alike.
import { nameKey } from '../../catalog/names.ts';
import type { TableRow, ThingRows } from './row.ts';
import { FURTHER, saysFurther } from './texts.ts';

interface Lines<L> {
  /** Undefined for a line that has no place for a name. */
  nameOf(this: void, line: L): string | undefined;
  /** Whether a line that is not marked ↳ goes on from the one above. */
  goesOn(this: void, line: L): boolean;
  /** Whether nothing was left out between the two. */
  isNext?(this: void, line: L, above: L): boolean;
}

/** Each thing's own line with its further ones. “↳ Sword” finds its thing wherever that stands. Strays have no thing. */
export function thingsAmong<L>(
  lines: readonly L[],
  { nameOf, goesOn, isNext }: Lines<L>,
): { things: [L, ...L[]][]; strays: L[] } {
  const keyOf = (line: L): string => nameKey((nameOf(line) ?? '').replace(FURTHER, ''));
  const own = lines.filter((line) => !saysFurther(nameOf(line) ?? '') && !goesOn(line));
  const things = new Map(own.map((line): [L, [L, ...L[]]] => [line, [line]]));
  const named = new Map(own.toReversed().map((line) => [keyOf(line), things.get(line)!]));
  const strays: L[] = [];
  let above: [L, ...L[]] | undefined;
  for (const [place, line] of lines.entries()) {
    if (things.has(line)) above = things.get(line);
    else {
      if (isNext && place > 0 && !isNext(line, lines[place - 1]!)) above = undefined;
      const isElsewhere = keyOf(line) !== '' && (!above || keyOf(line) !== keyOf(above[0]));
      ((isElsewhere && named.get(keyOf(line))) || above || strays).push(line);
    }
  }
  return { things: [...things.values()], strays };
}

/** In a file, a line also goes on from the one above if it has no name, or a name that is merged with that one's. */
export function withFurtherRows(rows: readonly TableRow[]): ThingRows[] {
  const { things, strays } = thingsAmong(rows, {
    nameOf: (row) => row.text('name'),
    goesOn: (row) => row.has('name') && (row.text('name') === '' || row.isMerged('name')),
    isNext: (row, above) => above.position === row.position - 1,
  });
  for (const row of strays) row.refuse('name', 'needs-name');
  return things;
}
