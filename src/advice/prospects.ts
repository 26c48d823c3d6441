import type { Plan } from '../core/plan.ts';
import { type CheapestAnswer, cheapestWin } from '../search/cheapest.ts';

export interface Prospects {
  /** No spells, in the best gear. */
  unaided: CheapestAnswer;
  sureWin: CheapestAnswer;
}

/** One row of the map. */
export function prospectsOf({
  plan,
  quest,
  seconds,
}: {
  plan: Plan;
  quest: string;
  seconds: number;
}): Prospects {
  const request = { plan, quest, seconds, chance: 100 };
  return {
    unaided: cheapestWin({ ...request, heldBack: plan.spells.map(({ id }) => id) }),
    sureWin: cheapestWin(request),
  };
}
