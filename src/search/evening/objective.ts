// The search minimises two things in turn: minus the reward, and then the cost at that reward.
import { exact, type Exact } from '../../core/numbers.ts';
import { gcdOf } from './amounts.ts';
import type { Solution } from './incumbent.ts';
import type { EveningModel } from './model.ts';

export interface Objective {
  kind: 'reward' | 'cost';
  /** Only evenings with at least this reward count. */
  leastReward: Exact;
  /** Every evening's value is a multiple of this, so a bound can be rounded up to one. */
  gcd: Exact;
}

export function rewardObjective({ quests }: EveningModel): Objective {
  return { kind: 'reward', leastReward: exact.zero, gcd: gcdOf(quests.map(({ reward }) => reward)) };
}

export function costObjective({ costs, stock }: EveningModel, leastReward: Exact): Objective {
  return { kind: 'cost', leastReward, gcd: gcdOf(costs.filter((_, spell) => stock[spell]! > 0)) };
}

export function valueOf({ kind }: Objective, { reward, cost }: Solution): Exact {
  return kind === 'reward' ? reward.neg() : cost;
}
