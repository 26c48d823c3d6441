// Once the monsters' fate is known, all that is left multiplies: a knapsack of choices.
import { addsPoints } from '../../core/effect-types.ts';
import type { Budget } from './budget.ts';
import { Ceiling, stackCeilings } from './upper-bound.ts';
import { Gain } from './gain.ts';
import { earlyScrolls, hasPoints, heroFront } from './hero-front.ts';
import { type Choice, join, type Label, labelOf } from './label.ts';
import {
  type Effect,
  type Gear,
  gearIn,
  isTimedWeakening,
  type Problem,
  removes,
  type Scroll,
  type Slot,
} from './problem.ts';
import { type Field, gainOf, knownField, type Scene } from './scenario.ts';
import { hasRemoval, type Selection } from './selection.ts';

export interface Knapsack {
  /** The ways to begin, with all that is not a choice folded in. */
  starts: Label[];
  choices: Choice[];
  /** Entry `n` bounds what the choices from `n` on can add. */
  ceilings: (readonly Ceiling[])[];
}

export type KnapsackBuilder = (scene: Scene, selection: Selection, isHasty: boolean) => Knapsack;

function multiplies(effect: Effect): boolean {
  return !addsPoints(effect) && !removes(effect);
}

function isSteady(slot: Slot): boolean {
  return (
    !slot.some(hasRemoval) && gearIn([slot]).every(({ effects }) => effects.every(({ target }) => !target))
  );
}

/** Works out once all that does not depend on who survives. */
export function createKnapsackBuilder(
  problem: Problem,
  budget: Budget,
  countsCasts: boolean,
): KnapsackBuilder {
  const { readings, cast, stock, innate } = problem;
  const none = Gain.none(readings.length);
  const nothing = labelOf(none);
  const anyField = knownField(problem.horde);
  const early = earlyScrolls(problem);
  const isLate = (scroll: Scroll): boolean =>
    !early.has(scroll) && multiplies(scroll.effect) && !isTimedWeakening(scroll);

  const untargeted = new Map<Effect, Gain>();
  function gainIn(field: Field, effect: Effect): Gain {
    if (effect.target) return gainOf(effect, field, readings);
    if (!untargeted.has(effect)) untargeted.set(effect, gainOf(effect, field, readings));
    return untargeted.get(effect)!;
  }
  const product = (field: Field, effects: Effect[]): Gain =>
    effects
      .filter(multiplies)
      .reduce(
        (gain, effect) => (gain === none ? gainIn(field, effect) : gain.times(gainIn(field, effect))),
        none,
      );
  const wear = (field: Field, gear: Gear | null): Label =>
    gear ? labelOf(product(field, gear.effects), { gear }) : nothing;
  const copiesOf = ({ least, most }: Scroll, ways: Label[]): Choice[] =>
    Array.from({ length: most }, (_, copy) => (copy < least ? ways : [nothing, ...ways]));
  const choicesIn = (field: Field, slots: readonly Slot[], scrolls: Scroll[]): Choice[] => [
    ...slots.map((slot) => slot.map((gear) => wear(field, gear))),
    ...scrolls.flatMap((scroll) => copiesOf(scroll, [labelOf(gainIn(field, scroll.effect), { scroll })])),
  ];
  const settle = (label: Label, choices: Choice[]): Label =>
    choices.reduce((sum, choice) => (choice.length === 1 ? join(sum, choice[0]!) : sum), label);
  const isOpen = (choice: Choice): boolean => choice.length > 1;

  const late = stock.filter(isLate);
  const lateTargeted = late.filter(({ effect }) => effect.target);
  const given = [...cast.filter(isLate).map(({ effect }) => effect), ...innate];
  const givenTargeted = given.filter(({ target }) => target);
  const roles = problem.slots.map((slot) =>
    hasPoints(slot) ? 'points' : isSteady(slot) ? 'steady' : 'varying',
  );
  const slotsOf = (slots: readonly Slot[], role: (typeof roles)[number]): Slot[] =>
    slots.filter((_, index) => roles[index] === role);

  const steady = choicesIn(
    anyField,
    slotsOf(problem.slots, 'steady'),
    late.filter(({ effect }) => !effect.target),
  );
  const spent = cast.reduce((sum, { cost }) => sum + cost, 0n);
  const steadyStart = settle(
    {
      cost: spent,
      casts: cast.length,
      gain: product(
        anyField,
        given.filter(({ target }) => !target),
      ),
      picks: null,
    },
    steady,
  );
  const steadyChoices = steady.filter(isOpen);
  const steadyCeilings = stackCeilings(
    steadyChoices,
    none.logs.map((_, axis) => Ceiling.flat(axis)),
    budget,
  );

  const isFrontSteady =
    slotsOf(problem.slots, 'points').every(isSteady) && [...early].every(({ effect }) => !effect.target);
  const steadyFronts = new Map<boolean, Label[]>();
  function frontIn(field: Field, slots: readonly Slot[], isHasty: boolean): Label[] {
    const options = {
      early,
      slots: slotsOf(slots, 'points'),
      wear: (gear: Gear | null) => wear(field, gear),
      isHasty,
      countsCasts,
      budget,
    };
    const front = steadyFronts.get(isHasty) ?? heroFront(problem, field, options);
    if (isFrontSteady) steadyFronts.set(isHasty, front);
    return front;
  }

  return ({ field, fixedGain, placements }, { scrolls, slots }, isHasty) => {
    const varying = [
      ...choicesIn(field, slotsOf(slots, 'varying'), lateTargeted),
      ...[...placements].flatMap(([scroll, moments]) =>
        copiesOf(
          scroll,
          moments.map(({ gain, after }) => labelOf(gain, { scroll, after })),
        ),
      ),
    ];
    const removals: Label = {
      cost: scrolls.reduce((sum, { scroll, least }) => sum + scroll.cost * BigInt(least), 0n),
      casts: scrolls.reduce((sum, { least }) => sum + least, 0),
      gain: fixedGain.times(product(field, givenTargeted)).times(
        Gain.of(
          'quest',
          readings.map(() => field.totals),
        ),
      ),
      picks: null,
    };
    const common = settle(join(steadyStart, removals), varying);
    const open = varying.filter(isOpen);
    return {
      starts: frontIn(field, slots, isHasty).map((label) => join(label, common)),
      choices: [...open, ...steadyChoices],
      ceilings: [...stackCeilings(open, steadyCeilings[0]!, budget), ...steadyCeilings.slice(1)],
    };
  };
}
