import { compareOdds, type Odds, oddsOf } from '../core/evaluate.ts';
import { fightOf, type Loadout } from '../core/fight.ts';
import { findBlanks } from '../core/blanks.ts';
import { canWear } from '../core/gear.ts';
import type { Plan } from '../core/plan.ts';
import { cheapestWin } from '../search/cheapest.ts';

export interface GearRequest extends Loadout {
  /** Only the items may have blanks. */
  plan: Plan;
  quest: string;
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
export function bestGear({ plan, quest, spells, items, seconds }: GearRequest): GearAnswer {
  const heldBack = plan.spells.map(({ id }) => id);
  const found = cheapestWin({
    plan,
    quest,
    seconds,
    chance: 100,
    alreadyCast: spells,
    heldBack,
    skipsMissing: true,
    known: [{ spells, items }],
  });
  const fight = fightOf(plan, { quest, spells, items });
  const own = findBlanks(fight).length === 0 && canWear(plan, items) ? oddsOf(fight) : null;
  return own && compareOdds(found.odds, own) <= 0
    ? { items, odds: own, isBetter: false, proved: found.proved }
    : { items: found.items, odds: found.odds, isBetter: true, proved: found.proved };
}
