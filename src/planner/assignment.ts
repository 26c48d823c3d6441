import type { Odds } from '../core/evaluate.ts';
import { costOf, type Loadout } from '../core/fight.ts';
import { exact, plain } from '../core/numbers.ts';
import { rowById } from '../core/plan.ts';
import type { QuestLoadout } from '../search/evening/types.ts';
import type { ToGet } from '../search/to-get.ts';
import { isOpenToSearch, type MapQuestion } from './map-question.ts';

/** Why the evening has no place for a quest. */
export type LeftOut = {
  toGet?: ToGet;
  /** A win that takes scrolls which the player is keeping. */
  withKept?: Loadout;
} & (
  | { why: 'no-monsters' | 'no-reward' | 'not-found' }
  /** It takes more scrolls than are owned. */
  | { why: 'unowned' }
  /** Only the kept scrolls stand in the way. */
  | { why: 'kept' }
  /** `win` is the cheapest from the unreserved scrolls or, failing that, from all. */
  | { why: 'short-of-scrolls'; win: Loadout }
  /** `win` reaches the chance, but nothing that is owned does so with the reserve. */
  | { why: 'no-reserve'; win: Loadout }
  /** More casts of these spells would win, but their limit per fight forbids that. */
  | { why: 'per-fight'; spells: string[] }
  /** `percent` more on both base figures would do. Null if nothing would. */
  | { why: 'too-weak'; best: Odds; percent: number | null }
);

/** What the recommendation gives one quest. */
export interface Assignment extends QuestLoadout {
  /** A quest that is left out holds no scrolls. Its loadout is the best that the spare ones give. */
  leftOut?: LeftOut;
}

export interface Totals {
  reward: number;
  cost: number;
}

/** How much more reward, and how much less cost, is not ruled out. Both are 0 once the evening is proved. */
export interface Gap extends Totals {
  lacksSolver?: boolean;
}

export function isProved({ reward, cost }: Gap): boolean {
  return reward === 0 && cost === 0;
}

export function isBetter(totals: Totals, than: Totals): boolean {
  return totals.reward > than.reward || (totals.reward === than.reward && totals.cost < than.cost);
}

/** The assignments that the evening fights: those of quests that are neither chosen nor left out. */
export function foughtAmong({ quests }: MapQuestion, assignments: readonly Assignment[]): Assignment[] {
  const open = new Set(quests.filter(isOpenToSearch).map(({ id }) => id));
  return assignments.filter(({ id, leftOut }) => !leftOut && open.has(id));
}

/** The rewards of the loadouts' quests, and the cost of the scrolls that are still to be cast. */
export function totalsOf(question: MapQuestion, loadouts: readonly QuestLoadout[]): Totals {
  let [reward, cost] = [exact.zero, exact.zero];
  for (const { id, spells } of loadouts) {
    const quest = rowById(question.quests, id);
    reward = reward.plus(quest.reward);
    cost = cost.plus(costOf(spells.slice(quest.cast.length).map((spell) => rowById(question.spells, spell))));
  }
  return { reward: plain(reward), cost: plain(cost) };
}

export function differenceOf(totals: Totals, from: Totals): Totals {
  const minus = (key: keyof Totals): number => plain(exact.of(totals[key]).minus(from[key]));
  return { reward: minus('reward'), cost: minus('cost') };
}
