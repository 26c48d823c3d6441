// How many of one monster the hero surely beats in his best gear, with no scrolls.
import { hasBlanks } from '../core/blanks.ts';
import { type Fight, fightAgainst } from '../core/fight.ts';
import { type Facts, type Group, MAX_FIGURE, SURE_WIN } from '../core/plan.ts';
import { isSafe, safeOddsOf } from '../core/safety.ts';
import { cheapestWin } from '../search/cheapest.ts';
import { throttled } from '../search/deadline.ts';
import { leastPassing } from '../search/least-strength.ts';
import type { HeroQuestion } from '../search/question.ts';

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
export function capacityOf(question: HeroQuestion, monster: Facts): Capacity | null {
  const safety = { ...question.safety, chance: SURE_WIN };
  const groupsOf = (count: number): Group[] => [{ ...monster, id: 'g', name: '', count }];
  const fightWith = (count: number, items: string[]): Fight =>
    fightAgainst(question, groupsOf(count), { spells: [], items });
  if (hasBlanks(fightWith(1, []))) return null;

  // In one gear, more monsters are never easier. The best gear can change with their number, so it is asked anew.
  for (let best = { count: 0, items: [] as string[] }; ;) {
    const { count } = best;
    const { reached, proved, items } = cheapestWin({
      ...question,
      safety,
      groups: groupsOf(count + 1),
      cast: [],
      seconds: GEAR_SECONDS,
      skipsMissing: true,
    });
    if (!reached) return { ...best, proved };
    const loses = (tried: number): boolean => !isSafe(safeOddsOf(fightWith(tried, items), safety), safety);
    const firstLoss = leastPassing(count + 2, Math.max(count + 2, USUAL_COUNT), MAX_FIGURE, loses);
    if (firstLoss === null) return { count: Infinity, proved: true, items };
    best = { count: firstLoss - 1, items };
  }
}

/** By the keys that the monsters are given under. */
export function capacitiesOf(
  { question, monsters }: { question: HeroQuestion; monsters: [key: string, facts: Facts][] },
  onProgress?: (soFar: Map<string, Capacity | null>) => void,
): Map<string, Capacity | null> {
  const found = new Map<string, Capacity | null>();
  const tick = throttled(() => onProgress?.(found));
  for (const [key, facts] of monsters) {
    found.set(key, capacityOf(question, facts));
    tick();
  }
  return found;
}
