// What the player is told of a variant: its result, and whether it can be had at all.
import { cached } from '../core/cached.ts';
import { type Answer, compareOdds, type Odds } from '../core/evaluate.ts';
import type { Fight } from '../core/fight.ts';
import { canWear } from '../core/gear.ts';
import { reachesChance } from '../core/judgement.ts';
import { createEvaluator } from '../core/memo.ts';
import type { Plan, Variant } from '../core/plan.ts';
import { assuredOdds, safetyOf, SURE_AS_READ } from '../core/safety.ts';
import { stockOf } from './stock.ts';
import { isEmpty, type ShownVariant } from './variants.ts';

const ALMOST_SURE = 0.95;
const EVEN = 0.5;

export type ChanceGrade =
  'sure-win' | 'almost-sure' | 'uncertain' | 'likely-loss' | 'almost-sure-loss' | 'sure-loss';

/** Why a loadout cannot be had in the game. */
export type Obstacle = 'missing-scrolls' | 'gear-cannot-be-worn';

/** An obstacle stands in for any chance to win that cannot be had. */
export type Grade = ChanceGrade | Obstacle | 'incomplete' | 'searching' | 'search-failed';

const EMPTY_GRADES = {
  planned: 'incomplete',
  withheld: 'incomplete',
  searching: 'searching',
  failed: 'search-failed',
} as const;

export function obstacleTo(
  plan: Plan,
  loadout: Pick<Variant, 'quest' | 'spells' | 'items'>,
): Obstacle | null {
  if (stockOf(plan).shortagesFor(loadout).length > 0) return 'missing-scrolls';
  return canWear(plan, loadout.items) ? null : 'gear-cannot-be-worn';
}

export function gradeOf({ winningRolls, rolls }: Pick<Odds, 'winningRolls' | 'rolls'>): ChanceGrade {
  if (winningRolls === rolls) return 'sure-win';
  if (winningRolls === 0) return 'sure-loss';
  if (winningRolls >= ALMOST_SURE * rolls) return 'almost-sure';
  if (rolls - winningRolls >= ALMOST_SURE * rolls) return 'almost-sure-loss';
  return winningRolls >= EVEN * rolls ? 'uncertain' : 'likely-loss';
}

export interface Standing {
  /** Null while there are blanks, no monsters, or no loadout to judge. */
  answer: Answer | null;
  grade: Grade;
  obstacle: Obstacle | null;
}

export const evaluationOf = createEvaluator();

function workOut(plan: Plan, variant: ShownVariant): Standing {
  const evaluation = isEmpty(variant) ? null : evaluationOf(plan, variant);
  // By the rules a quest with no monsters is won. On screen it is one that the player has yet to enter.
  const answer = evaluation?.fight.groups.length ? evaluation.answer : null;
  const obstacle = obstacleTo(plan, variant);
  let grade: Grade = answer ? gradeOf(answer) : EMPTY_GRADES[variant.recommended ?? 'planned'];
  if (answer && grade !== 'sure-loss' && obstacle) grade = obstacle;
  return { answer, grade, obstacle };
}

const standingsIn = cached((plan: Plan) => cached((variant: ShownVariant) => workOut(plan, variant)));

export function standingOf(plan: Plan, variant: ShownVariant): Standing {
  return standingsIn(plan)(variant);
}

const worstOdds = cached((fight: Fight) => assuredOdds(fight, { ...SURE_AS_READ, allReadings: true }));

/** The odds that the asked chance is held against: the variant's own, or its worst if the plan asks for all readings. */
export function countedOdds(plan: Plan, variant: ShownVariant): Odds | null {
  const { answer } = standingOf(plan, variant);
  return answer && plan.allReadings ? worstOdds(evaluationOf(plan, variant).fight) : answer;
}

/** Whether the variant can be had, and reaches the chance that the plan asks for. */
export function isEnough(plan: Plan, variant: ShownVariant): boolean {
  return (
    !standingOf(plan, variant).obstacle && reachesChance(countedOdds(plan, variant), safetyOf(plan).chance)
  );
}

/** Of those that can be had. Null if none has an answer. */
export function bestOf(plan: Plan, variants: readonly ShownVariant[]): ShownVariant | null {
  const answered = variants.flatMap((variant) => {
    const { answer, obstacle } = standingOf(plan, variant);
    return answer && !obstacle ? { variant, answer } : [];
  });
  return answered.sort((a, b) => compareOdds(b.answer, a.answer))[0]?.variant ?? null;
}
