import type { Odds } from '../../core/evaluate.ts';
import type { Loadout } from '../../core/fight.ts';
import type { Plan } from '../../core/plan.ts';

export interface EveningRequest {
  plan: Plan;
  /** In percent: above 0, at most 100. */
  chance: number;
  seconds: number;
  allReadings?: boolean;
  /** Spells cast in a quest already. They stay first there, and no other quest can have those scrolls, even if it stays unfought. */
  alreadyCast?: { quest: string; spells: string[] }[];
  /** An evening to start from. Each loadout begins with its quest's casts, and need not win. The answer is never worse than those that win. */
  known?: (Loadout & { id: string })[];
}

export interface PlannedQuest extends Loadout {
  id: string;
  cost: number;
  /** Under every reading, those of the worst. */
  odds: Odds;
}

export interface Unfought {
  id: string;
  /** `not-found`: the time ran out before it was known. */
  why: 'no-monsters' | 'blanks' | 'no-reward' | 'out-of-reach' | 'short-of-scrolls' | 'not-found';
}

export interface EveningAnswer {
  reward: number;
  /** Of all scrolls that are not left over. Those cast in an unfought quest count too: they are spent. */
  cost: number;
  /** Both bounds are met. */
  proved: boolean;
  /** The solver that closes the bounds could not be loaded. The evening is sound all the same. */
  lacksSolver?: boolean;
  /** No evening has a greater reward. */
  mostReward: number;
  /** No evening with at least this reward costs less. */
  leastCost: number;
  /** In the map's order. */
  quests: PlannedQuest[];
  unfought: Unfought[];
  /** Only spells of which some are left. */
  leftOver: { id: string; count: number }[];
}
