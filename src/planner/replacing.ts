// A search's answer beside the player's own variants: it never takes the place of a better one.
import { compareChances } from '../core/evaluate.ts';
import type { Plan, Variant } from '../core/plan.ts';
import { compareSafeOdds } from '../core/safety.ts';
import type { CheapestAnswer } from '../search/cheapest.ts';
import { standingOf } from './standing.ts';

type Found = Pick<CheapestAnswer, 'reached' | 'proved' | 'cost' | 'odds'>;

/** A proved answer that reaches the chance is what the player asked for, even where it is dearer or less sure. */
export function outdoes(plan: Plan, variant: Variant, { reached, proved, cost, odds }: Found): boolean {
  const { answer, odds: own, obstacle } = standingOf(plan, variant);
  if (!answer || !own || obstacle) return false;
  const lead = compareChances(own.withReserve, odds.withReserve);
  if (!reached) return lead > 0;
  if (proved || lead < 0) return false;
  return answer.cost < cost || (answer.cost === cost && compareSafeOdds(own, odds) > 0);
}
