import type { Odds } from '../core/evaluate.ts';
import type { Loadout } from '../core/fight.ts';
import type { Plan } from '../core/plan.ts';
import type { ToGet } from '../search/to-get.ts';

export interface RecommendRequest {
  /** Its variants are the chosen ones, each carrying on from its quest's casts. */
  plan: Plan;
  seconds: number;
  /** What the player sees now. Those that are fought tonight fit into the stock together. */
  known: Assignment[];
  /** The quest on screen, which is answered first. */
  open?: string;
}

export type LeftOut = { toGet?: ToGet } & (
  | { why: 'no-monsters' | 'no-reward' | 'not-found' }
  /** It takes more scrolls than are owned. */
  | { why: 'unowned' }
  /** `win` is the cheapest from the unreserved scrolls or, failing that, from all. */
  | { why: 'short-of-scrolls'; win: Loadout }
  /** More casts of these spells would win, but their limit per fight forbids that. */
  | { why: 'per-fight'; spells: string[] }
  /** `percent` more on both base figures would do. Null if nothing would. */
  | { why: 'too-weak'; best: Odds; percent: number | null }
);

/** One quest's part of the evening, by the quest's id. */
export interface Assignment extends Loadout {
  id: string;
  /** The loadout is then the best that the spare scrolls give, and holds none of them. */
  leftOut?: LeftOut;
  /** For a quest with a chosen variant: the cheapest win from that variant's scrolls and the spare ones. */
  cheapest?: Loadout;
}

export interface Totals {
  reward: number;
  cost: number;
}

/** The totals are those of the recommended loadouts alone, without their casts. */
export interface Recommendation extends Totals {
  assignments: Assignment[];
  /** How much more reward, and how much less cost, is not ruled out. Both are 0 once the evening is proved. */
  gap: Totals & { lacksSolver?: boolean };
}

export function isBetter(totals: Totals, than: Totals): boolean {
  return totals.reward > than.reward || (totals.reward === than.reward && totals.cost < than.cost);
}
