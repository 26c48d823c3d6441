// Ranges on their way to and from spreadsheets.
import Papa from 'papaparse';
import { exact } from '../../core/numbers.ts';
import { checkTextBytes } from '../limits.ts';
import type { DecimalMark } from '../numbers.ts';
import { mendQuotes } from './quotes.ts';
import { addRow, type Cell, type Line, type Percentage, MOST_ROWS } from './sheet.ts';

// A spreadsheet would run the first kind, and turn the second into a number or a date.
const NOT_TAKEN_AS_TEXT = /^'*\s*([=+\-@＝＋－＠]|\d[\d\s.,:/%eE+-]*$)/;

// Opened with the other separator, a text falls apart at these, and each part is a cell.
const FORMULA_AFTER = {
  ',': /([;\t\r\n])(?=['"\s]*[=+\-@＝＋－＠])/g,
  ';': /([,\t\r\n])(?=['"\s]*[=+\-@＝＋－＠])/g,
};

/** Takes off the guards that `writeCsv` puts inside a text. */
export function unguardParts(text: string, delimiter: string): string {
  if (delimiter !== ',' && delimiter !== ';') return text;
  return text.replace(new RegExp(FORMULA_AFTER[delimiter].source.replace('(?=', "'(?="), 'g'), '$1');
}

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

function write(rows: Rows, delimiter: ',' | ';' | '\t', mark: DecimalMark): string {
  const guarded = (text: string): string =>
    delimiter === '\t' ? text : text.replace(FORMULA_AFTER[delimiter], "$1'");
  const texts = rows.map((row) => row.map((cell) => guarded(writeCell(cell, mark))));
  // Quoted under either delimiter, so that a name stays whole wherever the other Excel heeds the quotes.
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
