// Taking the good rows of a table without the bad ones.
import { TABLES } from '../columns.ts';
import { withFurtherRows } from '../further-rows.ts';
import { takenRows } from '../row.ts';
import { type Corrections, faultyLines, type Table, type TableLine, withLinesTaken } from '../table.ts';

/** The lines with a fault, with the other lines of the same thing. A fault of a whole column or table has none. */
export function badLinesOf(table: Table): TableLine[] {
  const faulty = faultyLines(table);
  if (faulty.size === 0) return [];
  const rows = takenRows({ ...table, problems: [] });
  const things = TABLES[table.id].hasMarks ? [] : withFurtherRows(rows);
  for (const thing of things)
    if (thing.some(({ line }) => faulty.has(line.index)))
      for (const { line } of thing) faulty.add(line.index);
  return table.lines.filter(({ index }) => faulty.has(index));
}

export function withoutBadLines(table: Table, corrections: Corrections): Corrections {
  const indexes = badLinesOf(table).map(({ index }) => index);
  return withLinesTaken(corrections, indexes, false);
}
