import { type CheapestAnswer, type CheapestRequest, cheapestWin } from '../search/cheapest.ts';

export interface Prospects {
  /** No further spells, in the best gear. */
  unaided: CheapestAnswer;
  sureWin: CheapestAnswer;
}

/** One row of the map. Its two searches share the time. */
export function prospectsOf(
  asked: Pick<CheapestRequest, 'plan' | 'quest' | 'seconds' | 'alreadyCast'>,
): Prospects {
  const { plan } = asked;
  const request = { ...asked, chance: 100, seconds: asked.seconds / 2 };
  return {
    unaided: cheapestWin({ ...request, heldBack: plan.spells.map(({ id }) => id) }),
    sureWin: cheapestWin(request),
  };
}
