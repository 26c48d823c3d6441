// What the player is told of a variant: its result, and whether it can be had at all.
import { cached } from '../core/cached.ts';
import type { Answer, Rolls } from '../core/evaluate.ts';
import type { Fight } from '../core/fight.ts';
import { canWear } from '../core/gear.ts';
import { createEvaluator } from '../core/memo.ts';
import type { Plan, Variant } from '../core/plan.ts';
import { compareSafeOdds, isSafe, lacksReserve, type SafeOdds, safetyOf } from '../core/safety.ts';
import { type Condition, type Prospect, prospectOf } from '../core/victims.ts';
import { stockOf } from './stock.ts';
import { isEmpty, type ShownVariant } from './variants.ts';

const ALMOST_SURE = 0.95;
const EVEN = 0.5;

type ChanceGrade =
  'sure-win' | 'almost-sure' | 'uncertain' | 'likely-loss' | 'almost-sure-loss' | 'sure-loss';

/** Why a loadout cannot be had in the game. */
export type Obstacle = 'missing-scrolls' | 'gear-cannot-be-worn';

/** An obstacle stands in for any chance to win that cannot be had. `sure-if` is a sure win that rests on guessed victims. */
export type Grade = ChanceGrade | 'sure-if' | Obstacle | 'incomplete' | 'searching' | 'search-failed';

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

export function gradeOf({ winningRolls, rolls }: Rolls, condition?: Condition | null): Grade {
  if (winningRolls === rolls) return condition ? 'sure-if' : 'sure-win';
  if (winningRolls === 0) return 'sure-loss';
  if (winningRolls >= ALMOST_SURE * rolls) return 'almost-sure';
  if (rolls - winningRolls >= ALMOST_SURE * rolls) return 'almost-sure-loss';
  return winningRolls >= EVEN * rolls ? 'uncertain' : 'likely-loss';
}

export interface Standing {
  /** The fight under the plan's own reading. Null while there are blanks, no monsters, or no loadout to judge. */
  answer: Answer | null;
  /** The chance that is shown and graded. It is null when the answer is. */
  odds: SafeOdds | null;
  condition: Condition | null;
  grade: Grade;
  obstacle: Obstacle | null;
}

export const evaluationOf = createEvaluator();

/** By the safety. An edit leaves most fights as they were. */
const prospectsOf = cached<Fight, Map<string, Prospect>>(() => new Map());

function workOut(plan: Plan, variant: ShownVariant): Standing {
  const evaluation = isEmpty(variant) ? null : evaluationOf(plan, variant);
  const obstacle = obstacleTo(plan, variant);
  // By the rules a quest with no monsters is won. On screen it is one that the player has yet to enter.
  if (!evaluation?.answer || evaluation.fight.groups.length === 0)
    return {
      answer: null,
      odds: null,
      condition: null,
      grade: EMPTY_GRADES[variant.recommended ?? 'planned'],
      obstacle,
    };
  const safety = safetyOf(plan);
  const [known, key] = [prospectsOf(evaluation.fight), JSON.stringify(safety)];
  if (!known.has(key)) known.set(key, prospectOf(evaluation.fight, safety));
  const { odds, condition } = known.get(key)!;
  const grade = obstacle && odds.winningRolls > 0 ? obstacle : gradeOf(odds, condition);
  return { answer: evaluation.answer, odds, condition, grade, obstacle };
}

const standingsIn = cached((plan: Plan) => cached((variant: ShownVariant) => workOut(plan, variant)));

export function standingOf(plan: Plan, variant: ShownVariant): Standing {
  return standingsIn(plan)(variant);
}

/** Whether the variant can be had, and is as safe as the plan asks. */
export function isEnough(plan: Plan, variant: ShownVariant): boolean {
  const { odds, obstacle } = standingOf(plan, variant);
  return !obstacle && isSafe(odds, safetyOf(plan));
}

/** Whether the variant can be had, and only the reserve keeps it from being enough. */
export function isOnEdge(plan: Plan, variant: ShownVariant): boolean {
  const { odds, obstacle } = standingOf(plan, variant);
  return !obstacle && lacksReserve(odds, safetyOf(plan));
}

/** The best odds among the variants that can be had. Null if none has an answer. */
export function bestOddsOf(plan: Plan, variants: readonly ShownVariant[]): SafeOdds | null {
  const all = variants.flatMap((variant) => {
    const { odds, obstacle } = standingOf(plan, variant);
    return odds && !obstacle ? odds : [];
  });
  return all.sort(compareSafeOdds).at(-1) ?? null;
}
