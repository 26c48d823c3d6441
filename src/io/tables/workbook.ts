import { rangeRef, readXlsx, type Sheet as BookSheet } from 'hucre/xlsx';
import { LIMITS } from '../limits.ts';
import { InputError, type Problem } from '../problem.ts';
import { type Sheet, TOO_MANY_CELLS } from './sheet.ts';
import { cellOf, CREATOR } from './workbook-cells.ts';
import { excessOf, type Extent, type Grid, HEAD, sheetOf } from './workbook-sheet.ts';
import { type SheetSurvey, surveyWorkbook } from './workbook-survey.ts';

function gridOf(sheet: BookSheet, isOurs: boolean, excess?: Problem): Grid {
  const { name, rows, rowDefs, columns, merges = [] } = sheet;
  const cells = rows.map((row) => row.map((value) => (value === null ? '' : cellOf({ value }, isOurs))));
  for (const [key, cell] of sheet.cells ?? []) {
    const [row = 0, column = 0] = key.split(',').map(Number);
    if (cells[row]?.[column] !== undefined) cells[row][column] = cellOf(cell, isOurs);
  }
  return {
    name,
    cells,
    merges,
    excess,
    isHidden: Boolean(sheet.hidden || sheet.veryHidden),
    isRowHidden: (row) => Boolean(rowDefs?.get(row)?.hidden) || rowDefs?.get(row)?.height === 0,
    isColumnHidden: (column) => Boolean(columns?.[column]?.hidden) || columns?.[column]?.width === 0,
  };
}

/** Sheets are read together, since each call parses the texts and styles that they share. */
async function readSheets(
  workbook: Uint8Array,
  surveys: readonly SheetSurvey[],
  isCut: boolean,
): Promise<{ index: number; sheet: Sheet }[]> {
  if (surveys.length === 0) return [];
  const farthest = (side: keyof Extent): number =>
    isCut ? HEAD[side] : surveys.reduce((most, { filled }) => Math.max(most, filled[side]), 1);
  const [rows, columns] = [farthest('rows'), farthest('columns')];
  const cells = surveys.reduce(
    (sum, { written, formattedColumns }) =>
      sum +
      formattedColumns +
      (isCut ? rows * columns : Math.min(written.rows, rows) * Math.min(written.columns, columns)),
    0,
  );
  if (cells > LIMITS.workbookCells) throw new InputError(TOO_MANY_CELLS);
  const { sheets, properties } = await readXlsx(workbook, {
    sheets: surveys.map(({ index }) => index),
    range: rangeRef(0, 0, rows - 1, columns - 1),
    readStyles: true,
  });
  return surveys.map(({ index, filled }, position) => ({
    index,
    sheet: sheetOf(gridOf(sheets[position]!, properties?.creator === CREATOR, excessOf(filled))),
  }));
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const { workbook, sheets } = surveyWorkbook(bytes);
  const those = (isFitting: boolean): SheetSurvey[] =>
    sheets.filter(({ filled }) => !excessOf(filled) === isFitting);
  return [
    ...(await readSheets(workbook, those(true), false)),
    ...(await readSheets(workbook, those(false), true)),
  ]
    .sort((a, b) => a.index - b.index)
    .map(({ sheet }) => sheet);
}
