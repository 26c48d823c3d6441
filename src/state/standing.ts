// What the player is told of a variant: its result, and whether it can be cast at all.
import { type Answer, compareOdds, type Odds, oddsOf } from '../core/evaluate.ts';
import { fightOf } from '../core/fight.ts';
import { createEvaluator } from '../core/memo.ts';
import { findRow, type Plan, type Quest, type Variant } from '../core/plan.ts';
import { carriedOn, castCount, castOn, type Shortage, shortagesFor } from './stock.ts';
import { variantsOf } from './variants.ts';

const ALMOST_SURE = 0.95;
const EVEN = 0.5;

export type ChanceGrade = 'sure-win' | 'almost-sure' | 'uncertain' | 'likely-loss' | 'sure-loss';

/** `no-scrolls` and `too-late` stand in for any chance to win that cannot be cast. */
export type Grade = ChanceGrade | 'incomplete' | 'no-scrolls' | 'too-late';

export function gradeOf({ winningRolls, rolls }: Pick<Odds, 'winningRolls' | 'rolls'>): ChanceGrade {
  if (winningRolls === rolls) return 'sure-win';
  if (winningRolls === 0) return 'sure-loss';
  if (winningRolls >= ALMOST_SURE * rolls) return 'almost-sure';
  return winningRolls >= EVEN * rolls ? 'uncertain' : 'likely-loss';
}

export interface Standing {
  /** Null while there are blanks, or no monsters. */
  answer: Answer | null;
  grade: Grade;
  shortages: Shortage[];
  /** The spells that are cast on the quest already rule this variant out. */
  isTooLate: boolean;
  isCastable: boolean;
}

export const evaluationOf = createEvaluator();

/** It may begin otherwise than the real casting did, as long as carrying on from there gives the same result. */
function isRuledOut(plan: Plan, variant: Variant, answer: Answer | null): boolean {
  if (castCount(plan, variant) === castOn(plan, variant.quest).length) return false;
  const spells = carriedOn(plan, variant);
  if (spells.length > variant.spells.length) return true;
  return answer !== null && compareOdds(oddsOf(fightOf(plan, { ...variant, spells })), answer) !== 0;
}

function workOut(plan: Plan, variant: Variant): Standing {
  const evaluation = evaluationOf(plan, variant);
  // By the rules a quest with no monsters is won. On screen it is one that the player has yet to enter.
  const answer = evaluation.fight.groups.length > 0 ? evaluation.answer : null;
  const shortages = shortagesFor(plan, variant);
  const isTooLate = isRuledOut(plan, variant, answer);
  const isCastable = shortages.length === 0 && !isTooLate;
  let grade: Grade = answer ? gradeOf(answer) : 'incomplete';
  if (answer && grade !== 'sure-loss' && !isCastable) grade = isTooLate ? 'too-late' : 'no-scrolls';
  return { answer, grade, shortages, isTooLate, isCastable };
}

const standings = new WeakMap<Plan, Map<Variant, Standing>>();

export function standingOf(plan: Plan, variant: Variant): Standing {
  const known = standings.get(plan) ?? new Map<Variant, Standing>();
  if (!known.has(variant)) standings.set(plan, known.set(variant, workOut(plan, variant)));
  return known.get(variant)!;
}

/** Of those that can be cast. Null if none has an answer. */
export function bestOf(plan: Plan, variants: readonly Variant[]): Variant | null {
  const answered = variants.flatMap((variant) => {
    const { answer, isCastable } = standingOf(plan, variant);
    return answer && isCastable ? { variant, answer } : [];
  });
  return answered.sort((a, b) => compareOdds(b.answer, a.answer))[0]?.variant ?? null;
}

/** The variant that speaks for a quest: the chosen one, or else the best. */
export function leadingVariant(plan: Plan, quest: Quest): Variant {
  const variants = variantsOf(plan, quest.id);
  return findRow(variants, quest.chosen) ?? bestOf(plan, variants) ?? variants[0]!;
}

/** The variant that the quest's others are compared with. */
export function baselineOf(plan: Plan, quest: Quest): Variant {
  const variants = variantsOf(plan, quest.id);
  return findRow(variants, quest.baseline) ?? variants[0]!;
}
