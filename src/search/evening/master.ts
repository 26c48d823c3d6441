// The master program over the columns found so far. Its rows: no spell beyond its stock, at most one plan
// for each quest (exactly one if it is forced), and at least the least reward.
import { roughPriceOf } from './amounts.ts';
import type { Multipliers } from './bounds.ts';
import type { Context } from './context.ts';
import { type Highs, type Program, solveInteger, solveLinear, type Variable } from './highs.ts';
import { type Column, lesser, type OpenQuest } from './model.ts';
import { type Node, sharedUse, termsOf } from './node.ts';
import type { Objective } from './objective.ts';

/** The optimum when plans may be taken in fractions. */
export interface Relaxation {
  /** The columns that it takes, the largest share first. */
  shares: { column: Column; share: number }[];
  /** In the objective's units. Infinite while the columns cannot meet the rows. */
  value: number;
  multipliers: Multipliers;
  /** Whether a column's reduced cost is below 0. */
  wouldTake(this: void, column: Column): boolean;
}

export const TOLERANCE = 1e-6;
/** While the reward is the objective, all scrolls together weigh this share of the least reward. Free ones would be wasted. */
const THRIFT = 0.02;
/** An artificial win is this many times worse than any evening. */
const PENALTY = 20;

export class Master {
  /** The program counts in these, so that its figures stay near 1. */
  private readonly units: { reward: number; cost: number };
  /** The weight of a unit of cost in the program's objective. */
  private readonly costWeight: number;
  private readonly penalty: number;

  constructor(
    private readonly highs: Highs,
    private readonly context: Context,
    readonly objective: Objective,
  ) {
    const { quests, stock, costs } = context.model;
    const rewards = quests.map(({ reward }) => reward);
    const demand = stock.map((_, spell) => quests.reduce((all, { limits }) => all + limits[spell]!, 0));
    const usable = lesser(stock, demand);
    const cost = Math.max(0, ...costs.filter((_, spell) => usable[spell]! > 0)) || 1;
    const mostCost = Math.max(1, roughPriceOf(usable, costs) / cost);
    this.units = { reward: Math.max(...rewards), cost };
    const isCost = objective.kind === 'cost';
    this.costWeight = isCost ? 1 : (THRIFT * (Math.min(...rewards) / this.units.reward)) / mostCost;
    this.penalty = PENALTY * (isCost ? mostCost : quests.length);
  }

  /** Null if the solver did not finish. */
  relax(node: Node): Relaxation | null {
    const columns = this.columnsOf(node);
    const program = this.programOf(node, columns);
    // An artificial win for each quest keeps the program feasible until real ones are found.
    for (const { quest } of node.terms)
      program.variables.push({ objective: this.penalty, entries: this.questEntries(node, quest) });
    const solution = solveLinear(this.highs, program, this.context.deadline.secondsLeft);
    if (!solution) return null;
    const { values, duals } = solution;
    const shares = columns
      .map((column, index) => ({ column, share: values[index]! }))
      .filter(({ share }) => share > TOLERANCE)
      .sort((a, b) => b.share - a.share);
    const isFeasible = values.subarray(columns.length).every((share) => share <= TOLERANCE);
    return {
      shares,
      value: isFeasible
        ? shares.reduce((all, { column, share }) => all + share * this.valueOf(column), 0)
        : Infinity,
      multipliers: this.multipliersOf(node, duals),
      wouldTake: (column) => {
        const { objective, entries } = this.variableOf(node, column);
        return entries.reduce((rest, [row, times]) => rest - times * duals[row]!, objective) < -TOLERANCE;
      },
    };
  }

  /** The best evening of whole columns that the solver finds in the time. */
  pickWhole(root: Node, seconds: number): Column[] {
    const { columns: best } = this.context.incumbent.best;
    const columns = [...new Set([...best, ...this.columnsOf(root)])];
    const start = columns.map((_, index) => Number(index < best.length));
    if (columns.length === 0) return [];
    const values = solveInteger(this.highs, this.programOf(root, columns), start, seconds);
    return columns.filter((_, index) => values[index]! > 0.5);
  }

  private valueOf({ quest, cost }: Column): number {
    return this.objective.kind === 'cost' ? cost.toNumber() : -quest.reward;
  }

  private columnsOf(node: Node): Column[] {
    return node.terms.flatMap(({ quest, limits }) => this.context.pricer.columnsWithin(quest, limits));
  }

  private programOf(node: Node, columns: readonly Column[]): Program {
    const leastReward = this.objective.leastReward.toNumber() / this.units.reward;
    return {
      rows: [
        ...node.stock.map((count): [number, number] => [-Infinity, count]),
        [leastReward > 0 ? leastReward : -Infinity, Infinity],
        ...node.terms.map(({ isForced }): [number, number] => [isForced ? 1 : -Infinity, 1]),
      ],
      variables: columns.map((column) => this.variableOf(node, column)),
    };
  }

  private questEntries({ stock, terms }: Node, quest: OpenQuest): Variable['entries'] {
    return [
      [stock.length, quest.reward / this.units.reward],
      [stock.length + 1 + terms.findIndex((each) => each.quest === quest), 1],
    ];
  }

  private variableOf(node: Node, { quest, use, cost }: Column): Variable {
    const shared = sharedUse(termsOf(node, quest), use);
    const gain = this.objective.kind === 'reward' ? quest.reward / this.units.reward : 0;
    return {
      objective: this.costWeight * (cost.toNumber() / this.units.cost) - gain,
      entries: [
        ...shared.flatMap((count, spell): Variable['entries'] => (count > 0 ? [[spell, count]] : [])),
        ...this.questEntries(node, quest),
      ],
    };
  }

  private multipliersOf({ stock }: Node, duals: Float64Array): Multipliers {
    const { units, costWeight } = this;
    const charges = stock.map((_, spell) => Math.max(0, -duals[spell]!));
    if (this.objective.kind === 'cost') {
      const reward = (Math.max(0, duals[stock.length]!) * units.cost) / units.reward;
      return {
        scrolls: charges.map((charge) => charge * units.cost),
        reward: Math.min(reward, Number.MAX_VALUE),
      };
    }
    const thrift = (spell: number): number =>
      costWeight * Math.min(1, this.context.model.costs[spell]! / units.cost);
    return { scrolls: charges.map((charge, spell) => (charge + thrift(spell)) * units.reward), reward: 1 };
  }
}
