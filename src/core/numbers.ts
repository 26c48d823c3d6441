import { Decimal } from 'decimal.js';

export const Exact = Decimal.clone({ precision: 40 });
export type Exact = Decimal;

/** What a step needs of a number, so that the search can run the same steps on faster ones. */
export interface Num<N> {
  plus(other: N): N;
  times(other: N): N;
  div(other: N): N;
  neg(): N;
  isZero(): boolean;
}

export interface Arithmetic<N extends Num<N>> {
  zero: N;
  one: N;
  hundredth: N;
  of(value: number): N;
  compare(a: N, b: N): number;
  /** Cuts to a whole number, toward zero. */
  cut(value: N): number;
}

const EQUAL_WITHIN = new Exact('1e-25');

/** Figures within a relative 1e-25 are equal: that hides the last digits of a division. */
function compare(a: Exact, b: Exact): number {
  const order = a.cmp(b);
  if (order === 0 || !a.isFinite() || !b.isFinite()) return order;
  const gap = a.minus(b).abs();
  const isPlainlyApart = gap.e > Math.max(a.e, b.e) - 24;
  return isPlainlyApart || gap.gt(Exact.max(a.abs(), b.abs()).times(EQUAL_WITHIN)) ? order : 0;
}

function cut(value: Exact): number {
  const nearest = value.round();
  return (compare(value, nearest) === 0 ? nearest : value.trunc()).toNumber() || 0;
}

export const exact: Arithmetic<Exact> = {
  zero: new Exact(0),
  one: new Exact(1),
  hundredth: new Exact('0.01'),
  of: (value) => new Exact(value),
  compare,
  cut,
};

export function larger<N extends Num<N>>(math: Arithmetic<N>, a: N, b: N): N {
  return math.compare(a, b) >= 0 ? a : b;
}

export function smaller<N extends Num<N>>(math: Arithmetic<N>, a: N, b: N): N {
  return math.compare(a, b) <= 0 ? a : b;
}

/** +20 becomes 1.2. */
export function factorOf<N extends Num<N>>(math: Arithmetic<N>, percent: N): N {
  return math.one.plus(percent.times(math.hundredth));
}

/** JSON has no infinity, so a figure too large for a double stops at the largest one. */
export function plain(value: Exact): number {
  return Math.min(value.toNumber(), Number.MAX_VALUE) || 0;
}
