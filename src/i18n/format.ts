import { type Language, language } from './language.ts';

const STYLES = {
  plain: {},
  fixed: {},
  signed: { signDisplay: 'exceptZero' },
  percent: { style: 'percent' },
  change: { style: 'percent', signDisplay: 'exceptZero' },
} satisfies Record<string, Intl.NumberFormatOptions>;

const ENGLISH_ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const formats = new Map<string, Intl.NumberFormat>();

function format(value: number, style: keyof typeof STYLES, digits: number, locale: Language): string {
  const isHuge = Math.abs(value) >= (style === 'change' ? 1e7 : 1e15);
  const key = `${locale} ${style} ${isHuge || digits}`;
  if (!formats.has(key)) {
    formats.set(
      key,
      new Intl.NumberFormat(locale, {
        ...STYLES[style],
        maximumFractionDigits: isHuge ? 2 : digits,
        minimumFractionDigits: style === 'fixed' && !isHuge ? digits : undefined,
        notation: isHuge ? 'scientific' : 'standard',
      }),
    );
  }
  return formats.get(key)!.format(value).replace('-', '−');
}

export function decimalMark(): ',' | '.' {
  return language() === 'cs' ? ',' : '.';
}

export function formatNumber(value: number, digits = 1, locale = language()): string {
  return format(value, 'plain', digits, locale);
}

/** Keeps small figures from rounding to nothing, and large ones short. */
export function formatFigure(value: number): string {
  const size = Math.abs(value);
  return formatNumber(value, size >= 10_000 ? 0 : size >= 10 ? 1 : 3);
}

export function formatSigned(value: number, digits = 1): string {
  return format(value, 'signed', digits, language());
}

/** 0.245 as 24.5%. */
export function formatPercent(fraction: number, digits = 1): string {
  return format(fraction, 'percent', digits, language());
}

/** 0.245 as +24.5%. A change too small for the digits gets more of them. */
export function formatChange(fraction: number, digits = 1): string {
  const shown = Math.abs(fraction) < 0.0005 ? Math.max(digits, 3) : Math.abs(fraction) >= 10 ? 0 : digits;
  return format(fraction, 'change', shown, language());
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
  return `${place}${suffixes[ENGLISH_ORDINALS.select(place)] ?? 'th'}`;
}

/** The day on the player's own clock, as 2012-03-31. */
export function formatDay(date: Date): string {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

export function formatMoment(time: number): string {
  return new Date(time).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
}

/** From 2012-03-31. */
export function formatDate(day: string): string {
  return new Date(`${day}T12:00`).toLocaleDateString(language(), { dateStyle: 'medium' });
}

/** 1.347 as ×1.35. One that would read as 1 gets more digits. */
export function formatFactor(factor: number, digits = 2): string {
  if (!Number.isFinite(factor)) return '×∞';
  const gap = Math.abs(factor - 1);
  const needed = factor >= 100 ? 0 : gap === 0 || gap >= 0.005 ? digits : gap >= 0.0005 ? 3 : 4;
  // Equal factors that were reached by different steps differ in their last bits, and must round alike.
  return `×${format(Number(factor.toPrecision(11)), 'fixed', needed, language())}`;
}
