// A curve is what a sequence of points and percentages does to one stat of the hero, whatever that stat was before.
import { larger } from '../../../core/numbers.ts';
import { type Estimate, estimates } from '../estimate.ts';

const { zero, one } = estimates;

/** A stat `x` becomes `slope × x + offset`, or `floor` if that is more: points that take it below 0 leave it at 0. */
export interface Curve {
  slope: Estimate;
  offset: Estimate;
  floor: Estimate;
}

export interface Interval {
  low: number;
  high: number;
}

export const IDENTITY: Curve = { slope: one, offset: zero, floor: zero };

/** The floor is left out unless a stat `mayHitZero`, since it then never counts. */
export function compose(first: Curve, second: Curve, mayHitZero: boolean): Curve {
  // An unchanged figure stays the same object, so that equal curves compare equal without decimals.
  const through = (value: Estimate): Estimate =>
    value.isZero() ? second.offset : second.slope.times(value).plus(second.offset);
  return {
    slope: first.slope === one ? second.slope : second.slope.times(first.slope),
    offset: through(first.offset),
    floor: mayHitZero ? larger(estimates, second.floor, through(first.floor)) : zero,
  };
}

export function valueAt({ slope, offset, floor }: Curve, stat: Estimate): Estimate {
  return larger(estimates, slope.times(stat).plus(offset), floor);
}

/** An upper bound on `valueAt` in doubles. It holds even for a value too small for a double. */
export function upperValueAt({ slope, offset, floor }: Curve, stat: Estimate): number {
  const value = Math.max(slope.upper * stat.upper * (1 + 1e-15) + offset.upper, floor.upper, 1e-300);
  return Number.isNaN(value) ? Infinity : value;
}

export function isNowhereLower(a: Curve, b: Curve): boolean {
  const isAsHigh = (part: keyof Curve): boolean => estimates.compare(a[part], b[part]) >= 0;
  return isAsHigh('slope') && isAsHigh('offset') && isAsHigh('floor');
}

// A sum this much smaller than its terms has lost too many digits to be trusted.
const LEAST_REMAINDER = 1e-3;

/**
 * The least quotient of line `a` by line `b` over an interval, or NaN where doubles cannot tell. A quotient of two
 * lines only rises or only falls, so its least value is at one of the ends.
 */
export function leastQuotient(
  slopeA: number,
  offsetA: number,
  slopeB: number,
  offsetB: number,
  { low, high }: Interval,
): number {
  const [lowA, lowB] = [slopeA * low + offsetA, slopeB * low + offsetB];
  const isSound = lowA > LEAST_REMAINDER * Math.abs(offsetA) && lowB > LEAST_REMAINDER * Math.abs(offsetB);
  return isSound ? Math.min(lowA / lowB, (slopeA * high + offsetA) / (slopeB * high + offsetB)) : NaN;
}

const CLOSE_CALL = 1e-9;

/** Whether one label is ahead of another, given their least quotient. It is undefined if too close to call. */
export function isAhead(leastQuotientOfAll: number): boolean | undefined {
  if (leastQuotientOfAll > 1 + CLOSE_CALL) return true;
  return leastQuotientOfAll < 1 - CLOSE_CALL ? false : undefined;
}
