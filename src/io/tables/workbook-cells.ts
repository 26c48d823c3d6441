// What a workbook's cell means. The reader and the writer must agree on it.
import type { Cell as BookCell } from 'hucre/xlsx';
import { exact } from '../../core/numbers.ts';
import { unguardText } from './exchange.ts';
import type { SheetCell } from './sheet.ts';

/** The author of the workbooks that we write. Their figures, and their cells in the text format, are exact. */
export const CREATOR = 'Quest Planner';
export const TEXT_FORMAT = '@';

const NOT_SHOWN = /\[[^\]]*\]|[_*]./g;
const SHOWN_AS_TYPED = /"[^"]*"|\\./g;

export function percentOf(fraction: number): number {
  return exact.of(fraction).times(100).toNumber();
}

function figureOf(value: number, format: string): SheetCell {
  if (!format.includes('%')) return value;
  const shown = format.replace(NOT_SHOWN, '');
  if (shown.replace(SHOWN_AS_TYPED, '').includes('%')) return { percent: percentOf(value) };
  // A sign in quotes is shown after the figure as it is.
  return shown.includes('%') ? { percent: value } : value;
}

export function cellOf({ value, formula, style }: Partial<BookCell>, isOurs: boolean): SheetCell {
  const format = style?.numFmt ?? '';
  if (typeof value === 'number') {
    // Excel itself shows fifteen digits; the rest is the noise of its sums.
    return figureOf(isOurs && formula === undefined ? value : Number(value.toPrecision(15)), format);
  }
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '####' : value.toISOString().slice(0, 10);
  // A formula that was filled down is spelled out only in its first cell.
  if (value === null || value === undefined) return formula === undefined ? '' : { formula: formula || '…' };
  return isOurs && format === TEXT_FORMAT ? String(value) : unguardText(String(value).trim());
}
