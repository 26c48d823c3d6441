import type { Active } from './effects.ts';
import type { Arithmetic, Num } from './numbers.ts';
import { eachStat, type Group, type Stats, type Target } from './plan.ts';
import { killsIn, matches } from './targets.ts';

export interface Portion<N> {
  part: N;
  whole: N;
}

/** How much of the monsters an effect's target makes up. */
export interface Presence<N> extends Stats<Portion<N>> {
  count: Portion<N>;
}

interface Roster<N extends Num<N>> {
  math: Arithmetic<N>;
  groups: readonly Group[];
  stats: Stats<N>[];
  everyone: number[];
  matching: Map<Target, number[]>;
}

/** A quest's monsters as they stand at one moment. Immutable. */
export class Horde<N extends Num<N>> {
  private groupTotals: Stats<N>[] | undefined;
  private wholeTotals: Stats<N> | undefined;

  private constructor(
    private readonly roster: Roster<N>,
    readonly counts: readonly number[],
    /** The spells whose reported kills are taken off already. A report is of all their casts together. */
    private readonly reported: readonly string[] = [],
  ) {}

  /** The groups must have no blanks. */
  static of<N extends Num<N>>(math: Arithmetic<N>, groups: readonly Group[]): Horde<N> {
    const stats = groups.map((group) => eachStat((stat) => math.of(group[stat]!)));
    const roster = { math, groups, stats, everyone: groups.map((_, index) => index), matching: new Map() };
    return new Horde(
      roster,
      groups.map((group) => group.count!),
    );
  }

  withCounts(counts: readonly number[]): Horde<N> {
    return new Horde(this.roster, counts, this.reported);
  }

  get isEmpty(): boolean {
    return this.counts.every((count) => count === 0);
  }

  get totals(): Stats<N> {
    return (this.wholeTotals ??= this.totalsOf(this.roster.everyone));
  }

  /** The indexes of the groups that the effect acts on. */
  matching({ target, source }: Active<N>): readonly number[] {
    const { groups, everyone, matching } = this.roster;
    if (!target) return everyone;
    // Two spells may share one target object, but never their marks.
    let found = target.marked ? undefined : matching.get(target);
    if (!found) {
      found = everyone.filter((index) => matches(groups[index]!, target, source.id));
      matching.set(target, found);
    }
    return found;
  }

  presence(effect: Active<N>): Presence<N> {
    const { math, everyone } = this.roster;
    const matching = this.matching(effect);
    const part = this.totalsOf(matching);
    const heads = (indexes: readonly number[]): N =>
      math.of(indexes.reduce((sum, index) => sum + this.counts[index]!, 0));
    return {
      attack: { part: part.attack, whole: this.totals.attack },
      defence: { part: part.defence, whole: this.totals.defence },
      count: { part: heads(matching), whole: heads(everyone) },
    };
  }

  /** Kills or scares off whole monsters, from each matching group separately. */
  without(effect: Active<N>): Horde<N> {
    const { math, groups } = this.roster;
    const spell = effect.target?.marked ? effect.source.id : null;
    const portion = effect.percent.times(math.hundredth);
    const counts = [...this.counts];
    for (const index of this.matching(effect)) {
      const count = counts[index]!;
      const seen = spell === null ? undefined : killsIn(groups[index]!, spell);
      if (seen !== undefined)
        counts[index] = this.reported.includes(spell!) ? count : Math.max(0, count - seen);
      else if (count > 0) counts[index] = count - math.cut(portion.times(math.of(count)));
    }
    return new Horde(this.roster, counts, spell === null ? this.reported : [...this.reported, spell]);
  }

  private totalsOf(indexes: readonly number[]): Stats<N> {
    const { math, stats } = this.roster;
    this.groupTotals ??= stats.map((each, index) => {
      const count = math.of(this.counts[index]!);
      return { attack: each.attack.times(count), defence: each.defence.times(count) };
    });
    let [attack, defence] = [math.zero, math.zero];
    for (const index of indexes) {
      const group = this.groupTotals[index]!;
      attack = attack.plus(group.attack);
      defence = defence.plus(group.defence);
    }
    return { attack, defence };
  }
}
