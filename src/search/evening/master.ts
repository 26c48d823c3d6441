// The master program over the columns found so far. Its rows allow no spell beyond its stock and at most one
// column for each quest (exactly one if it is forced), and require the least reward.
import { roughPriceOf } from './amounts.ts';
import type { Multipliers } from './bounds.ts';
import type { Program, Variable } from './highs.ts';
import { type LoadoutColumn, type EveningModel, type ModelQuest, usableBy } from './model.ts';
import { type Node, stockUse, decisionOf } from './node.ts';
import type { Objective } from './objective.ts';

/** All scrolls together weigh this fraction of the smallest reward in the reward objective, so that none is wasted. */
const COST_TIE_BREAK = 0.02;
/** An artificial win is this many times worse than any evening. */
const PENALTY = 20;

export class Master {
  /** The units that the program counts in, which keep its figures near 1. */
  private readonly units: { reward: number; cost: number };
  private readonly costWeight: number;
  private readonly penalty: number;

  constructor(
    private readonly model: EveningModel,
    readonly objective: Objective,
  ) {
    const { quests, stock, costs } = model;
    const rewards = quests.map(({ reward }) => reward);
    const usable = usableBy(quests, stock);
    const cost = Math.max(0, ...costs.filter((_, spell) => usable[spell]! > 0)) || 1;
    const mostCost = Math.max(1, roughPriceOf(usable, costs) / cost);
    this.units = { reward: Math.max(...rewards), cost };
    const isCost = objective.kind === 'cost';
    this.costWeight = isCost ? 1 : (COST_TIE_BREAK * (Math.min(...rewards) / this.units.reward)) / mostCost;
    this.penalty = PENALTY * (isCost ? mostCost : quests.length);
  }

  programOf(node: Node, columns: readonly LoadoutColumn[]): Program {
    const leastReward = this.objective.leastReward.toNumber() / this.units.reward;
    return {
      rows: [
        ...node.stock.map((count): [number, number] => [-Infinity, count]),
        [leastReward > 0 ? leastReward : -Infinity, Infinity],
        ...node.decisions.map(({ isForced }): [number, number] => [isForced ? 1 : -Infinity, 1]),
      ],
      variables: columns.map((column) => this.variableOf(node, column)),
    };
  }

  /** An artificial win for each quest keeps the program feasible until real ones are found. */
  artificialWins(node: Node): Variable[] {
    return node.decisions.map(({ quest }) => ({
      objective: this.penalty,
      entries: this.questEntries(node, quest),
    }));
  }

  /** The column's value in the objective's own units. */
  valueOf({ quest, use }: LoadoutColumn): number {
    return this.objective.kind === 'cost' ? roughPriceOf(use, this.model.costs) : -quest.reward;
  }

  private questEntries({ stock, decisions }: Node, quest: ModelQuest): Variable['entries'] {
    return [
      [stock.length, quest.reward / this.units.reward],
      [stock.length + 1 + decisions.findIndex((each) => each.quest === quest), 1],
    ];
  }

  variableOf(node: Node, { quest, use }: LoadoutColumn): Variable {
    const counts = stockUse(decisionOf(node, quest), use);
    const gain = this.objective.kind === 'reward' ? quest.reward / this.units.reward : 0;
    return {
      objective: this.costWeight * (roughPriceOf(use, this.model.costs) / this.units.cost) - gain,
      entries: [
        ...counts.flatMap((count, spell): Variable['entries'] => (count > 0 ? [[spell, count]] : [])),
        ...this.questEntries(node, quest),
      ],
    };
  }

  multipliersOf({ stock }: Node, duals: Float64Array): Multipliers {
    const { units, costWeight } = this;
    const charges = stock.map((_, spell) => Math.max(0, -duals[spell]!));
    if (this.objective.kind === 'cost') {
      const reward = (Math.max(0, duals[stock.length]!) * units.cost) / units.reward;
      return {
        scrolls: charges.map((charge) => charge * units.cost),
        reward: Math.min(reward, Number.MAX_VALUE),
      };
    }
    const extra = (spell: number): number => costWeight * Math.min(1, this.model.costs[spell]! / units.cost);
    return { scrolls: charges.map((charge, spell) => (charge + extra(spell)) * units.reward), reward: 1 };
  }
}
