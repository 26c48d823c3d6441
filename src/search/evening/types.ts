import type { Loadout } from '../../core/fight.ts';
import type { Encounter, Question } from '../question.ts';

export interface EveningQuest extends Encounter {
  id: string;
  /** Above 0. */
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
}

export interface EveningAnswer {
  /** The quests that are fought, in the order in which they were asked. */
  quests: QuestLoadout[];
  reward: number;
  /** The cost of the scrolls that are still to be cast. */
  cost: number;
  /** No evening has a greater reward. */
  mostReward: number;
  /** No evening with at least this reward costs less. */
  leastCost: number;
  /** Both bounds are met. */
  proved: boolean;
  /** The solver that closes the bounds could not be loaded. The evening is sound all the same. */
  lacksSolver?: boolean;
}
