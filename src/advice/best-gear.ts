import { hasBlanks } from '../core/blanks.ts';
import { compareOdds, type Odds, oddsOf } from '../core/evaluate.ts';
import type { Fight } from '../core/fight.ts';
import { canWear } from '../core/gear.ts';
import type { Item } from '../core/plan.ts';
import { SURE_AS_READ } from '../core/safety.ts';
import { cheapestWin } from '../search/cheapest.ts';

export interface GearRequest {
  /** Only its items may have blanks. */
  fight: Fight;
  /** All the gear that the plan lists. */
  items: readonly Item[];
  seconds: number;
}

export interface GearAnswer {
  /** The gear that is worn, unless other gear is better or it cannot be worn. */
  items: string[];
  odds: Odds;
  isBetter: boolean;
  proved: boolean;
}

/** The best gear for the given spells. With every spell fixed, the cheapest win has only the gear to choose. */
export function bestGear({ fight, items: all, seconds }: GearRequest): GearAnswer {
  const [cast, items] = [fight.spells.map(({ id }) => id), fight.items.map(({ id }) => id)];
  const found = cheapestWin({
    ...fight,
    spells: [...new Set(fight.spells)].map((spell) => ({ ...spell, free: 0 })),
    items: all,
    cast,
    safety: SURE_AS_READ,
    seconds,
    skipsMissing: true,
    known: [{ spells: cast, items }],
  });
  const own = !hasBlanks(fight) && canWear(fight, items) ? oddsOf(fight) : null;
  return own && compareOdds(found.odds, own) <= 0
    ? { items, odds: own, isBetter: false, proved: found.proved }
    : { items: found.items, odds: found.odds, isBetter: true, proved: found.proved };
}
