// Solves one knapsack: quickly by a dive along the bounds, and then exactly by dynamic programming.
import type { Knapsack } from './knapsack.ts';
import { BY_GAIN, join, type Label, undominated } from './label.ts';
import type { FightModel } from './problem.ts';
import type { Pruner } from './pruning.ts';
import type { AxisBounds } from './upper-bound.ts';

export interface NodeBound {
  /** A lower bound on the cost of enough rolls. */
  leastUnits: number;
  /** An upper bound on the ratio at that cost. It only orders the search. */
  logRatio: number;
}

function mostAt(units: number, logs: readonly number[], rest: AxisBounds, { axes }: FightModel): number {
  let least = Infinity;
  for (let axis = 0; axis < axes.ratios; axis++)
    least = Math.min(least, rest[axis]!.from(logs[axis]!, units));
  return Number.isNaN(least) ? -Infinity : least;
}

function bestOf<T>(all: readonly T[], valueOf: (each: T) => number): T {
  const values = all.map(valueOf);
  return all[values.indexOf(values.reduce((a, b) => Math.max(a, b)))]!;
}

/** The knapsack's bound, or null if none of its loadouts can improve on the goal. */
export function boundOf({ initial, bounds }: Knapsack, pruner: Pruner, model: FightModel): NodeBound | null {
  const rest = bounds[0]!;
  const open = initial.filter(({ units, logs }) => pruner.mayImprove(units, logs, rest));
  if (open.length === 0) return null;
  const leastUnits = open.reduce(
    (least, { units, logs }) => Math.min(least, pruner.leastUnits(units, logs, rest)),
    Infinity,
  );
  const logRatio = open.reduce(
    (most, { units, logs }) => Math.max(most, mostAt(leastUnits - units, logs, rest, model)),
    -Infinity,
  );
  return { leastUnits, logRatio };
}

/** Greedily takes the option with the best bound at each choice. With one axis that is nearly always the optimum. */
export function dive({ initial, choices, bounds }: Knapsack, mostUnits: number, model: FightModel): Label {
  const first = bestOf(initial, ({ units, logs }) => mostAt(mostUnits - units, logs, bounds[0]!, model));
  return choices.reduce((label, choice, place) => {
    const longer = choice.map((option) => join(label, option));
    return bestOf(longer, ({ units, gain }) =>
      mostAt(mostUnits - units, gain.logs, bounds[place + 1]!, model),
    );
  }, first.label());
}

/** Returns every undominated loadout that may improve on the goal. Labels that fail `fits` are dropped too. */
export function solveKnapsack(
  { initial, choices, bounds }: Knapsack,
  pruner: Pruner,
  model: FightModel,
  fits: (label: Label) => boolean,
): Label[] {
  const prune = (labels: Label[], rest: AxisBounds): Label[] =>
    undominated(
      labels.filter((label) => pruner.mayImprove(label.units, label.gain.logs, rest) && fits(label)),
      BY_GAIN,
      model,
    );
  const open = initial.filter(({ units, logs }) => pruner.mayImprove(units, logs, bounds[0]!));
  let labels = prune(
    open.map(({ label }) => label()),
    bounds[0]!,
  );
  for (const [place, choice] of choices.entries()) {
    if (labels.length === 0) break;
    model.budget.check(labels.length * choice.length);
    labels = prune(
      choice.flatMap((option) => labels.map((label) => (option.picks ? join(label, option) : label))),
      bounds[place + 1]!,
    );
  }
  return labels;
}
