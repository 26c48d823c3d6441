// What the evening adds up to, from the very loadouts that are on screen.
import { costOf } from '../core/fight.ts';
import { exact, plain } from '../core/numbers.ts';
import { type Quest, rewardOf, rowById } from '../core/plan.ts';
import type { Totals } from './assignment.ts';
import { isEnough } from './standing.ts';
import type { Evening } from './evening.ts';
import { rankOf } from './stock.ts';

/** A quest with no reward is left for another day, unless its fight has begun. */
export function isFought(evening: Evening, quest: Quest): boolean {
  return ['chosen', 'recommended'].includes(evening.planOf(quest).status) && rankOf(quest) > 0;
}

/** A loadout that lacks scrolls, or misses the asked chance, earns no reward. */
export function isWon(evening: Evening, quest: Quest): boolean {
  return isFought(evening, quest) && isEnough(evening.plan, evening.planOf(quest).variant);
}

/** The cost of all that the quests take tonight. The scrolls cast on a quest that is left out are spent too. */
export function costFor(evening: Evening, quests: readonly Quest[]): number {
  const scrolls = quests.flatMap((quest) => evening.stock.heldBy(quest.id));
  return plain(costOf(scrolls.map((id) => rowById(evening.plan.spells, id))));
}

export function eveningTotals(evening: Evening): Totals & { won: number } {
  const { plan } = evening;
  const won = plan.quests.filter((quest) => isWon(evening, quest));
  return {
    won: won.length,
    reward: plain(won.reduce((sum, quest) => sum.plus(rewardOf(quest)), exact.zero)),
    cost: costFor(evening, plan.quests),
  };
}
