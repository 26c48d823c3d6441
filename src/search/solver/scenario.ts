import { ruleOf } from '../../core/effect-types.ts';
import { heroFactors, questFactors } from '../../core/factors.ts';
import type { Horde } from '../../core/horde.ts';
import type { Rules, Stats } from '../../core/plan.ts';
import { type Estimate, estimates } from './estimate.ts';
import { Gain } from './gain.ts';
import type { Effect, Scroll } from './problem.ts';

/** The monsters as an effect meets them: one known horde, or the most hopeful view of many. */
export interface Field {
  totals: Stats<Estimate>;
  isDeserted: boolean;
  /** Of a percentage effect. */
  factors(effect: Effect, rules: Rules): Stats<Estimate>;
}

export interface Placement {
  gain: Gain;
  /** How many kills on cast come before it. */
  after: number;
}

/** For each timed weakening, the moments worth casting it at. */
export type Placements = ReadonlyMap<Scroll, readonly Placement[]>;

/** All that the monsters' fate leaves for the rest of the search to know. */
export interface Scene {
  field: Field;
  /** From the timed weakenings that are cast already. */
  fixedGain: Gain;
  placements: Placements;
}

export function knownField(horde: Horde<Estimate>): Field {
  return {
    totals: horde.totals,
    isDeserted: horde.isEmpty,
    factors(effect, rules) {
      const presence = effect.target && horde.presence(effect);
      return (ruleOf(effect).side === 'hero' ? heroFactors : questFactors)(
        estimates,
        effect,
        presence,
        rules,
      );
    },
  };
}

export function gainOf(effect: Effect, field: Field, readings: readonly Rules[]): Gain {
  const { side } = ruleOf(effect);
  return Gain.of(
    side,
    readings.map((rules) => field.factors(effect, rules)),
  );
}

export function withPlacement(known: readonly Placement[], next: Placement): readonly Placement[] {
  if (known.some(({ gain }) => gain.covers(next.gain))) return known;
  return [...known.filter(({ gain }) => !next.gain.covers(gain)), next];
}

/** Adds the moment at which the monsters stand as in `field`. */
export function withMoment(
  placements: Placements,
  field: Field,
  after: number,
  readings: readonly Rules[],
): Placements {
  return new Map(
    [...placements].map(([scroll, known]) => [
      scroll,
      withPlacement(known, { gain: gainOf(scroll.effect, field, readings), after }),
    ]),
  );
}
