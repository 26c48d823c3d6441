// Branch and price for one objective, a node at a time, the lowest bound first.
import { Exact } from '../../core/numbers.ts';
import { boundAlone } from './bounds.ts';
import { splitByRelaxation, splitExactly } from './branching.ts';
import {
  isBoundFinal,
  isPromising,
  priceExactly,
  relaxByGuessing,
  type Subproblem,
  type Tools,
} from './column-generation.ts';
import type { Context } from './context.ts';
import { Deadline } from './deadline.ts';
import { dive } from './dive.ts';
import type { Highs } from './highs.ts';
import { pickWholeColumns } from './integer-program.ts';
import { Master } from './master.ts';
import { type Node, rootNode } from './node.ts';
import { type Objective, valueOf } from './objective.ts';
import type { Relaxation } from './relaxation.ts';

/** A dive may take this long, or a fifth of the tree's time so far if that is more. The integer program gets half. */
const DIVE_SECONDS = 0.5;
/** The integer program runs again only when it has this many times the columns to choose from. */
const POOL_GROWTH = 1.2;

export class Tree {
  /** Every evening that beats `cutoff` is in one of these. The one being worked on stays until it is split. */
  private open: Subproblem[];
  /** The lowest value that the incumbent has had. Its cost may rise again, with its reward. */
  private cutoff: Exact;
  private readonly root: Node;
  private heuristicSeconds = 0;
  private nextPoolSize = 0;
  seconds = 0;

  constructor(
    private readonly context: Context,
    readonly objective: Objective,
    private readonly aloneCosts: readonly Exact[],
  ) {
    const { model, incumbent } = context;
    const winnable = model.quests.filter(({ index }) => aloneCosts[index]!.isFinite());
    this.root = rootNode(model, winnable);
    this.cutoff = valueOf(objective, incumbent.best);
    this.open = [
      {
        node: this.root,
        bound: boundAlone(objective, this.root, aloneCosts),
        columns: incumbent.best.columns,
      },
    ];
  }

  /** No evening that counts has a lower value. */
  get bound(): Exact {
    return this.open.reduce((least, { bound }) => (bound.lt(least) ? bound : least), this.cutoff);
  }

  get isClosed(): boolean {
    return this.bound.gte(valueOf(this.objective, this.context.incumbent.best));
  }

  /** Works on one node. The tree must not be closed. */
  step(highs: Highs): void {
    const startedAt = performance.now();
    const { context, objective } = this;
    // Among equal bounds the newest, so that the search goes deep and comes to whole evenings.
    const subproblem = this.open.reduce((best, next) => (next.bound.lte(best.bound) ? next : best));
    this.workOn({ context, highs, master: new Master(context.model, objective) }, subproblem);
    this.cutoff = Exact.min(this.cutoff, valueOf(objective, context.incumbent.best));
    this.open = this.open.filter(({ bound }) => bound.lt(this.cutoff));
    this.seconds += (performance.now() - startedAt) / 1000;
  }

  private workOn(tools: Tools, subproblem: Subproblem): void {
    const { incumbent, deadline } = this.context;
    const { reward } = incumbent.best;
    const relaxation = relaxByGuessing(tools, subproblem);
    if (relaxation && this.heuristicSeconds <= this.seconds / 2)
      this.runHeuristics(tools, subproblem, relaxation);
    // Good evenings come before proofs, so the other tree gets its first dive before this one prices exactly.
    const shouldYield =
      this.seconds === 0 || (this.objective.kind === 'cost' && incumbent.best.reward.gt(reward));
    if (shouldYield || deadline.hasPassed || this.isBeaten(subproblem)) return;
    const isFinished =
      !relaxation ||
      isBoundFinal(this.objective, subproblem, relaxation) ||
      priceExactly(tools, subproblem, relaxation);
    if (isFinished && !this.isBeaten(subproblem)) this.split(subproblem, relaxation);
  }

  private isBeaten({ bound }: Subproblem): boolean {
    return bound.gte(valueOf(this.objective, this.context.incumbent.best));
  }

  private runHeuristics(tools: Tools, subproblem: Subproblem, relaxation: Relaxation): void {
    const startedAt = performance.now();
    const { deadline, pool } = this.context;
    const seconds = Math.max(DIVE_SECONDS, this.seconds / 5);
    dive(tools, subproblem, relaxation, new Deadline(seconds));
    if (pool.size >= this.nextPoolSize && isPromising(tools, relaxation) && !deadline.hasPassed) {
      pickWholeColumns(tools, this.root, Math.min(seconds, deadline.secondsLeft) / 2);
      this.nextPoolSize = pool.size * POOL_GROWTH;
    }
    this.heuristicSeconds += (performance.now() - startedAt) / 1000;
  }

  private split(parent: Subproblem, relaxation: Relaxation | null): void {
    const { context, objective, aloneCosts } = this;
    const nodes =
      (relaxation && splitByRelaxation(parent.node, relaxation)) ?? splitExactly(context, objective, parent);
    const children = nodes.map((node) => ({
      node,
      bound: Exact.max(parent.bound, boundAlone(objective, node, aloneCosts)),
      columns: parent.columns,
    }));
    this.open = [...this.open.filter((other) => other !== parent), ...children];
  }
}
