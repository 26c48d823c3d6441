// A cache of what each order of removals leaves of one quest: a tree with a branch for each removal.
import { Horde } from '../../../core/horde.ts';
import type { Group } from '../../../core/plan.ts';
import { type Estimate, estimates } from '../../solver/estimate.ts';
import { type EffectTable, Factor, type EffectEntry } from './effect-table.ts';

/** What the nodes of one tree share. */
interface SharedCache {
  table: EffectTable;
  /** The one that was last asked about. A horde is too large to keep in every node. */
  horde: Horde<Estimate>;
  size: number;
}

interface BestMoment {
  /** One for each reading. */
  factors: Factor[];
  /** The monsters that the effect meets. */
  survivors: Survivors;
}

const gainOf = ({ factors }: BestMoment): number => factors.reduce((sum, { gain }) => sum + gain, 0);

export class Survivors {
  /** What the totals of the monsters that are left do to the result. */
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

  /** After a kill that is cast already, so that nothing can go before it. */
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

  /** Of a percentage. A timed one is taken at its best moment. */
  factorOf(entry: EffectEntry, reading: number): Factor {
    return entry.invariant ?? this.bestMomentOf(entry).factors[reading]!;
  }

  bestMomentOf(entry: EffectEntry): BestMoment {
    return (this.moments[entry.place] ??= this.findBestMoment(entry));
  }

  /** For the root: forgets the tree if it has grown past this many nodes. */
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
