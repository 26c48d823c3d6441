import { rangeRef, readXlsx, type Sheet as BookSheet } from 'hucre/xlsx';
import { fail, InputError } from '../problem.ts';
import { type Line, MOST_ROWS, type Sheet, TOO_LARGE } from './sheet.ts';
import { cellOf, CREATOR } from './workbook-cells.ts';
import { type Extent, fits, type SheetSurvey, surveyWorkbook } from './workbook-survey.ts';

const MOST_WORKBOOK_CELLS = 5_000_000;
/** Enough of a sheet that is too large to tell what it holds. */
const HEAD: Extent = { rows: 50, columns: 100 };

function linesIn({ rows, cells, rowDefs }: BookSheet, isOurs: boolean): Map<number, Line> {
  const table = rows.map((row) => row.map((value) => (value === null ? '' : cellOf({ value }, isOurs))));
  for (const [key, cell] of cells ?? []) {
    const [row = 0, column = 0] = key.split(',').map(Number);
    if (table[row]?.[column] !== undefined) table[row][column] = cellOf(cell, isOurs);
  }
  const width = table.reduce((most, row) => Math.max(most, row.findLastIndex((cell) => cell !== '') + 1), 0);
  const lines = new Map<number, Line>();
  table.forEach((row, index) => {
    const { hidden, height } = rowDefs?.get(index) ?? {};
    if (row.some((cell) => cell !== ''))
      lines.set(index, {
        index,
        cells: row.slice(0, width),
        ...((hidden || height === 0) && { isHidden: true }),
      });
  });
  return lines;
}

/** A row that holds nothing of its own stays left out: its merged cells only make the row above taller. */
function fillMerges({ merges = [], rows }: BookSheet, lines: ReadonlyMap<number, Line>): void {
  // Merges never overlap in a sound file, so they cannot cover more cells than there are.
  let room = 2 * rows.length * (rows[0]?.length ?? 0);
  for (const { startRow, endRow, startCol, endCol } of merges) {
    const value = lines.get(startRow)?.cells[startCol] ?? '';
    if (value === '') continue;
    for (let index = startRow; index <= endRow && index < rows.length; index++) {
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

function sheetOf(source: BookSheet, isOurs: boolean, isCut: boolean): Sheet {
  const lines = linesIn(source, isOurs);
  fillMerges(source, lines);
  const rows = [...lines.values()];
  const hiddenColumns = (source.columns ?? [])
    .slice(0, rows[0]?.cells.length ?? 0)
    .flatMap(({ hidden, width }, index) => (hidden || width === 0 ? index : []));
  return {
    name: source.name,
    rows,
    delimiter: null,
    ...((source.hidden || source.veryHidden) && { isHidden: true }),
    ...(hiddenColumns.length > 0 && { hiddenColumns }),
    ...((isCut || rows.length > MOST_ROWS) && { rows: rows.slice(0, HEAD.rows), problem: TOO_LARGE }),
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
  if (cells > MOST_WORKBOOK_CELLS) throw new InputError(TOO_LARGE);
  const { sheets, properties } = await readXlsx(workbook, {
    sheets: surveys.map(({ index }) => index),
    range: rangeRef(0, 0, rows - 1, columns - 1),
    readStyles: true,
  });
  return surveys.map(({ index }, position) => ({
    index,
    sheet: sheetOf(sheets[position]!, properties?.creator === CREATOR, isCut),
  }));
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const { workbook, sheets } = surveyWorkbook(bytes);
    const tooLarge = sheets.filter((sheet) => !fits(sheet));
    return [
      ...(await readSheets(workbook, sheets.filter(fits), false)),
      ...(await readSheets(workbook, tooLarge, true)),
    ]
      .sort((a, b) => a.index - b.index)
      .map(({ sheet }) => sheet);
  } catch (error) {
    if (error instanceof InputError) throw error;
    return fail('damaged-workbook');
  }
}
