import { exact, Exact, plain } from '../../core/numbers.ts';

/**
 * Costs are exact as whole numbers of the finest decimal place. Bounds count in doubles, so they use coarser
 * units where a sum could be too large for one. Each cost is rounded down there, which keeps a bound true.
 */
export class CostScale {
  private readonly places: number;
  private readonly unit: bigint;

  constructor(costs: readonly (readonly [cost: number, times: number])[], mostUnits: number) {
    this.places = costs.reduce((most, [cost]) => Math.max(most, exact.of(cost).decimalPlaces()), 0);
    const total = costs.reduce((sum, [cost, times]) => sum + this.exact(cost) * BigInt(times), 0n);
    this.unit = total / BigInt(mostUnits) + 1n;
  }

  exact(cost: number): bigint {
    return BigInt(exact.of(cost).toFixed(this.places).replace('.', ''));
  }

  units(cost: bigint): number {
    return cost < 0n ? -1 : Number(cost / this.unit);
  }

  /** The least real cost of a loadout of this many units. */
  plain(units: number): number {
    return units === Infinity ? units : plain(new Exact(`${BigInt(units) * this.unit}e-${this.places}`));
  }
}
