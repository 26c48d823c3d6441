import { type Arithmetic, exact, type Exact, type Num } from '../../core/numbers.ts';
import { bottomUp } from './bottom-up.ts';

type Operation = 'plus' | 'times' | 'div' | 'neg';

const ROUNDING = 2 ** -51;
const TRUSTED_FOR_LOG = 1e-13;

/**
 * A double with a bound on its error, which remembers how it was made. The core's own steps run on
 * these at the speed of doubles, and a cut or a comparison too close to call is redone in decimals.
 */
export class Estimate implements Num<Estimate> {
  private known: Exact | null = null;

  constructor(
    readonly value: number,
    readonly error: number,
    private readonly operation: Operation | null = null,
    private readonly left: Estimate | null = null,
    private readonly right: Estimate | null = null,
  ) {}

  get exact(): Exact {
    if (!this.known)
      bottomUp<Estimate>(
        this,
        ({ left, right }) => [left, right].find((each): each is Estimate => each?.known === null),
        Estimate.settle,
      );
    return this.known!;
  }

  get upper(): number {
    return this.value + this.error;
  }

  plus(other: Estimate): Estimate {
    return this.derive('plus', other, this.value + other.value, this.error + other.error);
  }

  times(other: Estimate): Estimate {
    const carried = Math.abs(this.value) * other.error + (Math.abs(other.value) + other.error) * this.error;
    return this.derive('times', other, this.value * other.value, carried);
  }

  div(other: Estimate): Estimate {
    const value = this.value / other.value;
    const carried =
      (this.error + Math.abs(value) * other.error) / Math.max(Math.abs(other.value) - other.error, 0);
    return this.derive('div', other, value, carried);
  }

  neg(): Estimate {
    return new Estimate(-this.value, this.error, 'neg', this);
  }

  isZero(): boolean {
    if (Math.abs(this.value) > this.error) return false;
    return this.error === 0 || this.exact.isZero();
  }

  /** The logarithm is accurate to about 1e-13, even where a double would overflow. */
  log(): number {
    if (this.value < Infinity && this.error <= this.value * TRUSTED_FOR_LOG) return Math.log(this.value);
    return logOf(this.exact);
  }

  private static settle(this: void, estimate: Estimate): void {
    const { value, operation, left, right } = estimate;
    if (!operation || !left) estimate.known = exact.of(value);
    else estimate.known = operation === 'neg' ? left.known!.neg() : left.known![operation](right!.known!);
  }

  private derive(operation: Operation, other: Estimate, value: number, carried: number): Estimate {
    const isWhole =
      this.error === 0 && other.error === 0 && operation !== 'div' && Number.isSafeInteger(value);
    // The constant covers underflow.
    return new Estimate(
      value,
      isWhole ? 0 : carried + Math.abs(value) * ROUNDING + 1e-300,
      operation,
      this,
      other,
    );
  }
}

export function logOf(value: Exact): number {
  const double = value.toNumber();
  return double > 1e-300 && double < 1e300 ? Math.log(double) : value.ln().toNumber();
}

function of(value: number): Estimate {
  return new Estimate(value, Number.isSafeInteger(value) ? 0 : Math.abs(value) * ROUNDING + 1e-300);
}

export const estimates: Arithmetic<Estimate> = {
  zero: of(0),
  one: of(1),
  hundredth: of(0.01),
  of,
  compare(a, b) {
    if (a === b) return 0;
    const [gap, error] = [a.value - b.value, a.error + b.error];
    return error === 0 || Math.abs(gap) > 2 * error ? Math.sign(gap) : exact.compare(a.exact, b.exact);
  },
  cut(number) {
    const isClear =
      number.error === 0 || Math.abs(number.value - Math.round(number.value)) > 2 * number.error;
    return isClear ? Math.trunc(number.value) || 0 : exact.cut(number.exact);
  },
};
