import { KNOWN_SPELLS } from '../../catalog/entries.ts';
import { catalogued } from '../../catalog/names.ts';
import { type Action, ruleOf } from '../../core/effect-types.ts';
import { type Effect, isRemoval } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatChange, formatPercent, formatSigned } from '../../i18n/format.ts';
import { targetText } from './names.ts';

const FIGURE_FORMATS: Record<Action, (value: number, digits: number) => string> = {
  add: formatSigned,
  multiply: (value, digits) => formatChange(value / 100, digits),
  kill: (value, digits) => formatPercent(value / 100, digits),
  scare: (value, digits) => formatPercent(value / 100, digits),
};

export function effectFigureText(effect: Effect, value: number, digits = 1): string {
  return FIGURE_FORMATS[ruleOf(effect).action](value, digits);
}

/** One line, such as "quest % −50% / −50% · dragons". */
export function effectText(effect: Effect): string {
  const figure = (value: number | null): string => (value === null ? '?' : effectFigureText(effect, value));
  const figures = isRemoval(effect)
    ? figure(effect.percent)
    : `${figure(effect.attack)} / ${figure(effect.defence)}`;
  return `${t(`does.${effect.type}`, { figures })}${effect.against ? ` · ${targetText(effect.against)}` : ''}`;
}

/** Empty unless it is one of the prison's spells. */
export function rebelsText(spellName: string): string {
  const rebels = catalogued(KNOWN_SPELLS, spellName)?.rebels;
  return rebels ? t('rebels', { percent: formatPercent(rebels / 100) }) : '';
}
