// What the evening adds up to, from the very loadouts that are on screen.
import { costOf, type Loadout } from '../core/fight.ts';
import { exact, plain } from '../core/numbers.ts';
import { countsOf, findRow, type Quest, rewardOf, rowById, timesIn } from '../core/plan.ts';
import type { Totals } from './assignment.ts';
import { isEnough } from './standing.ts';
import type { Tonight } from './evening.ts';

export function isFought(tonight: Tonight, quest: Quest): boolean {
  return ['chosen', 'recommended'].includes(tonight.planOf(quest).status);
}

/** Of all that the quest takes tonight. The scrolls cast on a quest that is left out are spent too. */
export function costFor(tonight: Tonight, quests: readonly Quest[]): number {
  const scrolls = quests.flatMap((quest) => tonight.scrollsOf(quest));
  return plain(costOf(scrolls.map((id) => rowById(tonight.plan.spells, id))));
}

/** A loadout that lacks scrolls, or misses the asked chance, earns no reward. */
export function eveningTotals(tonight: Tonight): Totals & { won: number } {
  const { plan } = tonight;
  const won = plan.quests.filter(
    (quest) => isFought(tonight, quest) && isEnough(plan, tonight.planOf(quest).variant),
  );
  return {
    won: won.length,
    reward: plain(won.reduce((sum, quest) => sum.plus(rewardOf(quest)), exact.zero)),
    cost: costFor(tonight, plan.quests),
  };
}

export interface Need {
  quest: Quest;
  count: number;
}

/** By spell, the quests that take its scrolls tonight. */
export function needsOf(tonight: Tonight): Map<string, Need[]> {
  const needs = new Map<string, Need[]>();
  for (const quest of tonight.plan.quests)
    for (const [id, count] of countsOf(tonight.scrollsOf(quest)))
      if (!needs.get(id)?.push({ quest, count })) needs.set(id, [{ quest, count }]);
  return needs;
}

/** The spells of which a loadout for the quest needs more than the spare scrolls. */
export function lackedBy(tonight: Tonight, { cast = [] }: Quest, { spells }: Loadout): string[] {
  return [...countsOf(spells)]
    .filter(
      ([id, count]) =>
        findRow(tonight.plan.spells, id) && count - timesIn(cast, id) > Math.max(0, tonight.spareOf(id)),
    )
    .map(([id]) => id);
}
