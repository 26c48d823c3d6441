import { type Cell as BookCell, type CellStyle, type WriteSheet, writeXlsx } from 'hucre/xlsx';
import { exact } from '../../core/numbers.ts';
import { guardText } from './exchange.ts';
import { type Cell, type Percentage, textOf } from './sheet.ts';
import { CREATOR, percentOf, TEXT_FORMAT } from './workbook-cells.ts';

export interface Formula {
  /** Without the equals sign, in English. */
  formula: string;
  /** What a viewer that does not calculate shows. */
  value: Cell;
  format?: string;
}

/** An empty text is an empty cell. */
export type WrittenCell = Cell | Percentage | Formula;

export interface WrittenSheet {
  /** Excel allows 31 characters, and none of `[]:*?/\`. */
  name: string;
  rows: WrittenCell[][];
  /** The bold rows. The first one, unless given. */
  headers?: number[];
}

const WIDTH = { least: 8, most: 45, ofFormula: 16, padding: 2 };

// The library escapes control characters, but neither what XML also forbids nor what looks like an escape.
const NEEDS_ESCAPE = /_(?=x[\dA-Fa-f]{4})|[\p{Surrogate}\uFFFE\uFFFF]/gu;

function textCell(text: string): Partial<BookCell> {
  const value = text.replace(
    NEEDS_ESCAPE,
    (char) => `_x${char.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
  // The format keeps it text when the player edits the cell, and tells our reader not to tidy it.
  const isFragile = guardText(text) !== text || text.trim() !== text;
  return {
    value,
    // The library would write a plain #N/A as an error.
    ...(text.startsWith('#') && { richText: [{ text: value }] }),
    ...(isFragile && { style: { numFmt: TEXT_FORMAT } }),
  };
}

function percentCell(percent: number): Partial<BookCell> {
  const places = Math.min(exact.of(percent).decimalPlaces(), 4);
  const digits = (0).toFixed(places);
  const value = exact.of(percent).div(100).toNumber();
  // A hundredth of a figure of seventeen digits may lose the last one.
  return percentOf(value) === percent
    ? { value, style: { numFmt: `${digits}%` } }
    : { value: percent, style: { numFmt: `${digits}"%"` } };
}

function bookCell(cell: WrittenCell): Partial<BookCell> {
  if (typeof cell === 'string') return textCell(cell);
  if (typeof cell === 'number') return { value: cell };
  if ('percent' in cell) return percentCell(cell.percent);
  const { formula, value, format } = cell;
  return { formula, formulaResult: value, ...(format && { style: { numFmt: format } }) };
}

function widthOf(cell: WrittenCell): number {
  return typeof cell === 'object' && 'formula' in cell
    ? WIDTH.ofFormula
    : textOf(cell).length + WIDTH.padding;
}

function bookSheet({ name, rows, headers = [0] }: WrittenSheet): WriteSheet {
  const cells = new Map<string, Partial<BookCell>>();
  const widths: number[] = [];
  rows.forEach((row, index) => {
    const emphasis: CellStyle | false = headers.includes(index) && { font: { bold: true } };
    row.forEach((cell, column) => {
      // A title runs on over the empty cells beside it.
      widths[column] = Math.max(widths[column] ?? WIDTH.least, row.length > 1 ? widthOf(cell) : 0);
      if (cell === '') return;
      const written = bookCell(cell);
      cells.set(
        `${index},${column}`,
        emphasis ? { ...written, style: { ...written.style, ...emphasis } } : written,
      );
    });
  });
  return {
    name,
    rows: [],
    cells,
    columns: widths.map((width) => ({ width: Math.min(width, WIDTH.most) })),
    ...(headers.includes(0) && { freezePane: { rows: 1 } }),
  };
}

/** Texts stay text, and `readWorkbook` gives back every text and figure exactly. */
export async function writeWorkbook(sheets: readonly WrittenSheet[]): Promise<Uint8Array> {
  return writeXlsx({ sheets: sheets.map(bookSheet), properties: { creator: CREATOR } });
}
