import { type Language, language } from './language.ts';

const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, options: Intl.NumberFormatOptions, locale: Language): string {
  const all: Intl.NumberFormatOptions =
    Math.abs(value) < 1e15 ? options : { ...options, notation: 'scientific', maximumFractionDigits: 2 };
  const key = locale + JSON.stringify(all);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(locale, all));
  return formats.get(key)!.format(value).replace('-', '−');
}

export function decimalMark(): ',' | '.' {
  return language() === 'cs' ? ',' : '.';
}

export function formatNumber(value: number, digits = 1, locale = language()): string {
  return format(value, { maximumFractionDigits: digits }, locale);
}

/** Keeps small figures from rounding to nothing, and large ones short. */
export function formatFigure(value: number): string {
  const size = Math.abs(value);
  return formatNumber(value, size >= 10_000 ? 0 : size >= 10 ? 1 : 3);
}

export function formatSigned(value: number, digits = 1): string {
  return format(value, { maximumFractionDigits: digits, signDisplay: 'exceptZero' }, language());
}

/** 0.245 as 24.5%. */
export function formatPercent(fraction: number, digits = 1): string {
  return format(fraction, { style: 'percent', maximumFractionDigits: digits }, language());
}

/** 0.245 as +24.5%. A change too small for the digits gets more of them. */
export function formatChange(fraction: number, digits = 1): string {
  const shown = Math.abs(fraction) < 0.0005 ? Math.max(digits, 3) : Math.abs(fraction) >= 10 ? 0 : digits;
  return format(
    fraction,
    { style: 'percent', maximumFractionDigits: shown, signDisplay: 'exceptZero' },
    language(),
  );
}

/** Short of certain never shows as 100%, and above zero never as 0%. */
export function formatChance({ winningRolls, rolls }: { winningRolls: number; rolls: number }): string {
  const chance = winningRolls / rolls;
  if (chance > 0 && chance < 0.001) return `< ${formatPercent(0.001)}`;
  if (chance < 1 && chance > 0.999) return `> ${formatPercent(0.999)}`;
  return formatPercent(chance);
}

/** The ratio less 1. A quest of no strength leaves no ratio. */
export function formatMargin(ratio: number | null): string {
  return ratio === null ? '∞' : formatChange(ratio - 1);
}

export function formatOrdinal(place: number): string {
  if (language() === 'cs') return `${place}.`;
  const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
  return `${place}${suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;
}

/** For finding what a player types: no case, accents or outer spaces. */
export function plainText(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();
}
