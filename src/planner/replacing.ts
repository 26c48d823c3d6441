// A search's answer beside the player's own variants: it never takes the place of a better one.
import { compareOdds } from '../core/evaluate.ts';
import type { Plan, Variant } from '../core/plan.ts';
import type { CheapestAnswer } from '../search/cheapest.ts';
import { standingOf } from './standing.ts';

type Found = Pick<CheapestAnswer, 'reached' | 'proved' | 'cost' | 'odds'>;

/** A proved answer that reaches the chance is what the player asked for, even where it is dearer or less sure. */
export function outdoes(plan: Plan, variant: Variant, { reached, proved, cost, odds }: Found): boolean {
  const { answer, obstacle } = standingOf(plan, variant);
  if (!answer || obstacle) return false;
  if (!reached) return answer.winningRolls > odds.winningRolls;
  if (proved || answer.winningRolls < odds.winningRolls) return false;
  return answer.cost < cost || (answer.cost === cost && compareOdds(answer, odds) > 0);
}
