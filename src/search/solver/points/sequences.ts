// A sequence is some early spells in one order, with what they do to the hero.
import { addsPoints } from '../../../core/effect-types.ts';
import { larger } from '../../../core/numbers.ts';
import { eachStat, type Stat, type Stats } from '../../../core/plan.ts';
import { estimates } from '../estimate.ts';
import { type Dominance, join, type Label, labelOf } from '../label.ts';
import type { FightModel, Scroll } from '../problem.ts';
import type { MonsterView } from '../scenario.ts';
import {
  compose,
  type Curve,
  IDENTITY,
  type Interval,
  isAhead,
  isNowhereLower,
  leastQuotient,
} from './curve.ts';

export interface Sequence {
  label: Label;
  /** The curves under each reading of the rules. One entry serves all readings if no spell has a target. */
  curves: readonly Stats<Curve>[];
}

export function curvesOf({ curves }: Sequence, reading: number): Stats<Curve> {
  return curves[reading] ?? curves[0]!;
}

export function emptySequence({ noGain }: FightModel): Sequence {
  return { label: labelOf(noGain), curves: [eachStat(() => IDENTITY)] };
}

/** The sequence of one spell. With `noDownside` it lowers nothing, which is at least as good in any place. */
export function sequenceOf(
  scroll: Scroll,
  monsters: MonsterView,
  model: FightModel,
  noDownside: boolean,
): Sequence {
  const { effect } = scroll;
  const curves = model.readings.slice(0, effect.target ? undefined : 1).map((rules) => {
    const [part, figures] = addsPoints(effect)
      ? (['offset', effect] as const)
      : (['slope', monsters.factors(effect, rules)] as const);
    return eachStat((stat) => ({
      ...IDENTITY,
      [part]: noDownside ? larger(estimates, figures[stat], IDENTITY[part]) : figures[stat],
    }));
  });
  return { label: labelOf(model.noGain, { scroll }), curves };
}

export function chain(first: Sequence, second: Sequence, mayHitZero: boolean): Sequence {
  const longer = first.curves.length > second.curves.length ? first : second;
  const curves = longer.curves.map((_, reading) => {
    const [a, b] = [curvesOf(first, reading), curvesOf(second, reading)];
    return {
      attack: compose(a.attack, b.attack, mayHitZero),
      defence: compose(a.defence, b.defence, mayHitZero),
    };
  });
  return { label: join(first.label, second.label), curves };
}

/**
 * A sequence is as good as another if neither stat is ever lower. It is also as good if attack × defence is higher
 * for all stats that it can start from, even where one of the two is lower. The second test drops most sequences.
 */
export function orderDominance({ tracksReach }: FightModel, starts?: Stats<Interval>): Dominance<Sequence> {
  function isAsGoodUnder(a: Stats<Curve>, b: Stats<Curve>): boolean {
    const lead = (stat: Stat): number =>
      starts
        ? leastQuotient(
            a[stat].slope.value,
            a[stat].offset.value,
            b[stat].slope.value,
            b[stat].offset.value,
            starts[stat],
          )
        : NaN;
    const attack = lead('attack');
    return (
      isAhead(Math.min(attack * lead('defence'), tracksReach ? attack : Infinity)) ??
      (isNowhereLower(a.attack, b.attack) && isNowhereLower(a.defence, b.defence))
    );
  }
  const valueOf = ({ slope, offset }: Curve, stat: Stat): number =>
    slope.value * (starts?.[stat].low ?? 1) + offset.value;
  return {
    labelOf: ({ label }) => label,
    isAsGood(a, b) {
      for (let reading = Math.max(a.curves.length, b.curves.length) - 1; reading >= 0; reading--)
        if (!isAsGoodUnder(curvesOf(a, reading), curvesOf(b, reading))) return false;
      return true;
    },
    merit: ({ curves }) => valueOf(curves[0]!.attack, 'attack') * valueOf(curves[0]!.defence, 'defence'),
  };
}
