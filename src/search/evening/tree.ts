// Branch and price for one objective. It works on one node at a time, with the lowest bound first.
import { Exact } from '../../core/numbers.ts';
import { boundAlone } from './bounds.ts';
import { splitByRelaxation, splitExactly } from './branching.ts';
import {
  FIRST_DIGITS,
  isBoundFinal,
  priceExactly,
  relaxHeuristically,
  type Subproblem,
  type StepContext,
} from './column-generation.ts';
import type { Context } from './context.ts';
import type { Highs } from './highs.ts';
import { Master } from './master.ts';
import { rootNode } from './node.ts';
import { type Objective, valueOf } from './objective.ts';
import type { Relaxation } from './relaxation.ts';

export class Tree {
  /** The open nodes, which hold every evening that beats `cutoff`. A node stays here until it is split. */
  private open: Subproblem[];
  /** The lowest value that the incumbent has had. Its cost may rise again, with its reward. */
  private cutoff: Exact;
  steps = 0;

  constructor(
    private readonly context: Context,
    readonly objective: Objective,
    private readonly aloneCosts: readonly Exact[],
  ) {
    const { model, incumbent, pool } = context;
    const winnable = model.quests.filter(({ index }) => aloneCosts[index]!.isFinite());
    const root = rootNode(model, winnable);
    this.cutoff = valueOf(objective, incumbent.best);
    this.open = [
      {
        node: root,
        bound: boundAlone(objective, root, aloneCosts),
        columns: winnable.flatMap((quest) => pool.within(quest, quest.limits)),
        digits: FIRST_DIGITS,
      },
    ];
  }

  /** A lower bound on the objective over all evenings that count. */
  get bound(): Exact {
    return this.open.reduce((least, { bound }) => (bound.lt(least) ? bound : least), this.cutoff);
  }

  get isClosed(): boolean {
    return this.bound.gte(valueOf(this.objective, this.context.incumbent.best));
  }

  /** Works on one node. The tree must not be closed. */
  step(highs: Highs): void {
    const { context, objective } = this;
    // The newest node wins a tie, so that the search goes deep and reaches whole evenings.
    const subproblem = this.open.reduce((best, next) => (next.bound.lte(best.bound) ? next : best));
    this.workOn({ context, highs, master: new Master(context.model, objective) }, subproblem);
    this.cutoff = Exact.min(this.cutoff, valueOf(objective, context.incumbent.best));
    this.open = this.open.filter(({ bound }) => bound.lt(this.cutoff));
    this.steps++;
  }

  private workOn(stepContext: StepContext, subproblem: Subproblem): void {
    const { incumbent, deadline } = this.context;
    const { reward } = incumbent.best;
    const relaxation = relaxHeuristically(stepContext, subproblem);
    const isOutdated = this.objective.kind === 'cost' && incumbent.best.reward.gt(reward);
    if (isOutdated || deadline.hasPassed || this.isBeaten(subproblem)) return;
    const isFinished =
      !relaxation ||
      isBoundFinal(this.objective, subproblem, relaxation) ||
      priceExactly(stepContext, subproblem, relaxation);
    if (isFinished && !this.isBeaten(subproblem)) this.split(subproblem, relaxation);
  }

  private isBeaten({ bound }: Subproblem): boolean {
    return bound.gte(valueOf(this.objective, this.context.incumbent.best));
  }

  private split(parent: Subproblem, relaxation: Relaxation | null): void {
    const { context, objective, aloneCosts } = this;
    const nodes =
      (relaxation && splitByRelaxation(parent.node, relaxation)) ?? splitExactly(context, objective, parent);
    const children = nodes.map((node) => ({
      node,
      bound: Exact.max(parent.bound, boundAlone(objective, node, aloneCosts)),
      columns: parent.columns,
      digits: parent.digits,
    }));
    this.open = [...this.open.filter((other) => other !== parent), ...children];
  }
}
