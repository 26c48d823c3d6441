import { exact, Exact } from '../../core/numbers.ts';
import type { Side, Stats } from '../../core/plan.ts';
import type { Estimate } from './estimate.ts';

/** Two logarithms closer than this may stand in either order. */
export const LOG_TOLERANCE = 1e-10;

function isRatioAxis(axis: number): boolean {
  return axis % 2 === 0;
}

/** 0 × ∞: a quest of no strength has no ratio whatever the hero, and a hero of none never wins. */
export function addLogs(a: number, b: number, axis: number): number {
  const sum = a + b;
  if (!Number.isNaN(sum)) return sum;
  return isRatioAxis(axis) ? Infinity : -Infinity;
}

/**
 * What a choice multiplies the fight by. A result depends on two quotients alone, and never gets worse
 * as either grows: U×O / u×o on the even axes, and U / o on the odd. Each reading of the rules has a pair.
 */
export class Gain {
  private readonly known: (Exact | undefined)[] = [];

  private constructor(
    readonly logs: readonly number[],
    private readonly workOut: (axis: number) => Exact,
  ) {}

  static none(readings: number): Gain {
    return new Gain(
      Array.from({ length: 2 * readings }, () => 0),
      () => exact.one,
    );
  }

  /** From one side's figures or factors, a pair for each reading. */
  static of(side: Side, byReading: readonly Stats<Estimate>[]): Gain {
    const logs: number[] = [];
    for (const stats of byReading) {
      const [attack, defence] = [stats.attack.log(), stats.defence.log()];
      if (side === 'quest') logs.push(-attack - defence, -defence);
      else logs.push(attack + defence, defence === -Infinity ? -Infinity : attack);
    }
    return new Gain(logs, (axis) => {
      const { attack, defence } = byReading[axis >> 1]!;
      const one = side === 'hero' ? attack.exact : defence.exact;
      const figure = isRatioAxis(axis) ? attack.exact.times(defence.exact) : one;
      return side === 'hero' ? figure : Exact.div(1, figure);
    });
  }

  times(other: Gain): Gain {
    const logs = this.logs.map((log, axis) => addLogs(log, other.logs[axis]!, axis));
    return new Gain(logs, (axis) => this.exact(axis).times(other.exact(axis)));
  }

  /** At least as good on each of the first `axes` axes. Near ties are settled in decimals. */
  covers(other: Gain, axes = this.logs.length): boolean {
    if (this === other) return true;
    for (let axis = 0; axis < axes; axis++)
      if (this.logs[axis]! < other.logs[axis]! - LOG_TOLERANCE) return false;
    for (let axis = 0; axis < axes; axis++) {
      // Two equal infinities give NaN here, so they never reach the decimals.
      const isClose = this.logs[axis]! - other.logs[axis]! <= LOG_TOLERANCE;
      if (isClose && exact.compare(this.exact(axis), other.exact(axis)) < 0) return false;
    }
    return true;
  }

  private exact(axis: number): Exact {
    return (this.known[axis] ??= this.workOut(axis));
  }
}
