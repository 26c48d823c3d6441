// Rewards, costs and their bounds are decimals, so that 0.1 + 0.2 ties with 0.3.
import { exact, type Exact } from '../../core/numbers.ts';

export const INFINITE = exact.of(Infinity);

export function sum(values: readonly Exact[]): Exact {
  return values.reduce((total, value) => total.plus(value), exact.zero);
}

export function priceOf(scrolls: readonly number[], prices: readonly number[]): Exact {
  return sum(scrolls.flatMap((count, spell) => (count > 0 ? exact.of(prices[spell]!).times(count) : [])));
}

/** The price in doubles. It is quicker than `priceOf`, but no bound may rest on it. */
export function roughPriceOf(scrolls: readonly number[], prices: readonly number[]): number {
  return scrolls.reduce((total, count, spell) => total + count * prices[spell]!, 0);
}

/** The greatest common divisor, of which every sum of the values is a multiple. It is 1 if all are 0. */
export function gcdOf(values: readonly number[]): Exact {
  let gcd = exact.zero;
  for (const value of values) {
    let rest = exact.of(value);
    while (!rest.isZero()) [gcd, rest] = [rest, gcd.mod(rest)];
  }
  return gcd.isZero() ? exact.one : gcd;
}

export function roundUp(value: Exact, gcd: Exact): Exact {
  return value.div(gcd).ceil().times(gcd);
}
