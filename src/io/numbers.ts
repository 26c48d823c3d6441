// The one reader of numbers, for typing, pasting and files. A figure is what was meant, or it is refused.
import { checkRange, type Range } from './limits.ts';
import { fail, snippet } from './problem.ts';

export type DecimalMark = ',' | '.';

const MARKS: readonly DecimalMark[] = [',', '.'];
const LONGEST = 500;
const SPACES = /[\s\u200b\u2060'’]+/gu;
const DASHES = /[−–—‐‑]/g;
const PLAIN = /^(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,3})?$/i;
const SPACE_GROUPED = /^\d{1,3}( \d{3})+([.,]\d+)?$/;
const COMMA_GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const DOT_GROUPED = /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/;

/** What the text means where the decimal mark is a comma, and where it is a dot. Empty if it is no number. */
export function readingsOf(text: string): Partial<Record<DecimalMark, number>> {
  if (text.length > LONGEST) return {};
  const tidy = text.replace(SPACES, ' ').replace(DASHES, '-').trim();
  const [, sign = '', digits = ''] = /^([+-]?) ?(.*?) ?%?$/.exec(tidy) ?? [];
  const valueOf = (bare: string): number => Number(sign + bare.replace(',', '.')) || 0;
  const readings: Partial<Record<DecimalMark, number>> = {};
  if (PLAIN.test(digits) || SPACE_GROUPED.test(digits)) {
    const value = valueOf(digits.replaceAll(' ', ''));
    if (!digits.includes('.')) readings[','] = value;
    if (!digits.includes(',')) readings['.'] = value;
  }
  if (COMMA_GROUPED.test(digits)) readings['.'] = valueOf(digits.replaceAll(',', ''));
  if (DOT_GROUPED.test(digits)) readings[','] = valueOf(digits.replaceAll('.', ''));
  return readings;
}

/** What is known of how a text was written. It settles whether `1,200` is 1.2 or 1200. */
export interface Notation {
  mark?: DecimalMark;
  /**
   * `language`: it is typed in a language with that mark, so only the other mark is in doubt.
   * `shown`: figures beside it have that mark.
   * `padded`: they also have three decimals, as in `0.500`, so even a count may have.
   * `stated`: the player has said so.
   */
  basis?: 'language' | 'shown' | 'padded' | 'stated';
}

/** The decimal mark that a table's figures show. A count is whole, so `1,200` there shows a dot. */
export function notationOf(cells: readonly { text: string; isWhole: boolean }[]): Notation {
  const shown = new Set<DecimalMark>();
  let isPadded = false;
  for (const { text, isWhole } of cells) {
    const readings = readingsOf(text);
    const fitting = MARKS.filter((mark) => (isWhole ? Number.isInteger(readings[mark]) : mark in readings));
    const [mark] = fitting;
    if (!mark || fitting.length > 1) continue;
    shown.add(mark);
    isPadded ||= text.trim().at(-4) === mark && /\d\d0$/.test(text.trim());
  }
  return shown.size === 1 ? { mark: [...shown][0], basis: isPadded ? 'padded' : 'shown' } : {};
}

/** For a text with two readings, the mark that decides. Undefined where nothing does. */
function decidingMark(text: string, { whole }: Range, { mark, basis }: Notation): DecimalMark | undefined {
  const isWrittenWithMark = mark !== undefined && text.includes(mark);
  if (whole && basis !== 'stated') {
    if (basis === 'padded' && isWrittenWithMark) return undefined;
    // A whole number has no decimals, so the mark in it parts thousands.
    return text.includes(',') ? '.' : ',';
  }
  // Nobody types 1,000 for 1.
  return basis === 'language' && (!isWrittenWithMark || /[.,]000\D*$/.test(text)) ? undefined : mark;
}

export function readNumber(text: string, range: Range, notation: Notation = {}): number {
  const value = snippet(text);
  const readings = readingsOf(text);
  const [one, other = one] = Object.values(readings);
  if (one === undefined || other === undefined) return fail('not-a-number', { value });
  if (text.includes('%') && !range.isPercent) fail('not-a-percentage', { value });
  if (one === other) return checkRange(one, range);
  const mark = decidingMark(text, range, notation);
  if (mark) return checkRange(readings[mark]!, range);
  const [small, large] = Math.abs(one) < Math.abs(other) ? [one, other] : [other, one];
  // As bare digits: in English the larger would be written 1,200 again.
  return fail('ambiguous-number', { value, small, large: String(large) });
}
