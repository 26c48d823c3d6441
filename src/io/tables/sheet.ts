import { LIMITS } from '../limits.ts';
import { InputError, type Problem } from '../problem.ts';

export type Cell = string | number;

/** A workbook's figure that is formatted as a percentage: 10 for 10%. */
export interface Percentage {
  percent: number;
}

/** A spreadsheet holds 15% as 0.15. So a percentage this small needs its sign, or it could be such a share of one. */
export function mayBeShare(figure: number): boolean {
  return figure !== 0 && Math.abs(figure) <= 1;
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
  /** The cells that are merged along the line. Only the first of each holds the value. */
  spans?: [first: number, last: number][];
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

export function filledCells({ cells }: Line): SheetCell[] {
  return cells.filter((cell) => cell !== '');
}

/** The length of the longest line. */
export function widthOf(lines: readonly Line[]): number {
  return lines.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

// Room for titles and totals around the largest table.
export const MOST_ROWS = LIMITS.tableRows + 100;
export const MOST_COLUMNS = LIMITS.tableColumns + 100;

export const TOO_LARGE: Problem = {
  code: 'table-too-large',
  details: { max: LIMITS.tableRows, columns: LIMITS.tableColumns },
};

export const TOO_MANY_CELLS: Problem = {
  code: 'too-many-cells',
  details: { sheet: LIMITS.sheetCells, workbook: LIMITS.workbookCells },
};

/** Adds the row unless it is empty. */
export function addRow(rows: Line[], index: number, cells: SheetCell[]): void {
  const last = cells.findLastIndex((cell) => cell !== '');
  if (last < 0) return;
  if (last >= MOST_COLUMNS || rows.push({ index, cells: cells.slice(0, MOST_COLUMNS) }) > MOST_ROWS)
    throw new InputError(TOO_LARGE);
}

/** The columns as lines. A cell's position in one is that of its row in `rows`. */
export function turned(rows: readonly Line[], hiddenColumns: readonly number[] = []): Line[] {
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, index) => cell !== '' && filled.add(index));
  return [...filled]
    .sort((a, b) => a - b)
    .map((index) => {
      const merged: number[] = [];
      const cells = rows.map((row, position) => {
        const span = row.spans?.find(([first, last]) => first < index && index <= last);
        if (span) merged.push(position);
        return row.cells[span ? span[0] : index] ?? '';
      });
      return {
        index,
        cells,
        ...(hiddenColumns.includes(index) && { isHidden: true }),
        ...(merged.length > 0 && { merged }),
      };
    });
}

export function columnLetter(index: number): string {
  return (
    (index >= 26 ? columnLetter(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
  );
}
