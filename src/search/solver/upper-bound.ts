import type { Budget } from './budget.ts';
import { addLogs } from './gain.ts';
import type { Choice } from './label.ts';

const MOST_STEPS = 1500;
const STEPS_IN_A_STACK = 3_000_000;

/** For one axis: the most that some choices can gain for each cost. A rising staircase. */
export class Ceiling {
  private constructor(
    private readonly axis: number,
    private readonly costs: readonly number[],
    private readonly logs: readonly number[],
    // Added to every step, so that a choice between things of one cost copies nothing.
    private readonly baseCost: number,
    private readonly baseLog: number,
  ) {}

  static flat(axis: number): Ceiling {
    return new Ceiling(axis, [0], [0], 0, 0);
  }

  /** Null when the budget buys nothing at all. */
  within(budget: number): number | null {
    const left = budget - this.baseCost;
    let [low, high] = [0, this.costs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.costs[middle]! <= left) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? null : addLogs(this.logs[low - 1]!, this.baseLog, this.axis);
  }

  /** A choice has two costs at most: of one spell, and of nothing. */
  with(choice: Choice, mostSteps: number): Ceiling {
    const cheapest = choice.reduce((least, { cost }) => (cost < least ? cost : least), choice[0]!.cost);
    const bestOf = (options: Choice): number => Math.max(...options.map(({ gain }) => gain.logs[this.axis]!));
    const base = bestOf(choice.filter(({ cost }) => cost === cheapest));
    const dearer = choice.filter(({ cost }) => cost !== cheapest);
    const baseCost = this.baseCost + Number(cheapest);
    if (bestOf(dearer) <= base)
      return new Ceiling(this.axis, this.costs, this.logs, baseCost, addLogs(this.baseLog, base, this.axis));
    const [costs, logs] = this.merged(base, Number(dearer[0]!.cost - cheapest), bestOf(dearer), mostSteps);
    return new Ceiling(this.axis, costs, logs, baseCost, this.baseLog);
  }

  private merged(without: number, price: number, withIt: number, mostSteps: number): [number[], number[]] {
    const costs: number[] = [];
    const logs: number[] = [];
    const { length } = this.costs;
    for (let skipping = 0, buying = 0; buying < length;) {
      const isSkip = skipping < length && this.costs[skipping]! <= this.costs[buying]! + price;
      const step = isSkip ? skipping++ : buying++;
      const cost = this.costs[step]! + (isSkip ? 0 : price);
      const log = addLogs(this.logs[step]!, isSkip ? without : withIt, this.axis);
      const last = costs.length - 1;
      if (last >= 0 && log <= logs[last]!) continue;
      const place = last >= 0 && cost === costs[last] ? last : last + 1;
      costs[place] = cost;
      logs[place] = log;
    }
    if (costs.length <= mostSteps) return [costs, logs];
    // Two steps become one with the lower cost and the higher gain, which is still a ceiling.
    const halved = costs.filter((_, step) => step % 2 === 0);
    return [halved, halved.map((_, step) => logs[2 * step + 1] ?? logs[2 * step]!)];
  }
}

/** Entry `n` has, for each axis, the ceiling of choice `n` and all after it, down to `last`. */
export function stackCeilings(
  choices: readonly Choice[],
  last: readonly Ceiling[],
  budget: Budget,
): (readonly Ceiling[])[] {
  const stack = [last];
  const mostSteps = Math.max(4, Math.min(MOST_STEPS, STEPS_IN_A_STACK / (choices.length * last.length)));
  for (const choice of choices.toReversed()) {
    budget.check(stack.length);
    stack.push(stack.at(-1)!.map((ceiling) => ceiling.with(choice, mostSteps)));
  }
  return stack.reverse();
}
