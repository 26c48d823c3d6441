import { LIMITS } from '../limits.ts';
import { fail, type Problem } from '../problem.ts';

export type Cell = string | number;

/** A workbook's figure that is formatted as a percentage: 10 for 10%. */
export interface Percentage {
  percent: number;
}

/** A workbook's formula that has no stored result. */
export interface Uncalculated {
  formula: string;
}

export type SheetCell = Cell | Percentage | Uncalculated;

/** A row or, once turned, a column that is not empty. */
export interface Line {
  /** Its place in the file, from 0. */
  index: number;
  cells: SheetCell[];
  isHidden?: boolean;
  /** The positions of the cells that are merged with the line before, and so repeat its value. */
  merged?: number[];
}

export interface Sheet {
  name: string;
  rows: Line[];
  /** Null for a workbook. */
  delimiter: string | null;
  isHidden?: boolean;
  /** Their places in the file, from 0. */
  hiddenColumns?: number[];
  /** Why it cannot be taken in. Its rows are then at most the first few. */
  problem?: Problem;
}

export function textOf(cell: SheetCell): string {
  if (typeof cell !== 'object') return String(cell);
  return 'percent' in cell ? `${cell.percent}%` : `=${cell.formula}`;
}

// Room for titles and totals around the most groups that a quest may have.
const MOST_LINES = LIMITS.rows + 100;

/** Adds the row unless it is empty. */
export function addRow(rows: Line[], index: number, cells: SheetCell[]): void {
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
