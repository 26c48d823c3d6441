// Branch and price for one objective, a node at a time, the lowest bound first.
import { Exact } from '../../core/numbers.ts';
import { boundAlone } from './bounds.ts';
import { splitByRelaxation, splitExactly } from './branching.ts';
import { generateColumns, isBeaten, type Subproblem } from './column-generation.ts';
import type { Context } from './context.ts';
import { dive } from './dive.ts';
import type { Highs } from './highs.ts';
import { Master, type Relaxation } from './master.ts';
import { type Node, rootNode } from './node.ts';
import { type Objective, valueOf } from './objective.ts';

/** Of the time that is left. */
const SHARES = { node: 0.3, dive: 0.3, integer: 0.1 };
/** The integer program may take this long, or a tenth of the tree's time so far if that is more. */
const INTEGER_SECONDS = 0.3;

export class Tree {
  /** Every evening that beats `cutoff` is in one of these. The one being worked on stays until it is split. */
  private open: Subproblem[];
  /** The lowest value that the incumbent has had. Its cost may rise again, with its reward. */
  private cutoff: Exact;
  private readonly root: Node;
  private heuristicSeconds = 0;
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
    this.open = [{ node: this.root, bound: boundAlone(objective, this.root, aloneCosts) }];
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
    const master = new Master(highs, context, objective);
    // Among equal bounds the newest, so that the search goes deep and comes to whole evenings.
    const subproblem = this.open.reduce((best, next) => (next.bound.lte(best.bound) ? next : best));
    const pause = context.deadline.part(SHARES.node);
    const { relaxation, isFinished } = generateColumns(context, master, subproblem, () => pause.hasPassed);
    if (relaxation && this.heuristicSeconds <= this.seconds / 2)
      this.runHeuristics(master, subproblem, relaxation);
    if (isFinished && !isBeaten(context, objective, subproblem)) this.split(subproblem, relaxation);
    this.cutoff = Exact.min(this.cutoff, valueOf(objective, context.incumbent.best));
    this.open = this.open.filter(({ bound }) => bound.lt(this.cutoff));
    this.seconds += (performance.now() - startedAt) / 1000;
  }

  private runHeuristics(master: Master, subproblem: Subproblem, relaxation: Relaxation): void {
    const startedAt = performance.now();
    const { context } = this;
    const { deadline, incumbent } = context;
    dive(context, master, subproblem, relaxation, deadline.part(SHARES.dive));
    if (!isBeaten(context, this.objective, subproblem) && !deadline.hasPassed) {
      const seconds = Math.min(
        deadline.secondsLeft * SHARES.integer,
        Math.max(INTEGER_SECONDS, this.seconds / 10),
      );
      incumbent.offer(master.pickWhole(this.root, seconds));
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
      centre: parent.centre,
    }));
    this.open = [...this.open.filter((other) => other !== parent), ...children];
  }
}
