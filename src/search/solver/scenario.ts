// A scenario says which monsters are left. Once that is known, every effect but the points is a plain factor.
import { ruleOf } from '../../core/effect-types.ts';
import { heroFactors, questFactors } from '../../core/factors.ts';
import type { Horde, Presence } from '../../core/horde.ts';
import type { Stats } from '../../core/plan.ts';
import type { Rules } from '../../core/rules.ts';
import { type Estimate, estimates } from './estimate.ts';
import { Gain } from './gain.ts';
import { type EstimatedEffect, isTimedWeakening, type FightModel, removes, type Scroll } from './problem.ts';

/** The monsters as an effect meets them: one known horde, or the most favourable view of many. */
export interface MonsterView {
  totals: Stats<Estimate>;
  mayBeEmpty: boolean;
  /** The factors of a percentage, or of a removal that is not decided yet. */
  factors(effect: EstimatedEffect, rules: Rules): Stats<Estimate>;
}

export interface Timing {
  gain: Gain;
  /** The number of kills on cast that come before the weakening. */
  after: number;
}

/** The undominated moments at which to cast each timed weakening. */
export type Timings = ReadonlyMap<Scroll, readonly Timing[]>;

export interface Scenario {
  monsters: MonsterView;
  timings: Timings;
}

/** Caches a function by target, since many effects have the same one and a presence is slow to work out. */
export function byTarget<T>(
  horde: Horde<Estimate>,
  workOut: (effect: EstimatedEffect) => T,
): (effect: EstimatedEffect) => T {
  const known = new Map<string, T>();
  return (effect) => {
    const key = targetKeys.get(effect) ?? horde.matching(effect).join();
    targetKeys.set(effect, key);
    if (!known.has(key)) known.set(key, workOut(effect));
    return known.get(key)!;
  };
}

const targetKeys = new WeakMap<EstimatedEffect, string>();

export function factorsOf(
  effect: EstimatedEffect,
  presence: Presence<Estimate> | null,
  rules: Rules,
): Stats<Estimate> {
  return (ruleOf(effect).side === 'hero' ? heroFactors : questFactors)(estimates, effect, presence, rules);
}

export function knownMonsters(horde: Horde<Estimate>): MonsterView {
  const presenceOf = byTarget(horde, (effect) => horde.presence(effect));
  return {
    totals: horde.totals,
    mayBeEmpty: horde.isEmpty,
    factors: (effect, rules) => factorsOf(effect, effect.target && presenceOf(effect), rules),
  };
}

export function gainOf(effect: EstimatedEffect, monsters: MonsterView, { axes, readings }: FightModel): Gain {
  return Gain.of(
    axes,
    ruleOf(effect).side,
    readings.map((rules) => monsters.factors(effect, rules)),
  );
}

/** Adds a timing, and keeps only the undominated ones. */
export function withTiming(known: readonly Timing[], next: Timing): readonly Timing[] {
  if (known.some(({ gain }) => gain.dominates(next.gain))) return known;
  return [...known.filter(({ gain }) => !next.gain.dominates(gain)), next];
}

/** Adds to each weakening's timings the moment at which it would meet these monsters. */
export function withMoment(
  timings: Timings,
  monsters: MonsterView,
  after: number,
  model: FightModel,
): Timings {
  return new Map(
    Array.from(timings, ([scroll, known]) => [
      scroll,
      withTiming(known, { gain: gainOf(scroll.effect, monsters, model), after }),
    ]),
  );
}

/** The quest once the spells that are cast already have acted at casting. */
export interface InitialState {
  horde: Horde<Estimate>;
  /** The gain of the timed weakenings that are cast already. */
  gain: Gain;
  timings: Timings;
}

export function initialStateOf(model: FightModel): InitialState {
  let { horde, noGain: gain } = model;
  for (const scroll of model.cast) {
    if (scroll.phase === 'casting' && removes(scroll.effect)) horde = horde.without(scroll.effect);
    if (isTimedWeakening(scroll)) gain = gain.times(gainOf(scroll.effect, knownMonsters(horde), model));
  }
  const untimed: Timings = new Map(model.stock.filter(isTimedWeakening).map((scroll) => [scroll, []]));
  return { horde, gain, timings: withMoment(untimed, knownMonsters(horde), 0, model) };
}
