// What a workbook's cell means. The reader and the writer must agree on it.
import type { Cell as BookCell } from 'hucre/xlsx';
import { format as formatted } from 'numfmt';
import { exact } from '../../core/numbers.ts';
import { readingsOf } from '../numbers.ts';
import { unguardText } from './exchange.ts';
import type { SheetCell } from './sheet.ts';

/** The author of the workbooks that we write. Their figures, and their cells in the text format, are exact. */
export const CREATOR = 'Quest Planner';
export const TEXT_FORMAT = '@';

const SHOWN_AS_TYPED = /"[^"]*"|\\./g;
const THOUSANDS = /\d\s*(tis|mil|thousand|[km](?!\p{L}))/iu;

export function percentOf(fraction: number): number {
  return exact.of(fraction).times(100).toNumber();
}

/** A figure is a percentage if it is shown as one. The sign may also be only typed after it, and then it is not scaled. */
export function shownFigure(stored: number, shown: string, mayBeScaled = true): SheetCell {
  // A format can add a minus of its own.
  const value = stored > 0 && /^\s*[-−]\s*\d/.test(shown) ? -stored : stored;
  const isShown = (figure: number): boolean =>
    (shown.match(/\d([\d\s.,]*\d)?/g) ?? []).some((text) =>
      Object.entries(readingsOf(text)).some(([mark, reading]) => {
        const decimals = text.split(mark)[1]?.length ?? 0;
        return Math.abs(reading - Math.abs(figure)) <= 0.5001 / 10 ** decimals;
      }),
    );
  // “5 tis.” over a stored 5 is then refused, as it is when typed.
  if (!shown.includes('%'))
    return value !== 0 && THOUSANDS.test(shown) && isShown(value) ? shown.trim() : value;
  const percent = percentOf(value);
  return { percent: mayBeScaled && (isShown(percent) || !isShown(value)) ? percent : value };
}

/** Excel itself shows fifteen digits, and the rest is the noise of its sums. */
export function withoutNoise(value: number): number {
  return Number(value.toPrecision(15));
}

export function cellOf({ value, formula, style }: Partial<BookCell>, isOurs: boolean): SheetCell {
  const format = style?.numFmt ?? '';
  if (typeof value === 'number') {
    const figure = isOurs && formula === undefined ? value : withoutNoise(value);
    return /[%"\\-]/.test(format)
      ? shownFigure(
          figure,
          formatted(format, figure, { throws: false }),
          format.replace(SHOWN_AS_TYPED, '').includes('%'),
        )
      : figure;
  }
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '####' : value.toISOString().slice(0, 10);
  // A formula that was filled down is spelled out only in its first cell.
  if (value === null || value === undefined) return formula === undefined ? '' : { formula: formula || '…' };
  return isOurs && format === TEXT_FORMAT ? String(value) : unguardText(String(value).trim());
}
