// A cache of the monsters that each order of removals leaves in one quest. It is a tree with a branch for each removal.
import { Horde } from '../../../core/horde.ts';
import type { Group } from '../../../core/plan.ts';
import { type Estimate, estimates } from '../../solver/estimate.ts';
import { type EffectTable, Factor, type EffectEntry } from './effect-table.ts';

interface SharedCache {
  table: EffectTable;
  /** The horde of the node that was last used. A horde is too large to keep in every node. */
  horde: Horde<Estimate>;
  size: number;
}

interface BestMoment {
  /** The effect's factor under each reading. */
  factors: Factor[];
  survivors: Survivors;
}

const gainOf = ({ factors }: BestMoment): number => factors.reduce((sum, { gain }) => sum + gain, 0);

export class Survivors {
  /** The factor that the surviving monsters' totals contribute to the result. */
  readonly totals: Factor;
  private children: (Survivors | undefined)[] = [];
  private readonly moments: (BestMoment | undefined)[] = [];

  /** `parent` is null where no weakening can be cast any earlier. `isCasting` is false once none can be cast any later. */
  private constructor(
    private readonly cache: SharedCache,
    private readonly counts: readonly number[],
    private readonly parent: Survivors | null,
    private readonly isCasting: boolean,
  ) {
    this.totals = Factor.ofQuest(this.horde.totals);
    cache.size++;
  }

  static of(table: EffectTable, groups: readonly Group[]): Survivors {
    const horde = Horde.of(estimates, groups);
    return new Survivors({ table, horde, size: 0 }, horde.counts, null, true);
  }

  /** A new root, after a kill that is cast already. No weakening can go before that kill. */
  startingAfter({ effect }: EffectEntry): Survivors {
    return new Survivors(this.cache, this.horde.without(effect).counts, null, true);
  }

  without({ effect, place, phase }: EffectEntry): Survivors {
    return (this.children[place] ??= new Survivors(
      this.cache,
      this.horde.without(effect).counts,
      this,
      phase === 'casting',
    ));
  }

  /** The factor of a percentage. A timed weakening is taken at its best moment. */
  factorOf(entry: EffectEntry, reading: number): Factor {
    return entry.invariant ?? this.bestMomentOf(entry).factors[reading]!;
  }

  bestMomentOf(entry: EffectEntry): BestMoment {
    return (this.moments[entry.place] ??= this.findBestMoment(entry));
  }

  /** Clears the cache if it has grown past this many nodes. It must be called on the root. */
  trim(mostNodes: number): void {
    if (this.cache.size > mostNodes) [this.children, this.cache.size] = [[], 0];
  }

  private get horde(): Horde<Estimate> {
    const { cache, counts } = this;
    if (cache.horde.counts !== counts) cache.horde = cache.horde.withCounts(counts);
    return cache.horde;
  }

  private findBestMoment(entry: EffectEntry): BestMoment {
    const earlier = entry.role === 'timed' ? this.parent?.bestMomentOf(entry) : undefined;
    if (earlier && !this.isCasting) return earlier;
    const presence = this.horde.presence(entry.effect);
    const factors = this.cache.table.readings.map((rules) => Factor.of(entry.effect, presence, rules));
    const now = { factors, survivors: this };
    return earlier && gainOf(earlier) >= gainOf(now) ? earlier : now;
  }
}
