// A cache of what each order of removals leaves of one quest: a tree with a branch for each removal.
import { Horde } from '../../../core/horde.ts';
import type { Group } from '../../../core/plan.ts';
import { type Estimate, estimates } from '../../solver/estimate.ts';
import { type Arsenal, Factor, type Term } from './arsenal.ts';

/** What the nodes of one tree share. */
interface Tree {
  arsenal: Arsenal;
  /** The one that was last asked about. A horde is too large to keep in every node. */
  horde: Horde<Estimate>;
  size: number;
}

interface Timing {
  /** One for each reading. */
  factors: Factor[];
  /** The monsters that the effect meets. */
  moment: Survivors;
}

const gainOf = ({ factors }: Timing): number => factors.reduce((sum, { gain }) => sum + gain, 0);

export class Survivors {
  /** What the totals of the monsters that are left do to the result. */
  readonly totals: Factor;
  private children: (Survivors | undefined)[] = [];
  private readonly timings: (Timing | undefined)[] = [];

  /** `parent` is null where no weakening can be cast any earlier. `isCasting` is false once none can be cast any later. */
  private constructor(
    private readonly tree: Tree,
    private readonly counts: readonly number[],
    private readonly parent: Survivors | null,
    private readonly isCasting: boolean,
  ) {
    this.totals = Factor.ofQuest(this.horde.totals);
    tree.size++;
  }

  static of(arsenal: Arsenal, groups: readonly Group[]): Survivors {
    const horde = Horde.of(estimates, groups);
    return new Survivors({ arsenal, horde, size: 0 }, horde.counts, null, true);
  }

  /** After a kill that is cast already, so that nothing can go before it. */
  startingAfter({ effect }: Term): Survivors {
    return new Survivors(this.tree, this.horde.without(effect).counts, null, true);
  }

  without({ effect, place, phase }: Term): Survivors {
    return (this.children[place] ??= new Survivors(
      this.tree,
      this.horde.without(effect).counts,
      this,
      phase === 'casting',
    ));
  }

  /** Of a percentage. A timed one is taken at its best moment. */
  factorOf(term: Term, reading: number): Factor {
    return term.steady ?? this.timingOf(term).factors[reading]!;
  }

  timingOf(term: Term): Timing {
    return (this.timings[term.place] ??= this.bestTiming(term));
  }

  /** For the root: forgets the tree if it has grown past this many nodes. */
  trim(mostNodes: number): void {
    if (this.tree.size > mostNodes) [this.children, this.tree.size] = [[], 0];
  }

  private get horde(): Horde<Estimate> {
    const { tree, counts } = this;
    if (tree.horde.counts !== counts) tree.horde = tree.horde.withCounts(counts);
    return tree.horde;
  }

  private bestTiming(term: Term): Timing {
    const earlier = term.role === 'timed' ? this.parent?.timingOf(term) : undefined;
    if (earlier && !this.isCasting) return earlier;
    const presence = this.horde.presence(term.effect);
    const factors = this.tree.arsenal.readings.map((rules) => Factor.of(term.effect, presence, rules));
    const now = { factors, moment: this };
    return earlier && gainOf(earlier) >= gainOf(now) ? earlier : now;
  }
}
