// The search minimises two things in turn: minus the reward, and then the cost at that reward.
import { exact, type Exact } from '../../core/numbers.ts';
import { granuleOf } from './amounts.ts';
import type { Solution } from './incumbent.ts';
import type { Model } from './model.ts';

export interface Objective {
  kind: 'reward' | 'cost';
  /** Only evenings with at least this reward count. */
  leastReward: Exact;
  /** Every evening's value is a multiple of it. */
  granule: Exact;
}

export function rewardObjective({ quests }: Model): Objective {
  return { kind: 'reward', leastReward: exact.zero, granule: granuleOf(quests.map(({ reward }) => reward)) };
}

export function costObjective({ costs, stock }: Model, leastReward: Exact): Objective {
  return { kind: 'cost', leastReward, granule: granuleOf(costs.filter((_, spell) => stock[spell]! > 0)) };
}

export function valueOf({ kind }: Objective, { reward, cost }: Solution): Exact {
  return kind === 'reward' ? reward.neg() : cost;
}
