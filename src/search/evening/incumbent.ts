import { exact, type Exact } from '../../core/numbers.ts';
import { sum } from './amounts.ts';
import { type LoadoutColumn, leftAfter, type Scrolls } from './model.ts';

/** A win for each open quest that is fought. The totals leave out what is settled. */
export interface Evening {
  columns: readonly LoadoutColumn[];
  reward: Exact;
  cost: Exact;
}

function eveningOf(columns: readonly LoadoutColumn[]): Evening {
  return {
    columns,
    reward: sum(columns.map(({ quest }) => exact.of(quest.reward))),
    cost: sum(columns.map(({ cost }) => cost)),
  };
}

/** The best evening so far. It checks each offer itself, so no rounding in a solver can make it invalid. */
export class Incumbent {
  best = eveningOf([]);

  constructor(private readonly stock: Scrolls) {}

  /** A tie is taken, so that a plan can give way to one with better odds. */
  offer(columns: readonly LoadoutColumn[]): void {
    const isValid =
      new Set(columns.map(({ quest }) => quest)).size === columns.length &&
      leftAfter(this.stock, columns).every((count) => count >= 0);
    const offered = eveningOf(columns);
    const lead = offered.reward.cmp(this.best.reward) || this.best.cost.cmp(offered.cost);
    if (isValid && lead >= 0) this.best = offered;
  }
}
