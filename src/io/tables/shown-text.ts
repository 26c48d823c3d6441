import { formatNumber, formatPercent } from '../../i18n/format.ts';
import { type SheetCell, textOf } from './sheet.ts';
import { unquote } from './texts.ts';

/** A cell for the player to read, in the page's language. */
export function shownText(cell: SheetCell): string {
  if (typeof cell === 'number') return formatNumber(cell, 10);
  if (typeof cell === 'object' && 'percent' in cell) return formatPercent(cell.percent / 100, 10);
  return unquote(textOf(cell)) ?? textOf(cell);
}
