// Lower bounds on the objective in a node. They are worked out in decimals and hold for any multipliers
// of 0 or more, so an inexact or unfinished linear program can only make them weaker.
import { Exact, exact } from '../../core/numbers.ts';
import { INFINITE, priceOf, roundUp, sum } from './amounts.ts';
import type { EveningModel } from './model.ts';
import type { Node, QuestDecision } from './node.ts';
import type { Objective } from './objective.ts';

/** Lagrange multipliers, in the objective's units. */
export interface Multipliers {
  /** The charge on one scroll of each spell for being scarce. */
  scrolls: readonly number[];
  /** The worth of a unit of reward. It is 1 when the reward is the objective. */
  reward: number;
}

/** Rounds the charges to a few digits of the largest one, because short decimals make pricing quicker. */
export function rounded({ scrolls, reward }: Multipliers, digits: number): Multipliers {
  const step = exact.of(10).pow(exact.of(Math.max(0, ...scrolls)).e + 1 - digits);
  return { reward, scrolls: scrolls.map((charge) => exact.of(charge).toNearest(step).toNumber()) };
}

/** The price that a quest pays for each spell. Cost plus charge is rounded down, which can only lower the bound. */
export function pricesFor(
  model: EveningModel,
  { kind }: Objective,
  decision: QuestDecision,
  { scrolls }: Multipliers,
): number[] {
  return scrolls.map((scarce, spell) => {
    const cost = kind === 'cost' ? model.costs[spell]! : 0;
    const charge = decision.isSetAside[spell] ? 0 : scarce;
    if (cost === 0 || charge === 0) return cost + charge;
    return exact.of(cost).plus(charge).toSignificantDigits(12, Exact.ROUND_DOWN).toNumber();
  });
}

export function roughPricesFor(
  { costs }: EveningModel,
  { kind }: Objective,
  decision: QuestDecision,
  { scrolls }: Multipliers,
): number[] {
  return scrolls.map(
    (charge, spell) => (kind === 'cost' ? costs[spell]! : 0) + (decision.isSetAside[spell] ? 0 : charge),
  );
}

/**
 * The Lagrangian bound. Adding `charges × (use − stock)` and `worth × (least reward − reward)` to the cost of any
 * evening of the node cannot raise it, since neither is above 0. That sum separates by quest: a quest that is fought
 * adds its price less its reward's worth, and its price is no less than its entry in `leastPrices`.
 * The reward objective is the same sum with no costs, a worth of 1 and a least reward of 0.
 */
export function lagrangianBound(
  objective: Objective,
  node: Node,
  multipliers: Multipliers,
  leastPrices: readonly Exact[],
): Exact {
  const worth = exact.of(multipliers.reward);
  const byQuest = node.decisions.map(({ quest, isForced }, index) => {
    const ifFought = leastPrices[index]!.minus(worth.times(quest.reward));
    return isForced ? ifFought : Exact.min(ifFought, 0);
  });
  return sum(byQuest)
    .plus(worth.times(objective.leastReward))
    .minus(priceOf(node.stock, multipliers.scrolls));
}

/** The cost per unit of reward of the last quest that is needed, when the lowest such rates are taken first. */
function marginalWorth({ leastReward }: Objective, node: Node, aloneCosts: readonly Exact[]): number {
  const ranking = node.decisions
    .map(({ quest, isForced }) => ({
      quest,
      rate: isForced ? 0 : aloneCosts[quest.index]!.toNumber() / quest.reward,
    }))
    .sort((a, b) => a.rate - b.rate);
  let [reward, worth] = [exact.zero, 0];
  for (const { quest, rate } of ranking) {
    if (reward.gte(leastReward)) break;
    [reward, worth] = [reward.plus(quest.reward), rate];
  }
  // The worth is just above the rate, so that the bound is exact when every quest is needed.
  return Math.min(Number((worth * (1 + 1e-6)).toPrecision(8)), Number.MAX_VALUE);
}

/** The bound with no charges, as if each quest had the stock to itself. It needs no pricing. */
export function boundAlone(objective: Objective, node: Node, aloneCosts: readonly Exact[]): Exact {
  const mostReward = sum(node.decisions.map(({ quest }) => exact.of(quest.reward)));
  if (objective.kind === 'reward') return mostReward.neg();
  if (mostReward.lt(objective.leastReward)) return INFINITE;
  const multipliers = {
    scrolls: node.stock.map(() => 0),
    reward: marginalWorth(objective, node, aloneCosts),
  };
  const leastPrices = node.decisions.map(({ quest }) => aloneCosts[quest.index]!);
  return roundUp(Exact.max(lagrangianBound(objective, node, multipliers, leastPrices), 0), objective.gcd);
}
