import type { Loadout } from '../../core/fight.ts';
import type { Encounter, Question } from '../question.ts';

export interface EveningQuest extends Encounter {
  id: string;
  /** The reward must be above 0. */
  reward: number;
}

/** A loadout for the quest with this id. It begins with that quest's casts. */
export interface QuestLoadout extends Loadout {
  id: string;
}

export interface EveningRequest extends Question {
  quests: readonly EveningQuest[];
  seconds: number;
  /** An evening to start from. Its loadouts need not win. The answer is never worse than those that do. */
  known?: readonly QuestLoadout[];
  /** HiGHS is not loaded, so the evening is proved only where its quests do not compete for scrolls. */
  isQuick?: boolean;
}

export interface EveningAnswer {
  /** The quests that are fought, in the order in which they were asked. */
  quests: QuestLoadout[];
  reward: number;
  /** The cost counts only the scrolls that are still to be cast. */
  cost: number;
  /** An upper bound on the reward of any evening. */
  mostReward: number;
  /** A lower bound on the cost of any evening with at least this reward. */
  leastCost: number;
  /** Whether the evening meets both bounds. */
  proved: boolean;
  /** Whether HiGHS, which closes the bounds, could not be loaded. The evening is valid all the same. */
  lacksSolver?: boolean;
}
