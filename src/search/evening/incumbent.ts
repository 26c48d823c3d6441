import { exact, type Exact } from '../../core/numbers.ts';
import { sum } from './amounts.ts';
import { type LoadoutColumn, leftAfter, type ScrollCounts } from './model.ts';

export interface Solution {
  columns: readonly LoadoutColumn[];
  reward: Exact;
  cost: Exact;
}

function solutionOf(columns: readonly LoadoutColumn[]): Solution {
  return {
    columns,
    reward: sum(columns.map(({ quest }) => exact.of(quest.reward))),
    cost: sum(columns.map(({ cost }) => cost)),
  };
}

/** The best evening so far. It checks each offer itself, so no rounding in a solver can make it invalid. */
export class Incumbent {
  private checked = solutionOf([]);
  private lazyOffer: (() => LoadoutColumn[]) | null = null;

  constructor(private readonly stock: ScrollCounts) {}

  get best(): Solution {
    const { lazyOffer } = this;
    this.lazyOffer = null;
    if (lazyOffer) this.offer(lazyOffer());
    return this.checked;
  }

  /** Defers an offer that is slow to build until `best` is read. A later lazy offer replaces it. */
  offerLazily(offer: () => LoadoutColumn[]): void {
    this.lazyOffer = offer;
  }

  /** A tie is taken only for better odds, so that loadouts do not change for nothing. */
  offer(columns: readonly LoadoutColumn[], hasBetterOdds = false): void {
    const isValid =
      new Set(columns.map(({ quest }) => quest)).size === columns.length &&
      leftAfter(this.stock, columns).every((count) => count >= 0);
    const offered = solutionOf(columns);
    const lead = offered.reward.cmp(this.best.reward) || this.best.cost.cmp(offered.cost);
    if (isValid && (lead > 0 || (lead === 0 && hasBetterOdds))) this.checked = offered;
  }
}
