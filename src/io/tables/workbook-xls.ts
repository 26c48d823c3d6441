// Reads Excel's old workbook. This library keeps its percent formats, but takes an xlsx formula with no result for 0.
import { type CellObject, read, utils, type WorkSheet } from '@e965/xlsx';
import { LIMITS } from '../limits.ts';
import { fail, InputError } from '../problem.ts';
import { type Sheet, type SheetCell, TOO_MANY_CELLS } from './sheet.ts';
import { cellOf } from './workbook-cells.ts';
import { excessOf, type Grid, HEAD, sheetOf } from './workbook-sheet.ts';

function valueOf(cell: CellObject): SheetCell {
  const value = cell.t === 'e' ? utils.format_cell(cell) : cell.v;
  return cellOf({ value, style: { numFmt: String(cell.z ?? '') } }, false);
}

function gridOf(name: string, sheet: WorkSheet, isHidden: boolean): Grid & { size: number } {
  const data = (sheet['!data'] ?? []) as CellObject[][];
  const extent = { rows: 0, columns: 0 };
  data.forEach((row, index) => {
    const length = row.findLastIndex((cell) => cell?.v !== undefined) + 1;
    if (length > 0) [extent.rows, extent.columns] = [index + 1, Math.max(extent.columns, length)];
  });
  const excess = excessOf(extent);
  return {
    name,
    cells: data.slice(0, excess ? HEAD.rows : extent.rows).map((row) => row.map(valueOf)),
    merges: (sheet['!merges'] ?? []).map(({ s, e }) => ({
      startRow: s.r,
      endRow: e.r,
      startCol: s.c,
      endCol: e.c,
    })),
    isHidden,
    isRowHidden: (row) => Boolean(sheet['!rows']?.[row]?.hidden),
    isColumnHidden: (column) => Boolean(sheet['!cols']?.[column]?.hidden),
    excess,
    size: excess ? 0 : extent.rows * extent.columns,
  };
}

export function readXls(bytes: Uint8Array): Sheet[] {
  let book;
  try {
    // Hidden rows and columns come only with the styles.
    book = read(bytes, {
      dense: true,
      cellNF: true,
      cellDates: true,
      UTC: true,
      cellStyles: true,
      cellText: false,
      cellFormula: false,
    });
  } catch (error) {
    return fail(/password|encrypt/i.test(String(error)) ? 'locked-workbook' : 'damaged-workbook');
  }
  const { SheetNames, Sheets, Workbook } = book;
  const grids = SheetNames.map((name, index) =>
    gridOf(name, Sheets[name]!, Boolean(Workbook?.Sheets?.[index]?.Hidden)),
  );
  if (grids.reduce((sum, { size }) => sum + size, 0) > LIMITS.workbookCells)
    throw new InputError(TOO_MANY_CELLS);
  return grids.map(sheetOf);
}
