import { LIMITS } from '../limits.ts';
import { fail } from '../problem.ts';

export type Cell = string | number;

/** A row or, once turned, a column that is not empty. */
export interface Line {
  /** Its place in the file, from 0. */
  index: number;
  cells: Cell[];
}

export interface Sheet {
  name: string;
  rows: Line[];
  /** Null for a workbook. */
  delimiter: string | null;
}

// Room for titles and totals around the most groups that a quest may have.
const MOST_LINES = LIMITS.rows + 100;

/** Adds the row unless it is empty. */
export function addRow(rows: Line[], index: number, cells: Cell[]): void {
  const last = cells.findLastIndex((cell) => cell !== '');
  if (last < 0) return;
  if (last >= MOST_LINES || rows.push({ index, cells: cells.slice(0, MOST_LINES) }) > MOST_LINES)
    fail('table-too-large', { max: LIMITS.rows });
}

/** The columns as lines. A cell's position in one is that of its row in `rows`. */
export function turned(rows: readonly Line[]): Line[] {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns: Line[] = [];
  for (let index = 0; index < width; index++)
    addRow(
      columns,
      index,
      rows.map(({ cells }) => cells[index] ?? ''),
    );
  return columns;
}

export function columnLetter(index: number): string {
  return (
    (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
  );
}
