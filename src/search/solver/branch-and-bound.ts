// Best-first branch and bound over the selections of removals. Each leaf is a knapsack for each order of them.
import { MAX_CASTS } from '../../core/plan.ts';
import { minimalCandidate, type Candidate, judgeCandidate } from './candidate.ts';
import type { Goal } from './goals.ts';
import { KnapsackBuilder } from './knapsack.ts';
import { type Label, picksOf } from './label.ts';
import { dive, solveKnapsack, type NodeBound, boundOf } from './knapsack-solver.ts';
import type { OrderMethod } from './points/spell-front.ts';
import { forcedIn, type FightModel, removes, type Scroll } from './problem.ts';
import { Pruner } from './pruning.ts';
import { createRelaxation } from './relaxation.ts';
import { type OrderedScenario, scenariosOf } from './removal-orders.ts';
import { type Scenario, type InitialState, initialStateOf } from './scenario.ts';
import { childrenOf, rootSelection, type Selection } from './selection.ts';
import { UpperBound } from './upper-bound.ts';

/** The data that all searches of one model reuse, whatever their goals. */
export interface Precomputed {
  model: FightModel;
  start: InitialState;
  relax(this: void, selection: Selection): Scenario;
  builder: KnapsackBuilder;
}

export function precompute(model: FightModel): Precomputed {
  const start = initialStateOf(model);
  return { model, start, relax: createRelaxation(model, start), builder: new KnapsackBuilder(model, start) };
}

export interface SolverListener {
  onCandidate(this: void, candidate: Candidate): void;
  /** Receives a lower bound on the cost of any loadout with enough rolls that is still to be found. */
  onBound(this: void, leastUnits: number): void;
}

interface OpenNode extends NodeBound {
  selection: Selection;
  /** The number of a probed leaf's first orders that need no more work. It is unset until the probe. */
  solvedOrders?: number;
}

function byBound(a: NodeBound, b: NodeBound): number {
  return a.leastUnits - b.leastUnits || b.logRatio - a.logRatio || 0;
}

/** The cast order: the early spells, those that may stand anywhere, and then the removals with weakenings between. */
function castOrder(label: Label, removals: readonly Scroll[]): Scroll[] {
  const spells = picksOf(label).filter((pick) => 'scroll' in pick);
  const at = (moment: number | undefined): Scroll[] =>
    spells.filter(({ after }) => after === moment).map(({ scroll }) => scroll);
  return [...at(undefined), ...at(0), ...removals.flatMap((scroll, index) => [scroll, ...at(index + 1)])];
}

export class BranchAndBound {
  /** Whether a promising label had too many spells while casts were not tracked. The search then proves nothing. */
  hasMetCastLimit = false;
  private readonly model: FightModel;
  private readonly pruner: Pruner;
  /** The open nodes, with the most promising last. */
  private readonly open: OpenNode[] = [];
  private lastJudged = '';

  constructor(
    private readonly precomputed: Precomputed,
    private readonly goal: Goal,
    private readonly listener: SolverListener,
  ) {
    this.model = precomputed.model;
    this.pruner = new Pruner(this.model, goal);
    const root = this.nodeOf(rootSelection(this.model));
    if (root) this.open.push(root);
  }

  get isDone(): boolean {
    return this.open.length === 0 || this.hasMetCastLimit;
  }

  /** Takes the most promising node and follows its best children down to a leaf, which finds real loadouts early. */
  step(): void {
    const taken = this.open.pop()!;
    this.listener.onBound(taken.leastUnits);
    if (this.isTooCostly(taken)) return;
    if (taken.solvedOrders !== undefined) return this.solveLeaf(taken.selection, taken.solvedOrders);
    let node: OpenNode | undefined = taken;
    for (
      let children = childrenOf(node.selection);
      children.length > 0;
      children = childrenOf(node.selection)
    ) {
      const nodes: OpenNode[] = children.flatMap((child) => this.nodeOf(child, node) ?? []).sort(byBound);
      node = nodes.shift();
      for (const other of nodes) this.keep(other);
      if (!node) return;
    }
    this.probe(node);
  }

  /** Tries a leaf's first order. The others wait for their turn, since a better leaf may make them needless. */
  private probe(leaf: OpenNode): void {
    const [first] = scenariosOf(this.model, this.precomputed.start, leaf.selection);
    const isSolved = this.solve(first!, leaf.selection, 'feasible');
    this.keep({ ...leaf, solvedOrders: isSolved ? 1 : 0 });
  }

  private keep(node: OpenNode): void {
    this.open.splice(this.open.findLastIndex((other) => byBound(other, node) > 0) + 1, 0, node);
    this.model.budget.check(this.open.length);
  }

  /** Whether every improvement would cost less than any loadout of the node can. */
  private isTooCostly({ leastUnits }: OpenNode): boolean {
    return (
      leastUnits > this.pruner.mostUnits &&
      this.goal.candidates.every(({ winningRolls }) => winningRolls >= this.goal.enough)
    );
  }

  /** Returns null if the bound shows that no loadout of the selection improves on the goal. */
  private nodeOf(selection: Selection, parent?: NodeBound): OpenNode | null {
    const { model, pruner } = this;
    const { relax, builder } = this.precomputed;
    model.budget.check();
    if (this.neededBy(selection).casts > MAX_CASTS || forcedIn(selection.slots) > model.mostItems)
      return null;
    const scenario = relax(selection);
    const bound = scenario.monsters.mayBeEmpty
      ? this.boundWithNoMonsters(selection)
      : boundOf(builder.build(scenario, selection, 'optimistic', pruner.mostUnits), pruner, model);
    // The parent's bound holds for its children too.
    return bound && { ...bound, leastUnits: Math.max(bound.leastUnits, parent?.leastUnits ?? 0), selection };
  }

  /** The cost and the number of the spells that every loadout of the selection casts. */
  private neededBy({ scrolls }: Selection): { units: number; casts: number } {
    const { cast, stock } = this.model;
    const others = [...cast, ...stock.filter(({ effect }) => !removes(effect))];
    const all = [...others.map((scroll) => ({ scroll, least: scroll.least })), ...scrolls];
    return {
      units: all.reduce((sum, { scroll, least }) => sum + scroll.units * least, 0),
      casts: all.reduce((sum, { least }) => sum + least, 0),
    };
  }

  /** Every roll wins when no monster is left, so only the cost counts. */
  private boundWithNoMonsters(selection: Selection): NodeBound | null {
    const { units } = this.neededBy(selection);
    const logs = this.model.noGain.logs.map(() => Infinity);
    return this.pruner.mayImprove(units, logs, UpperBound.ofNothing(this.model))
      ? { leastUnits: units, logRatio: Infinity }
      : null;
  }

  private solveLeaf(selection: Selection, solvedOrders: number): void {
    let skipped = 0;
    let checked: Goal['wanted'] | undefined;
    for (const scenario of scenariosOf(this.model, this.precomputed.start, selection)) {
      if (skipped++ < solvedOrders) continue;
      // A better incumbent may have made the whole leaf needless.
      if (checked !== this.goal.wanted && !this.nodeOf(selection)) return;
      checked = this.goal.wanted;
      this.solve(scenario, selection, 'exact');
      if (this.hasMetCastLimit) return;
    }
  }

  /** Solves one scenario. Returns whether that covered all its loadouts. */
  private solve(scenario: OrderedScenario, selection: Selection, method: OrderMethod): boolean {
    const { model, pruner } = this;
    if (scenario.monsters.mayBeEmpty) {
      if (this.boundWithNoMonsters(selection))
        this.listener.onCandidate(minimalCandidate(model, scenario.order, selection.slots));
      return true;
    }
    const knapsack = this.precomputed.builder.build(scenario, selection, method, pruner.mostUnits);
    const bound = boundOf(knapsack, pruner, model);
    if (!bound) return knapsack.isExact;
    const offer = (label: Label): void => {
      if (
        label.casts <= MAX_CASTS &&
        pruner.mayImprove(label.units, label.gain.logs, knapsack.bounds.at(-1)!)
      )
        this.judge(label, scenario);
    };
    offer(dive(knapsack, Math.min(bound.leastUnits, pruner.mostUnits), model));
    const labels = solveKnapsack(knapsack, pruner, model, (label) => this.fits(label));
    // The likeliest winners go first, so that the core judges few.
    const isEnough = ({ units, gain }: Label): boolean =>
      pruner.leastUnits(units, gain.logs, knapsack.bounds.at(-1)!) < Infinity;
    for (const label of [...labels.filter(isEnough), ...labels.filter((each) => !isEnough(each)).reverse()])
      offer(label);
    return knapsack.isExact;
  }

  private fits({ casts }: Label): boolean {
    this.hasMetCastLimit ||= casts > MAX_CASTS && !this.model.tracksCasts;
    return casts <= MAX_CASTS;
  }

  private judge(label: Label, { order }: OrderedScenario): void {
    const scrolls = castOrder(label, order);
    const gear = picksOf(label).flatMap((pick) => ('gear' in pick ? pick.gear : []));
    // The dive's loadout comes up again in the exact pass, and judging it in the core is slow.
    const key = [scrolls, gear].map((some) => some.map(({ position }) => position)).join(';');
    if (key === this.lastJudged) return;
    this.lastJudged = key;
    this.model.budget.check();
    this.listener.onCandidate(judgeCandidate(this.model, scrolls, gear));
  }
}
