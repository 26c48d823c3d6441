// How many of one monster the hero surely beats in his best gear, with no scrolls.
import { findBlanks } from '../core/blanks.ts';
import { assuredOdds } from '../core/evaluate.ts';
import { withMonsters } from '../core/excerpt.ts';
import { fightOf } from '../core/fight.ts';
import { reachesChance } from '../core/judgement.ts';
import { type Facts, MAX_FIGURE, type Plan, SURE_WIN } from '../core/plan.ts';
import { cheapestWin } from '../search/cheapest.ts';
import { throttled } from '../search/deadline.ts';
import { leastPassing } from '../search/least-strength.ts';

const GEAR_SECONDS = 2;
const USUAL_COUNT = 100;

export interface Capacity {
  /** Infinite if no count is too many. */
  count: number;
  /** One more is proved not to be a sure win in any gear. */
  proved: boolean;
  /** The gear that does it. */
  items: string[];
}

/** Null if a figure that it needs is blank. */
export function capacityOf(plan: Plan, monster: Facts): Capacity | null {
  const against = (count: number): [Plan, string] =>
    withMonsters(plan, [{ ...monster, id: 'g', name: '', count }]);
  const fightWith = (count: number, items: string[]): ReturnType<typeof fightOf> => {
    const [alone, quest] = against(count);
    return fightOf(alone, { quest, spells: [], items });
  };
  if (findBlanks(fightWith(1, [])).length > 0) return null;

  // In one gear, more monsters are never easier. The best gear can change with their number, so it is asked anew.
  for (let best = { count: 0, items: [] as string[] }; ;) {
    const { count } = best;
    const [alone, quest] = against(count + 1);
    const { reached, proved, items } = cheapestWin({
      plan: alone,
      quest,
      chance: SURE_WIN,
      allReadings: plan.allReadings,
      seconds: GEAR_SECONDS,
      skipsMissing: true,
    });
    if (!reached) return { ...best, proved };
    const loses = (tried: number): boolean =>
      !reachesChance(assuredOdds(fightWith(tried, items), plan.allReadings), SURE_WIN);
    const firstLoss = leastPassing(count + 2, Math.max(count + 2, USUAL_COUNT), MAX_FIGURE, loses);
    if (firstLoss === null) return { count: Infinity, proved: true, items };
    best = { count: firstLoss - 1, items };
  }
}

/** By the keys that the monsters are given under. */
export function capacitiesOf(
  { plan, monsters }: { plan: Plan; monsters: [key: string, facts: Facts][] },
  onProgress?: (soFar: Map<string, Capacity | null>) => void,
): Map<string, Capacity | null> {
  const found = new Map<string, Capacity | null>();
  const tick = throttled(() => onProgress?.(found));
  for (const [key, facts] of monsters) {
    found.set(key, capacityOf(plan, facts));
    tick();
  }
  return found;
}
