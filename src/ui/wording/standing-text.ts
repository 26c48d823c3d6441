import { ruleOf } from '../../core/effect-types.ts';
import type { Odds } from '../../core/evaluate.ts';
import { type Plan, SURE_WIN } from '../../core/plan.ts';
import { safetyOf } from '../../core/safety.ts';
import type { Condition, Guess } from '../../core/victims.ts';
import { formatChance, formatMargin, formatPercent } from '../../i18n/format.ts';
import { listOf } from '../../i18n/lists.ts';
import { t } from '../../i18n/words.ts';
import { gradeOf, isOnEdge, type Standing } from '../../planner/standing.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { nameOf } from './names.ts';

export type Graded = Pick<Standing, 'grade' | 'condition'> & { odds: Odds | null };

/** For a search's answer, which has no obstacle. */
export function graded({ odds, condition }: { odds: Odds; condition: Condition | null }): Graded {
  return { odds, condition, grade: gradeOf(odds, condition) };
}

/** Whether the grade is that of the chance. Otherwise the figure beside it would promise what cannot be had. */
export function showsChance({ odds, condition, grade }: Graded): boolean {
  return odds !== null && grade === gradeOf(odds, condition);
}

const verbOf = ({ spell }: Guess): 'kills' | 'hits' =>
  ruleOf(spell.effects[0]!).action === 'kill' ? 'kills' : 'hits';

/** What the win rests on, as in “if Fire Wall kills Koschei”. */
export function conditionText({ guesses }: Condition): string {
  const parts = guesses.map((guess) =>
    t(`condition.${verbOf(guess)}`, { spell: nameOf(guess.spell), names: listOf(guess.groups.map(nameOf)) }),
  );
  return t('condition', { what: parts.join('; ') });
}

/** The grade in full words, with what it rests on. */
export function gradeWords(shown: Graded): string {
  const { grade, condition } = shown;
  if (!condition || !showsChance(shown)) return t(`grade.${grade}`);
  return `${t(`grade.${grade === 'sure-if' ? 'sure-win' : grade}`)}, ${conditionText(condition)}`;
}

/** The grade in words, with its chance. A win that is sure only on a condition claims none. */
export function gradeText(shown: Graded): string {
  const hasChance = showsChance(shown) && shown.grade !== 'sure-if';
  return gradeWords(shown) + (hasChance ? `, ${t('chance.of', { chance: formatChance(shown.odds!) })}` : '');
}

/** Null unless the win rests on guessed victims. */
export function otherwiseText({ condition }: Pick<Graded, 'condition'>): string | null {
  if (!condition) return null;
  const { guesses, otherwise: odds } = condition;
  const result =
    odds.winningRolls === 0 ? t('grade.sure-loss') : gradeText(graded({ odds, condition: null }));
  const verb = guesses.every((guess) => verbOf(guess) === 'kills') ? 'kills' : 'hits';
  return t(`condition.otherwise.${verb}`, { result: result.toLowerCase(), margin: formatMargin(odds.ratio) });
}

export function noReserveText(plan: Plan): string {
  const { chance, reserve } = safetyOf(plan);
  return t(`reserve.lacking.${chance === SURE_WIN ? 'sure' : 'chance'}`, {
    reserve: formatPercent(reserve / 100, 10),
  });
}

/** Null unless the variant lacks nothing but the reserve. */
export function edgeText(plan: Plan, variant: ShownVariant): string | null {
  return isOnEdge(plan, variant) ? noReserveText(plan) : null;
}

/** A single quest is no evening, so none is spoken of. */
export function hasEvening({ quests }: Pick<Plan, 'quests'>): boolean {
  return quests.length > 1;
}

export function leftOutMark(plan: Pick<Plan, 'quests'>): 'mark.left-out' | 'mark.unsafe' {
  return hasEvening(plan) ? 'mark.left-out' : 'mark.unsafe';
}
