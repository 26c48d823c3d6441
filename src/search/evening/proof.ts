// The two search trees, and the bounds that they give together.
import { Exact, exact } from '../../core/numbers.ts';
import type { Context } from './context.ts';
import type { Highs } from './highs.ts';
import { costObjective, rewardObjective } from './objective.ts';
import { Tree } from './tree.ts';

export interface ProvedBounds {
  mostReward: Exact;
  leastCost: Exact;
}

export class Proof {
  private readonly rewardTree: Tree;
  private costTree: Tree;
  /** The bound from the cost trees of lower rewards. It still holds, since they cover evenings with more reward too. */
  private earlierLeastCost = exact.zero;

  constructor(
    private readonly context: Context,
    private readonly aloneCosts: readonly Exact[],
  ) {
    this.rewardTree = new Tree(context, rewardObjective(context.model), aloneCosts);
    this.costTree = this.newCostTree();
  }

  get bounds(): ProvedBounds {
    return {
      mostReward: this.rewardTree.bound.neg(),
      leastCost: Exact.max(this.earlierLeastCost, this.costTree.bound),
    };
  }

  get hasBegun(): boolean {
    return this.rewardTree.steps + this.costTree.steps > 0;
  }

  get isComplete(): boolean {
    return this.rewardTree.isClosed && this.costTree.isClosed;
  }

  /** The trees take turns, so that a hard proof of the reward cannot starve the cost. */
  step(highs: Highs): void {
    const { rewardTree, costTree } = this;
    const isRewardsTurn = !rewardTree.isClosed && (costTree.isClosed || rewardTree.steps <= costTree.steps);
    (isRewardsTurn ? rewardTree : costTree).step(highs);
    this.followIncumbent();
  }

  /** Restarts the cost tree if the incumbent's reward has risen. */
  followIncumbent(): void {
    if (this.context.incumbent.best.reward.eq(this.costTree.objective.leastReward)) return;
    this.earlierLeastCost = this.bounds.leastCost;
    this.costTree = this.newCostTree();
  }

  private newCostTree(): Tree {
    const { model, incumbent } = this.context;
    return new Tree(this.context, costObjective(model, incumbent.best.reward), this.aloneCosts);
  }
}
