import { hasBlanks } from '../core/blanks.ts';
import { type Fight, fightAgainst } from '../core/fight.ts';
import { canWear } from '../core/gear.ts';
import type { Item } from '../core/plan.ts';
import { compareSafeOdds, type SafeOdds, safeOddsOf, type Safety } from '../core/safety.ts';
import { cheapestWin } from '../search/cheapest.ts';
import { safest } from '../search/safest.ts';

export interface GearRequest {
  /** Only its items may have blanks. */
  fight: Fight;
  /** All the gear that the plan lists. */
  items: readonly Item[];
  safety: Safety;
  seconds: number;
}

export interface GearAnswer {
  /** The gear that is worn, unless other gear is better or it cannot be worn. */
  items: string[];
  odds: SafeOdds;
  isBetter: boolean;
  proved: boolean;
}

/** The best gear for the given spells. With every spell fixed, the cheapest win has only the gear to choose. */
export function bestGear({ fight, items: all, safety, seconds }: GearRequest): GearAnswer {
  const [cast, items] = [fight.spells.map(({ id }) => id), fight.items.map(({ id }) => id)];
  const spells = [...new Set(fight.spells)].map((spell) => ({ ...spell, free: 0 }));
  const question = {
    ...fight,
    spells,
    items: all,
    cast,
    skipsMissing: true,
    known: [{ spells: cast, items }],
  };
  const found = safest(safety, seconds, (asked, limit) => {
    const answer = cheapestWin({ ...question, safety: asked, seconds: limit });
    return { ...answer, odds: safeOddsOf(fightAgainst(question, fight.groups, answer), safety) };
  });
  const own = !hasBlanks(fight) && canWear(fight, items) ? safeOddsOf(fight, safety) : null;
  return own && compareSafeOdds(found.odds, own) <= 0
    ? { items, odds: own, isBetter: false, proved: found.proved }
    : { items: found.items, odds: found.odds, isBetter: true, proved: found.proved };
}
