import type { Active } from './effects.ts';
import type { Portion, Presence } from './horde.ts';
import { type Arithmetic, factorOf, type Num } from './numbers.ts';
import { eachStat, type Stats } from './plan.ts';
import type { Rules } from './rules.ts';

export function partOf<N extends Num<N>>(math: Arithmetic<N>, figure: N, { part, whole }: Portion<N>): N {
  return whole.isZero() ? math.zero : figure.times(part).div(whole);
}

/** Kept as a fraction, so that the division comes last. */
export function shareOf<N extends Num<N>>(presence: Presence<N>, rule: Rules['share']): Portion<N> {
  if (rule === 'count') return presence.count;
  const { attack, defence } = presence;
  if (attack.whole.isZero()) return defence;
  if (defence.whole.isZero()) return attack;
  const common = attack.whole.times(defence.whole);
  return {
    part: attack.part.times(defence.whole).plus(defence.part.times(attack.whole)),
    whole: common.plus(common),
  };
}

/** `presence` is null for an untargeted effect. */
export function heroFactors<N extends Num<N>>(
  math: Arithmetic<N>,
  effect: Active<N>,
  presence: Presence<N> | null,
  rules: Rules,
): Stats<N> {
  const share = presence && shareOf(presence, rules.share);
  return eachStat((stat) => factorOf(math, share ? partOf(math, effect[stat], share) : effect[stat]));
}

/** A targeted weakening becomes a change of the whole quest. */
export function questFactors<N extends Num<N>>(
  math: Arithmetic<N>,
  effect: Active<N>,
  presence: Presence<N> | null,
  rules: Rules,
): Stats<N> {
  const change = eachStat((stat) => (presence ? partOf(math, effect[stat], presence[stat]) : effect[stat]));
  if (!presence || rules.targetedWeakening === 'per-stat')
    return eachStat((stat) => factorOf(math, change[stat]));
  const averaged = Math.trunc((math.cut(change.attack) + math.cut(change.defence)) / 2);
  const factor = factorOf(math, math.of(averaged));
  return { attack: factor, defence: factor };
}

export function multiply<N extends Num<N>>(a: Stats<N>, b: Stats<N>): Stats<N> {
  return { attack: a.attack.times(b.attack), defence: a.defence.times(b.defence) };
}

export function add<N extends Num<N>>(a: Stats<N>, b: Stats<N>): Stats<N> {
  return { attack: a.attack.plus(b.attack), defence: a.defence.plus(b.defence) };
}

/** A stat never falls below 0. */
export function addPoints<N extends Num<N>>(
  math: Arithmetic<N>,
  stats: Stats<N>,
  points: Stats<N>,
): Stats<N> {
  return eachStat((stat) =>
    math.compare(stats[stat], points[stat].neg()) > 0 ? stats[stat].plus(points[stat]) : math.zero,
  );
}
