import { addLogs } from './gain.ts';
import type { Choice } from './label.ts';
import type { FightModel } from './problem.ts';

/** A step function: rising costs, and the rising gains that they buy. */
interface Steps {
  units: readonly number[];
  logs: readonly number[];
}

/** Binary search for the first index at which `holds` is true. The test must stay true after that. */
function firstPlace(length: number, holds: (place: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The upper envelope of `kept`, and of `steps` with an option of this price and gain added to each. */
function merged(
  kept: Steps,
  steps: Steps,
  price: number,
  gain: number,
  isRatio: boolean,
  most: number,
): Steps {
  const units: number[] = [];
  const logs: number[] = [];
  for (let own = 0, added = 0; own < kept.units.length || added < steps.units.length;) {
    const isOwn = own < kept.units.length && !(steps.units[added]! + price < kept.units[own]!);
    const cost = isOwn ? kept.units[own]! : steps.units[added]! + price;
    const log = isOwn ? kept.logs[own++]! : addLogs(steps.logs[added++]!, gain, isRatio);
    if (cost > most) break;
    const last = units.length - 1;
    if (last >= 0 && log <= logs[last]!) continue;
    const place = last >= 0 && cost === units[last] ? last : last + 1;
    units[place] = cost;
    logs[place] = log;
  }
  return { units, logs };
}

/** Two steps become one with the lower cost and the higher gain, which is still an upper bound. */
function halved({ units, logs }: Steps): Steps {
  const kept = units.filter((_, step) => step % 2 === 0);
  return { units: kept, logs: kept.map((_, step) => logs[2 * step + 1] ?? logs[2 * step]!) };
}

/** The most that some choices can gain on one axis at each cost. It is the knapsack solved for that axis alone. */
export class UpperBound {
  private constructor(
    private readonly axis: number,
    private readonly isRatio: boolean,
    private readonly steps: Steps,
  ) {}

  static ofNothing({ axes }: FightModel): UpperBound[] {
    return Array.from(
      { length: axes.all },
      (_, axis) => new UpperBound(axis, axis < axes.ratios, { units: [0], logs: [0] }),
    );
  }

  /** The most that `log` can become for this many units. It is NaN if they buy no whole loadout. */
  from(log: number, units: number): number {
    const { steps } = this;
    const place = firstPlace(steps.units.length, (each) => steps.units[each]! > units);
    return place === 0 ? NaN : addLogs(log, steps.logs[place - 1]!, this.isRatio);
  }

  /** The fewest units with which `log` can become `wanted`. */
  unitsFor(log: number, wanted: number): number {
    const { units, logs } = this.steps;
    return (
      units[firstPlace(logs.length, (each) => addLogs(log, logs[each]!, this.isRatio) >= wanted)] ?? Infinity
    );
  }

  /** This bound with one more choice. Steps that cost over `mostUnits` are left out. */
  with(choice: Choice, mostSteps: number, mostUnits: number): UpperBound {
    let steps: Steps = { units: [], logs: [] };
    for (const { units, gain } of choice)
      steps = merged(steps, this.steps, units, gain.logs[this.axis]!, this.isRatio, mostUnits);
    while (steps.units.length > mostSteps) steps = halved(steps);
    return new UpperBound(this.axis, this.isRatio, steps);
  }
}

export type AxisBounds = readonly UpperBound[];

/** Entry `n` bounds choice `n` and all after it. The last entry is `rest`, which bounds what follows them. */
export function stackBounds(
  choices: readonly Choice[],
  rest: AxisBounds,
  { budget }: FightModel,
  mostUnits = Infinity,
): AxisBounds[] {
  const { boundSteps, boundStepsInAll } = budget.thresholds;
  const mostSteps = Math.max(1, Math.min(boundSteps, boundStepsInAll / (choices.length * rest.length)));
  const stack = [rest];
  for (const choice of choices.toReversed()) {
    if (stack.length % 16 === 0) budget.check();
    stack.push(stack.at(-1)!.map((bound) => bound.with(choice, mostSteps, mostUnits)));
  }
  return stack.reverse();
}
