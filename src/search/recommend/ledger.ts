// The scrolls and the totals of an evening, for loadouts that begin with their quests' casts.
import { castOn } from '../../core/casts.ts';
import { costOf } from '../../core/fight.ts';
import { exact, plain } from '../../core/numbers.ts';
import { chanceOf, countsOf, type Plan, rewardOf, rowById, type Spell, timesIn } from '../../core/plan.ts';
import { sum } from '../evening/amounts.ts';
import type { EveningRequest, PlannedQuest } from '../evening/types.ts';
import type { Assignment, Totals } from '../../planner/assignment.ts';

/** By quest: the scrolls that it takes. */
export type Holdings = ReadonlyMap<string, readonly string[]>;

/** What is cast or chosen, and what the given assignments take. */
export function holdingsOf(plan: Plan, assignments: readonly Assignment[] = []): Holdings {
  return new Map<string, readonly string[]>([
    ...plan.quests.map(({ id, cast = [] }) => [id, cast] as const),
    ...plan.variants.map(({ quest, spells }) => [quest, spells] as const),
    ...assignments.map(({ id, spells }) => [id, spells] as const),
  ]);
}

/** The spells, each counting only the scrolls that no other quest takes. */
export function spellsBeside({ spells }: Plan, holdings: Holdings, questId: string): Spell[] {
  const taken = countsOf([...holdings].flatMap(([quest, held]) => (quest === questId ? [] : held)));
  return spells.map((spell) => ({ ...spell, count: Math.max(0, spell.count - (taken.get(spell.id) ?? 0)) }));
}

/** Whether the share's scrolls are there beside the other quests of the evening. Those that are cast always are. */
export function fitsBeside(plan: Plan, share: Assignment, holdings: Holdings): boolean {
  const cast = castOn(plan, share.id);
  return spellsBeside(plan, holdings, share.id).every(
    ({ id, count }) => timesIn(share.spells, id) <= Math.max(count, timesIn(cast, id)),
  );
}

/** To the search, a chosen variant is a quest of no reward whose scrolls are gone. */
export function eveningRequestOf(plan: Plan): Omit<EveningRequest, 'seconds'> {
  return {
    plan: { ...plan, quests: plan.quests.map((quest) => (quest.chosen ? { ...quest, reward: 0 } : quest)) },
    alreadyCast: Array.from(holdingsOf(plan), ([quest, spells]) => ({ quest, spells: [...spells] })),
    chance: chanceOf(plan),
    allReadings: plan.allReadings,
  };
}

export function sharesIn(quests: readonly PlannedQuest[]): Assignment[] {
  return quests.map(({ id, spells, items }) => ({ id, spells, items }));
}

export function totalsOf(plan: Plan, assignments: readonly Assignment[]): Totals {
  const uncast = assignments.flatMap(({ id, spells }) => spells.slice(castOn(plan, id).length));
  return {
    reward: plain(sum(assignments.map(({ id }) => exact.of(rewardOf(rowById(plan.quests, id)))))),
    cost: plain(costOf(uncast.map((id) => rowById(plan.spells, id)))),
  };
}
