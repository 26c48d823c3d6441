// A scenario's plans as a multiple-choice knapsack: a first step, and then one option of each choice.
import { addsPoints } from '../../core/effect-types.ts';
import { Gain } from './gain.ts';
import { BY_GAIN, type Choice, join, type Label, labelOf, undominated } from './label.ts';
import { earlySpellsOf, type EarlySpells, pointsIn } from './points/early-spells.ts';
import { createFronts } from './points/fronts.ts';
import { gearFront, type Outfit } from './points/gear-front.ts';
import type { Method } from './points/spell-front.ts';
import { type FirstStep, firstSteps } from './points/starts.ts';
import {
  copiesOf,
  type EstimatedEffect,
  type Gear,
  gearIn,
  isTimedWeakening,
  type Model,
  removes,
  type Scroll,
  type Slot,
} from './problem.ts';
import { gainOf, knownOpposition, type Opposition, type Scenario, type Start } from './scenario.ts';
import { hasRemoval, isUndecided, type Selection } from './selection.ts';
import { type Bounds, stackBounds, UpperBound } from './upper-bound.ts';

export interface Knapsack {
  firstSteps: FirstStep[];
  choices: Choice[];
  /** Entry `n` bounds what the choices from `n` on can add. */
  bounds: Bounds[];
  /** It has every order of the early spells, whichever method was asked for. */
  isExact: boolean;
}

/** Choices, and in `settled` all that leaves no choice. */
interface Part {
  settled: Label;
  choices: Choice[];
}

const isFactor = (effect: EstimatedEffect): boolean => !addsPoints(effect) && !removes(effect);
const hasPoints = (slot: Slot): boolean => slot.some((gear) => gear?.effects.some(addsPoints));

/** It is the same in every scenario. */
function isSteady(slot: Slot): boolean {
  return (
    !slot.some(hasRemoval) && gearIn([slot]).every(({ effects }) => effects.every(({ target }) => !target))
  );
}

/** One choice among `least` to `most` copies, so that no set of copies is reached in two ways. */
function timesOver(one: Label, nothing: Label, { least, most }: Pick<Scroll, 'least' | 'most'>): Choice {
  const options = [nothing];
  while (options.length <= most) options.push(join(options.at(-1)!, one));
  return options.slice(least);
}

/** It works out once all that does not depend on which monsters are left. */
export class KnapsackBuilder {
  private readonly early: EarlySpells;
  private readonly nothing: Label;
  private readonly steadyGains = new Map<EstimatedEffect, Gain>();
  private readonly frontIn: ReturnType<typeof createFronts>;
  private readonly slotRoles: ('points' | 'steady' | 'varying')[];
  private readonly targeted: { free: Scroll[]; given: EstimatedEffect[] };
  private readonly steady: Part;
  private readonly steadyBounds: Bounds[];

  constructor(
    private readonly model: Model,
    start: Start,
  ) {
    this.early = earlySpellsOf(model);
    this.frontIn = createFronts(model, this.early);
    this.nothing = labelOf(model.noGain);
    // Slots compete for the hero's places once there are too many, and only the gear front counts those.
    const isCrowded = model.slots.length > model.mostItems;
    this.slotRoles = model.slots.map((slot) =>
      isCrowded || hasPoints(slot) ? 'points' : isSteady(slot) ? 'steady' : 'varying',
    );
    const isLate = (scroll: Scroll): boolean =>
      isFactor(scroll.effect) && !this.early.scrolls.has(scroll) && !isTimedWeakening(scroll);
    const free = model.stock.filter(isLate);
    const given = [
      ...model.cast.filter(isLate).map(({ effect }) => effect),
      ...model.innate.filter(isFactor),
    ];
    this.targeted = {
      free: free.filter(({ effect }) => effect.target),
      given: given.filter(({ target }) => target),
    };

    const opposition = knownOpposition(model.horde);
    const spent = model.cast.reduce(
      (sum, scroll) => join(sum, labelOf(model.noGain, { scroll })),
      this.nothing,
    );
    const gain = start.gain.times(
      this.productOf(
        given.filter(({ target }) => !target),
        opposition,
      ),
    );
    this.steady = this.partOf({ ...spent, gain, picks: null }, [
      ...this.slotsOf(model.slots, 'steady').map((slot) => this.slotChoice(slot, opposition)),
      ...free.filter(({ effect }) => !effect.target).map((scroll) => this.scrollChoice(scroll, opposition)),
    ]);
    this.steadyBounds = stackBounds(this.steady.choices, UpperBound.ofNothing(model), model);
  }

  /** Plans that cost over `mostUnits` are not bounded, and so are cut. */
  build(scenario: Scenario, selection: Selection, method: Method, mostUnits: number): Knapsack {
    const { model, steady, steadyBounds } = this;
    const { opposition } = scenario;
    const { settled, choices } = this.varyingPart(scenario, selection);
    const { runs, points, isExact } = this.frontIn(opposition, method, mostUnits);
    const slots = this.slotsOf(selection.slots, 'points').map((slot) =>
      slot.map((gear): Outfit => ({
        label: this.wear(gear, slot, opposition),
        points: pointsIn(gear?.effects ?? []),
        worn: gear ? 1 : 0,
      })),
    );
    const outfits = gearFront(
      { label: this.nothing, points: this.early.base, worn: 0 },
      slots,
      points,
      model,
    );
    return {
      firstSteps: firstSteps(outfits, runs, settled, model),
      choices: [...choices, ...steady.choices],
      isExact,
      bounds: [
        ...stackBounds(choices, steadyBounds[0]!, model, mostUnits - settled.units),
        ...steadyBounds.slice(1),
      ],
    };
  }

  private varyingPart({ opposition, timings }: Scenario, { scrolls, slots }: Selection): Part {
    const { axes, readings, noGain } = this.model;
    const quest = Gain.of(
      axes,
      'quest',
      readings.map(() => opposition.totals),
    );
    // The removals that are certain have acted on the totals, and their order is the scenario's.
    const removals = scrolls
      .flatMap(({ scroll, least }) => copiesOf(labelOf(noGain, { scroll }), least))
      .reduce(join, labelOf(quest.times(this.productOf(this.targeted.given, opposition))));
    const timed = [...timings].flatMap(([scroll, moments]): Choice[] => {
      const ways = moments.map(({ gain, after }) => labelOf(gain, { scroll, after }));
      if (ways.length === 1) return [timesOver(ways[0]!, this.nothing, scroll)];
      return Array.from({ length: scroll.most }, (_, copy) =>
        copy < scroll.least ? ways : [this.nothing, ...ways],
      );
    });
    return this.partOf(join(this.steady.settled, { ...removals, picks: null }), [
      ...this.slotsOf(slots, 'varying').map((slot) => this.slotChoice(slot, opposition)),
      ...this.targeted.free.map((scroll) => this.scrollChoice(scroll, opposition)),
      ...timed,
      ...scrolls.flatMap(({ scroll, least, most }) =>
        least < most ? [this.scrollChoice(scroll, opposition, { least: 0, most: most - least })] : [],
      ),
    ]);
  }

  private partOf(given: Label, all: readonly Choice[]): Part {
    const choices = all.map((choice) => undominated([...choice], BY_GAIN, this.model));
    return {
      settled: choices.reduce((sum, choice) => (choice.length === 1 ? join(sum, choice[0]!) : sum), given),
      choices: choices.filter((choice) => choice.length > 1),
    };
  }

  private slotsOf(slots: readonly Slot[], role: (typeof this.slotRoles)[number]): Slot[] {
    return slots.filter((_, index) => this.slotRoles[index] === role);
  }

  private slotChoice(slot: Slot, opposition: Opposition): Choice {
    return slot.map((gear) => this.wear(gear, slot, opposition));
  }

  private scrollChoice(
    scroll: Scroll,
    opposition: Opposition,
    range: Pick<Scroll, 'least' | 'most'> = scroll,
  ): Choice {
    return timesOver(labelOf(this.productOf([scroll.effect], opposition), { scroll }), this.nothing, range);
  }

  /** An item's removal is a factor only while its slot is undecided. */
  private wear(gear: Gear | null, slot: Slot, opposition: Opposition): Label {
    if (!gear) return this.nothing;
    const effects = gear.effects.filter(
      (effect) => isFactor(effect) || (removes(effect) && isUndecided(slot)),
    );
    return labelOf(this.productOf(effects, opposition), { gear });
  }

  private productOf(effects: readonly EstimatedEffect[], opposition: Opposition): Gain {
    let product = this.model.noGain;
    for (const effect of effects) {
      const gain = this.steadyGains.get(effect) ?? gainOf(effect, opposition, this.model);
      if (!effect.target && !removes(effect)) this.steadyGains.set(effect, gain);
      product = product.times(gain);
    }
    return product;
  }
}
