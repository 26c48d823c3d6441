// What the readers of all kinds of workbook share: the limits, and a sheet made of its cells.
import { unzipSync } from 'fflate';
import type { MergeRange } from 'hucre/xlsx';
import { checkBytes, LIMITS } from '../limits.ts';
import { fail } from '../problem.ts';
import { type Line, MOST_COLUMNS, MOST_ROWS, type Sheet, type SheetCell, TOO_LARGE } from './sheet.ts';

export interface Extent {
  rows: number;
  columns: number;
}

/** Enough of a sheet that is too large to tell what it holds. */
export const HEAD: Extent = { rows: 50, columns: 100 };
// Empty rows may stand between the filled ones.
const LAST_ROW = 2 * MOST_ROWS;

export function fits({ rows, columns }: Extent): boolean {
  return rows <= LAST_ROW && columns <= MOST_COLUMNS && rows * columns <= LIMITS.sheetCells;
}

export type Parts = Record<string, Uint8Array>;

/** Macros, pictures and whatever else is not needed stay packed. */
export function unpack(bytes: Uint8Array, isNeeded: (path: string) => boolean): Parts {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (isNeeded(name)) checkBytes((unpacked += originalSize), LIMITS.unpackedWorkbookBytes);
      return isNeeded(name);
    },
  });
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
  /** It is too large, and only its first cells are here. */
  isCut: boolean;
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
  // Merges never overlap in a sound file, so they cannot cover more cells than there are.
  let room = 2 * cells.length * (lines.values().next().value?.cells.length ?? 0);
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const value = lines.get(startRow)?.cells[startCol] ?? '';
    if (value === '') continue;
    for (let index = startRow; index <= endRow && index < cells.length; index++) {
      if (--room < 0) fail('damaged-workbook');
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
  const lines = linesIn(grid);
  fillMerges(grid, lines);
  const rows = [...lines.values()];
  const hiddenColumns = [...(rows[0]?.cells.keys() ?? [])].filter(grid.isColumnHidden);
  return {
    name: grid.name,
    rows,
    delimiter: null,
    ...(grid.isHidden && { isHidden: true }),
    ...(hiddenColumns.length > 0 && { hiddenColumns }),
    ...((grid.isCut || rows.length > MOST_ROWS) && { rows: rows.slice(0, HEAD.rows), problem: TOO_LARGE }),
  };
}
