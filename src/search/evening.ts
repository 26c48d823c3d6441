import { findBlanks } from '../core/blanks.ts';
import { type Odds, oddsOf } from '../core/evaluate.ts';
import { costOf, fightOf, type Loadout } from '../core/fight.ts';
import { rollsNeeded } from '../core/judgement.ts';
import { exact, plain } from '../core/numbers.ts';
import { type Plan, type Quest, rewardOf, rowById, timesIn } from '../core/plan.ts';
import { cheapestWin } from './cheapest.ts';

export interface EveningRequest {
  plan: Plan;
  /** In percent: above 0, at most 100. */
  chance: number;
  seconds: number;
  /** Spells cast in a quest already. They stay first there, and no other quest can have those scrolls, even if it stays unfought. */
  alreadyCast?: { quest: string; spells: string[] }[];
  /** Loadouts that the player keeps. Each is taken as it is and holds its scrolls. Its reward counts only if it reaches the chance. */
  kept?: (Loadout & { quest: string })[];
}

export interface PlannedQuest extends Loadout {
  id: string;
  cost: number;
  odds: Odds;
  isKept: boolean;
}

export interface Unfought {
  id: string;
  /** `not-found`: the time ran out before it was known. */
  why: 'no-monsters' | 'blanks' | 'no-reward' | 'out-of-reach' | 'short-of-scrolls' | 'not-found';
}

export interface EveningAnswer {
  reward: number;
  cost: number;
  /** Both bounds are met. */
  proved: boolean;
  /** No evening has a greater reward. */
  mostReward: number;
  /** No evening with at least this reward costs less. */
  leastCost: number;
  quests: PlannedQuest[];
  unfought: Unfought[];
  leftOver: { id: string; count: number }[];
  /** The cheapest win for each quest in the map's order, from what is left. */
  oneByOne: { reward: number; cost: number; won: number };
}

export function planEvening(
  request: EveningRequest,
  onProgress?: (soFar: EveningAnswer) => void,
): Promise<EveningAnswer> {
  const { plan, chance, seconds, alreadyCast = [], kept = [] } = request;
  const heldBy = (id: string): string[] =>
    [...kept, ...alreadyCast].find(({ quest }) => quest === id)?.spells ?? [];
  const used = new Map(plan.quests.map(({ id }) => [id, heldBy(id)]));
  const left = (spell: string, except?: string): number =>
    Math.max(
      0,
      rowById(plan.spells, spell).count -
        timesIn(
          [...used].flatMap(([id, spells]) => (id === except ? [] : spells)),
          spell,
        ),
    );

  const planQuest = (quest: Quest): PlannedQuest | Unfought => {
    const { id } = quest;
    const own = kept.find((each) => each.quest === id);
    const fight = fightOf(plan, own ?? { quest: id, spells: heldBy(id), items: [] });
    if (quest.groups.every(({ count }) => count === 0)) return { id, why: 'no-monsters' };
    if (findBlanks(fight).length > 0) return { id, why: 'blanks' };
    if (own) {
      const { spells, items } = own;
      return { id, spells, items, cost: plain(costOf(fight.spells)), odds: oddsOf(fight), isKept: true };
    }
    if (rewardOf(quest) === 0) return { id, why: 'no-reward' };
    const { reached, proved, spells, items, cost, odds } = cheapestWin({
      plan: { ...plan, spells: plan.spells.map((spell) => ({ ...spell, count: left(spell.id, id) })) },
      quest: id,
      chance,
      seconds: seconds / plan.quests.length,
      alreadyCast: heldBy(id),
    });
    if (!reached) return { id, why: proved ? 'short-of-scrolls' : 'not-found' };
    used.set(id, spells);
    return { id, spells, items, cost, odds, isKept: false };
  };

  const outcomes = plan.quests.map(planQuest);
  const quests = outcomes.filter((each) => 'odds' in each);
  const won = quests.filter(({ odds }) => odds.winningRolls >= rollsNeeded(chance, odds.rolls));
  const sum = (values: number[]): number => plain(values.reduce((all, each) => all.plus(each), exact.zero));
  const reward = sum(won.map(({ id }) => rewardOf(rowById(plan.quests, id))));
  const cost = sum(quests.map((each) => each.cost));
  const answer: EveningAnswer = {
    reward,
    cost,
    proved: false,
    mostReward: sum(plan.quests.map(rewardOf)),
    leastCost: 0,
    quests,
    unfought: outcomes.filter((each) => 'why' in each),
    leftOver: plan.spells.map(({ id }) => ({ id, count: left(id) })).filter(({ count }) => count > 0),
    oneByOne: { reward, cost, won: won.length },
  };
  onProgress?.(answer);
  return Promise.resolve(answer);
}
