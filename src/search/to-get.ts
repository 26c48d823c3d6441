// The cheapest scrolls to get for a quest, beside those that are at hand.
import { costOf, fightOf, type Loadout } from '../core/fight.ts';
import { assuredOdds } from '../core/evaluate.ts';
import { reachesChance } from '../core/judgement.ts';
import { plain } from '../core/numbers.ts';
import { type Plan, rowById, type Spell, timesIn } from '../core/plan.ts';
import { type CheapestRequest, cheapestWin } from './cheapest.ts';

export interface ToGet {
  reached: boolean;
  /** An id for each scroll to get. Empty if none would do. */
  spells: string[];
  cost: number;
  proved: boolean;
  /** What wins with them. */
  win?: Loadout;
}

type Request = Pick<CheapestRequest, 'plan' | 'quest' | 'chance' | 'seconds' | 'alreadyCast' | 'allReadings'>;

/** Each spell twice: free as far as it is at hand, and at its cost for the rest of its limit per fight. */
function withBought(plan: Plan, boughtId: (id: string) => string): Plan {
  const twins = plan.spells.flatMap((spell): Spell[] => [
    { ...spell, cost: 0 },
    { ...spell, id: boughtId(spell.id), count: Math.max(0, spell.maxPerFight - spell.count) },
  ]);
  const quests = plan.quests.map((quest) => ({
    ...quest,
    groups: quest.groups.map((group) => ({
      ...group,
      marks: group.marks?.flatMap((id) => [id, boughtId(id)]),
    })),
  }));
  return { ...plan, spells: twins, quests };
}

/** The plan's counts are the scrolls at hand, with those that are cast on the quest. */
export function scrollsToGet(request: Request): ToGet {
  const { plan, quest, chance, allReadings, alreadyCast = [] } = request;
  const prefix = '+'.repeat(1 + Math.max(0, ...plan.spells.map(({ id }) => id.length)));
  const atHand = plan.spells.map((spell) => ({
    ...spell,
    count: Math.max(spell.count, timesIn(alreadyCast, spell.id)),
  }));
  const doubled = withBought({ ...plan, spells: atHand }, (id) => prefix + id);
  const { reached, proved, items, ...found } = cheapestWin({
    ...request,
    plan: doubled,
    takesAnyCheapest: true,
  });
  if (!reached) return { reached, spells: [], cost: 0, proved };

  let cast = found.spells.map((id) => (id.startsWith(prefix) ? id.slice(prefix.length) : id));
  const lacked = ({ id, count }: Spell): number => Math.max(0, timesIn(cast, id) - count);
  // The search takes a scroll that costs nothing whether it is needed or not.
  for (const spell of atHand.filter(({ cost }) => cost === 0)) {
    while (lacked(spell) > 0) {
      const fewer = cast.toSpliced(cast.lastIndexOf(spell.id), 1);
      if (!reachesChance(assuredOdds(fightOf(plan, { quest, spells: fewer, items }), allReadings), chance))
        break;
      cast = fewer;
    }
  }
  const spells = atHand.flatMap((spell) => Array.from({ length: lacked(spell) }, () => spell.id));
  return {
    reached,
    spells,
    cost: plain(costOf(spells.map((id) => rowById(plan.spells, id)))),
    proved,
    win: { spells: cast, items },
  };
}
