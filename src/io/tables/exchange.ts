// Ranges on their way to and from spreadsheets.
import Papa from 'papaparse';
import { exact } from '../../core/numbers.ts';
import { checkTextBytes } from '../limits.ts';
import type { DecimalMark } from '../numbers.ts';
import { mendQuotes } from './quotes.ts';
import { addRow, type Cell, type Line, type Percentage, MOST_ROWS } from './sheet.ts';

// A spreadsheet would run the first kind, and turn the second into a number or a date.
const NOT_TAKEN_AS_TEXT = /^'*\s*([=+\-@＝＋－＠]|\d[\d\s.,:/%eE+-]*$)/;

export function guardText(text: string): string {
  return NOT_TAKEN_AS_TEXT.test(text) ? `'${text}` : text;
}

export function unguardText(text: string): string {
  return text.startsWith("'") && NOT_TAKEN_AS_TEXT.test(text) ? text.slice(1) : text;
}

export function writeNumber(value: number, mark: DecimalMark): string {
  return exact.of(value).toFixed().replace('.', mark);
}

export type Rows = readonly (readonly (Cell | Percentage)[])[];

function writeCell(cell: Cell | Percentage, mark: DecimalMark): string {
  if (typeof cell === 'string') return guardText(cell);
  return typeof cell === 'number' ? writeNumber(cell, mark) : `${writeNumber(cell.percent, mark)}%`;
}

function write(rows: Rows, delimiter: string, mark: DecimalMark): string {
  const texts = rows.map((row) => row.map((cell) => writeCell(cell, mark)));
  // Quoted under either delimiter, so that the other Excel cannot split a formula out of a name.
  return Papa.unparse(texts, {
    delimiter,
    quotes: (text: string) => delimiter !== '\t' && /[;\t]|,\D/.test(text),
  });
}

/** Czech Excel splits at semicolons and English at commas. Both need the byte-order mark for accents. */
export function writeCsv(rows: Rows, mark: DecimalMark): string {
  return `\uFEFF${write(rows, mark === ',' ? ';' : ',', mark)}\r\n`;
}

export function writeClipboard(rows: Rows, mark: DecimalMark): string {
  return write(rows, '\t', mark);
}

/** Texts as they are, in the clipboard's form. */
export function writeRows(rows: string[][]): string {
  return Papa.unparse(rows, { delimiter: '\t' });
}

export function readClipboard(text: string): string[][] {
  checkTextBytes(text);
  const tidy = text.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  // Google Sheets leaves a cell that begins with a quote unquoted, even if the quote is never closed.
  const { data: rows } = Papa.parse<string[]>(mendQuotes(tidy, '\t'), {
    delimiter: '\t',
    newline: '\n',
    // Enough for whoever takes the rows to see that they are too many.
    preview: 2 * MOST_ROWS,
  });
  return rows.length > 0 ? rows.map((row) => row.map(unguardText)) : [['']];
}

export function linesOf(rows: readonly (readonly string[])[]): Line[] {
  const lines: Line[] = [];
  for (const [index, cells] of rows.entries()) {
    const trimmed = cells.map((cell) => cell.trim());
    addRow(lines, index, trimmed);
  }
  return lines;
}
