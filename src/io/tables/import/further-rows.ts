import type { TableRow, ThingRows } from '../row.ts';
import { saysFurther } from '../texts.ts';

/** Each thing's own row, with those that go on from it: marked ↳, merged with it, or with no name. */
export function withFurtherRows(rows: readonly TableRow[]): ThingRows[] {
  const things: [TableRow, ...TableRow[]][] = [];
  for (const row of rows) {
    const [name, above] = [row.text('name'), things.at(-1)];
    const isFurther = row.has('name') && (name === '' || saysFurther(name) || row.isMerged('name'));
    if (!isFurther) things.push([row]);
    // Where the line above is left out, it must not join the thing before that.
    else if (above?.at(-1)?.position === row.position - 1) above.push(row);
    else row.refuse('name', 'needs-name');
  }
  return things;
}
