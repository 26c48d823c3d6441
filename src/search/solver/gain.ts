import { exact, Exact } from '../../core/numbers.ts';
import type { Side, Stats } from '../../core/plan.ts';
import { bottomUp } from './bottom-up.ts';
import type { Estimate } from './estimate.ts';

/** Two logarithms closer than this may stand in either order. */
export const LOG_TOLERANCE = 1e-10;

/**
 * A result depends on two quotients alone, and never gets worse as either grows: the ratio U×O / u×o, and
 * the reach U / o. The first axes are the ratio under each reading of the rules. Any others are the reach.
 */
export interface Axes {
  ratios: number;
  all: number;
}

/** Adds logarithms and settles 0 × ∞: a quest of no strength has no ratio, and a hero of none never wins. */
export function addLogs(a: number, b: number, isRatio: boolean): number {
  const sum = a + b;
  if (!Number.isNaN(sum)) return sum;
  return isRatio ? Infinity : -Infinity;
}

type Source = { side: Side; byReading: readonly Stats<Estimate>[] } | { left: Gain; right: Gain } | null;

/** The factor by which a choice multiplies each axis: as logarithms, and in decimals for a close call. */
export class Gain {
  private known: (Exact | undefined)[] | undefined;

  private constructor(
    private readonly axes: Axes,
    readonly logs: readonly number[],
    private readonly source: Source,
  ) {}

  static none(axes: Axes): Gain {
    return new Gain(
      axes,
      Array.from({ length: axes.all }, () => 0),
      null,
    );
  }

  static of(axes: Axes, side: Side, byReading: readonly Stats<Estimate>[]): Gain {
    const logs: number[] = [];
    for (let axis = 0; axis < axes.all; axis++) {
      const stats = byReading[axis % axes.ratios]!;
      const [attack, defence] = [stats.attack.log(), stats.defence.log()];
      if (axis < axes.ratios) logs.push(side === 'hero' ? attack + defence : -attack - defence);
      else if (side === 'quest') logs.push(-defence);
      else logs.push(defence === -Infinity ? -Infinity : attack);
    }
    return new Gain(axes, logs, { side, byReading });
  }

  times(other: Gain): Gain {
    if (!this.source || !other.source) return this.source ? this : other;
    const logs = this.logs.map((log, axis) => addLogs(log, other.logs[axis]!, axis < this.axes.ratios));
    return new Gain(this.axes, logs, { left: this, right: other });
  }

  /** Whether this gain is at least as good on every axis. */
  dominates(other: Gain): boolean {
    if (this === other) return true;
    const { all } = this.axes;
    for (let axis = 0; axis < all; axis++)
      if (this.logs[axis]! < other.logs[axis]! - LOG_TOLERANCE) return false;
    for (let axis = 0; axis < all; axis++) {
      // Two equal infinities give NaN here, so they never reach the decimals.
      const isClose = this.logs[axis]! - other.logs[axis]! <= LOG_TOLERANCE;
      if (isClose && exact.compare(this.exact(axis), other.exact(axis)) < 0) return false;
    }
    return true;
  }

  private exact(axis: number): Exact {
    if (!this.known?.[axis])
      bottomUp<Gain>(
        this,
        ({ source }) =>
          (source && 'left' in source ? [source.left, source.right] : []).find(({ known }) => !known?.[axis]),
        (each) => void ((each.known ??= [])[axis] = Gain.fromSource(each, axis)),
      );
    return this.known![axis]!;
  }

  private static fromSource({ source, axes }: Gain, axis: number): Exact {
    if (!source) return exact.one;
    if ('left' in source) return source.left.known![axis]!.times(source.right.known![axis]!);
    const { attack, defence } = source.byReading[axis % axes.ratios]!;
    const reach = source.side === 'hero' ? attack : defence;
    const figure = axis < axes.ratios ? attack.exact.times(defence.exact) : reach.exact;
    return source.side === 'hero' ? figure : Exact.div(1, figure);
  }
}
