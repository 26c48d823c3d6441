import { fail, snippet } from './problem.ts';

export type DecimalMark = ',' | '.';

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

/** Either mark is taken. `settle` picks between 1.2 and 1200 for a text such as `1,200`. */
export function parseNumber(text: string, settle?: DecimalMark): number {
  const { ',': byComma, '.': byDot } = readingsOf(text);
  if (byComma === undefined || byDot === undefined || byComma === byDot) {
    return byComma ?? byDot ?? fail('not-a-number', { value: snippet(text) });
  }
  if (settle) return settle === ',' ? byComma : byDot;
  const [small, large] = [Math.min(byComma, byDot), Math.max(byComma, byDot)];
  // As bare digits: in English the larger would be written 1,200 again.
  return fail('ambiguous-number', { value: snippet(text), small, large: String(large) });
}

/** The writer's own decimal mark is taken as one. The other, before three digits, is refused. */
export function parseWithOwnMark(text: string, mark: DecimalMark): number {
  return parseNumber(text, text.includes(mark) ? mark : undefined);
}
