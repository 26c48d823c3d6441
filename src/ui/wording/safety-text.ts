import type { LogGap } from '../../advice/game-log.ts';
import { type RiskyGuess, STRICTER_MIN_ATTACK } from '../../advice/guesses.ts';
import type { Reading } from '../../advice/readings.ts';
import { compareChances } from '../../core/evaluate.ts';
import type { Safety } from '../../core/safety.ts';
import { t } from '../../i18n/all-words.ts';
import { formatChance, formatChange, formatPercent } from '../../i18n/format.ts';
import { nameOf } from './names.ts';

export function safetyText({ chance, allReadings, reserve }: Safety): string {
  const percent = (value: number): string => formatPercent(value / 100, 10);
  const parts = [
    percent(chance),
    t(allReadings ? 'safety.all' : 'safety.own'),
    t('safety.reserve', { reserve: percent(reserve) }),
  ];
  return t('safety.planned', { safety: parts.join(', ') });
}

export function guessesText(guesses: readonly RiskyGuess[]): string | null {
  const [worst] = guesses.map(({ odds }) => odds).sort(compareChances);
  const share = formatPercent(STRICTER_MIN_ATTACK / 100);
  const list = guesses.map(({ about, name = '' }) => t(`guess.${about}`, { name: nameOf({ name }), share }));
  return worst ? t('guess.line', { list: list.join('; '), chance: formatChance(worst) }) : null;
}

/** Null where all readings give the same chance. They must come with the worst first. */
export function rangeText(readings: readonly Reading[]): string | null {
  const [worst, best] = [formatChance(readings[0]!.odds), formatChance(readings.at(-1)!.odds)];
  return worst === best ? null : t('trust.range', { worst, best });
}

export function gapsText(gaps: readonly LogGap[]): string {
  return gaps
    .map(({ side, stat, change }) => `${t(`figure.${side}.${stat}`).toLowerCase()} ${formatChange(change)}`)
    .join(', ');
}
