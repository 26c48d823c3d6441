// What the evening adds up to, from the very loadouts that are on screen.
import { costOf, type Loadout } from '../core/fight.ts';
import { exact, plain } from '../core/numbers.ts';
import { countsOf, findRow, type Quest, rewardOf, rowById, timesIn } from '../core/plan.ts';
import type { Totals } from './assignment.ts';
import { isEnough } from './standing.ts';
import type { Evening } from './evening.ts';

export function isFought(evening: Evening, quest: Quest): boolean {
  return ['chosen', 'recommended'].includes(evening.planOf(quest).status);
}

/** Of all that the quest takes tonight. The scrolls cast on a quest that is left out are spent too. */
export function costFor(evening: Evening, quests: readonly Quest[]): number {
  const scrolls = quests.flatMap((quest) => evening.scrollsOf(quest));
  return plain(costOf(scrolls.map((id) => rowById(evening.plan.spells, id))));
}

/** A loadout that lacks scrolls, or misses the asked chance, earns no reward. */
export function eveningTotals(evening: Evening): Totals & { won: number } {
  const { plan } = evening;
  const won = plan.quests.filter(
    (quest) => isFought(evening, quest) && isEnough(plan, evening.planOf(quest).variant),
  );
  return {
    won: won.length,
    reward: plain(won.reduce((sum, quest) => sum.plus(rewardOf(quest)), exact.zero)),
    cost: costFor(evening, plan.quests),
  };
}

export interface Need {
  quest: Quest;
  count: number;
}

/** By spell, the quests that take its scrolls tonight. */
export function needsOf(evening: Evening): Map<string, Need[]> {
  const needs = new Map<string, Need[]>();
  for (const quest of evening.plan.quests)
    for (const [id, count] of countsOf(evening.scrollsOf(quest)))
      if (!needs.get(id)?.push({ quest, count })) needs.set(id, [{ quest, count }]);
  return needs;
}

/** The spells of which a loadout for the quest needs more than the spare scrolls. */
export function lackedBy(evening: Evening, { cast = [] }: Quest, { spells }: Loadout): string[] {
  return [...countsOf(spells)]
    .filter(
      ([id, count]) =>
        findRow(evening.plan.spells, id) && count - timesIn(cast, id) > Math.max(0, evening.spareOf(id)),
    )
    .map(([id]) => id);
}
