// What the readers of all kinds of workbook share: the limits, and a sheet made of its cells.
import { unzipSync } from 'fflate';
import type { MergeRange } from 'hucre/xlsx';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { fail, type Problem } from '../problem.ts';
import {
  type Line,
  MOST_COLUMNS,
  MOST_ROWS,
  type Sheet,
  type SheetCell,
  TOO_LARGE,
  TOO_MANY_CELLS,
} from './sheet.ts';

export interface Extent {
  rows: number;
  columns: number;
}

/** Enough of a sheet that is too large to tell what it holds. */
export const HEAD: Extent = { rows: 50, columns: 100 };
// Empty rows may stand between the filled ones.
const LAST_ROW = 2 * MOST_ROWS;

/** The limit that a sheet of this extent passes, if any. */
export function excessOf({ rows, columns }: Extent): Problem | undefined {
  if (rows > LAST_ROW || columns > MOST_COLUMNS) return TOO_LARGE;
  return rows * columns > LIMITS.sheetCells ? TOO_MANY_CELLS : undefined;
}

export type Parts = Record<string, Uint8Array>;

/** Macros, pictures and whatever else is not needed stay packed. */
export function unpack(bytes: Uint8Array, isNeeded: (path: string) => boolean): Parts {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isNeeded(name) && (unpacked += originalSize) > LIMITS.unpackedWorkbookBytes)
        fail('unpacked-too-large', { max: LIMITS.unpackedWorkbookBytes / MEGABYTE });
      return isNeeded(name);
    },
  });
}

export function isOds(bytes: Uint8Array): boolean {
  const paths: string[] = [];
  try {
    unpack(bytes, (path) => paths.push(path) < 0);
  } catch {
    fail('damaged-workbook');
  }
  return paths.includes('content.xml') || paths.includes('encrypted-package');
}

/** A sheet as a workbook's reader finds it. Its rows and columns count from 0. */
export interface Grid {
  name: string;
  /** A row or a cell that is empty may be missing. */
  cells: (SheetCell[] | undefined)[];
  merges: MergeRange[];
  isHidden: boolean;
  isRowHidden(this: void, row: number): boolean;
  isColumnHidden(this: void, column: number): boolean;
  /** Why only its first cells are here. */
  excess?: Problem;
}

/** A merge hides all its cells but the first, and they may still hold what was there before. */
function clearCovered({ merges, cells }: Grid): void {
  // Merges never overlap in a sound file, so they cannot cover more cells than there are.
  let room = 2 * cells.length * cells.reduce((most, row) => Math.max(most, row?.length ?? 0), HEAD.columns);
  for (const { startRow, endRow, startCol, endCol } of merges) {
    for (let index = startRow; index <= endRow && index < cells.length; index++) {
      const [row = [], first] = [cells[index], startCol + Number(index === startRow)];
      room -= Math.max(1, Math.min(endCol + 1, row.length) - startCol);
      if (room < 0) fail('damaged-workbook');
      row.fill('', first, endCol + 1);
    }
  }
}

function linesIn({ cells, isRowHidden }: Grid): Map<number, Line> {
  const lengthOf = (row: SheetCell[] = []): number => row.findLastIndex((cell) => (cell ?? '') !== '') + 1;
  const width = cells.reduce((most, row) => Math.max(most, lengthOf(row)), 0);
  const lines = new Map<number, Line>();
  cells.forEach((row, index) => {
    if (lengthOf(row) === 0) return;
    const filled = Array.from({ length: width }, (_, column) => row![column] ?? '');
    lines.set(index, { index, cells: filled, ...(isRowHidden(index) && { isHidden: true }) });
  });
  return lines;
}

/** A row that holds nothing of its own stays left out: its merged cells only make the row above taller. */
function fillMerges({ merges, cells }: Grid, lines: ReadonlyMap<number, Line>): void {
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const value = lines.get(startRow)?.cells[startCol] ?? '';
    if (value === '') continue;
    for (let index = startRow; index <= endRow && index < cells.length; index++) {
      const line = lines.get(index);
      if (!line) continue;
      if (endCol > startCol) (line.spans ??= []).push([startCol, endCol]);
      if (index === startRow) continue;
      line.cells[startCol] = value;
      (line.merged ??= []).push(startCol);
    }
  }
}

export function sheetOf(grid: Grid): Sheet {
  clearCovered(grid);
  const lines = linesIn(grid);
  fillMerges(grid, lines);
  const rows = [...lines.values()];
  const hiddenColumns = [...(rows[0]?.cells.keys() ?? [])].filter(grid.isColumnHidden);
  const problem = grid.excess ?? (rows.length > MOST_ROWS ? TOO_LARGE : undefined);
  return {
    name: grid.name,
    rows,
    delimiter: null,
    ...(grid.isHidden && { isHidden: true }),
    ...(hiddenColumns.length > 0 && { hiddenColumns }),
    ...(problem && { rows: rows.slice(0, HEAD.rows), problem }),
  };
}
