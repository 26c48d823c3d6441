// A scenario's loadouts as a multiple-choice knapsack: one initial label, and then one option of each choice.
import { addsPoints } from '../../core/effect-types.ts';
import { Gain } from './gain.ts';
import { BY_GAIN, type Choice, join, type Label, labelOf, undominated } from './label.ts';
import { earlySpellsOf, type EarlySpells, pointsIn } from './points/early-spells.ts';
import { createFrontCache } from './points/front-cache.ts';
import { gearFront, type GearLabel } from './points/gear-front.ts';
import type { OrderMethod } from './points/spell-front.ts';
import { type InitialLabel, initialLabels } from './points/initial-labels.ts';
import {
  copiesOf,
  type EstimatedEffect,
  type Gear,
  gearIn,
  isTimedWeakening,
  type FightModel,
  removes,
  type Scroll,
  type Slot,
} from './problem.ts';
import { gainOf, knownMonsters, type MonsterView, type Scenario, type InitialState } from './scenario.ts';
import { hasRemoval, isUndecided, type Selection } from './selection.ts';
import { type AxisBounds, stackBounds, UpperBound } from './upper-bound.ts';

export interface Knapsack {
  initial: InitialLabel[];
  choices: Choice[];
  /** Entry `n` bounds what the choices from `n` on can add. */
  bounds: AxisBounds[];
  /** Whether the knapsack covers every order of the early spells, whichever method was asked for. */
  isExact: boolean;
}

/** Open choices, with all that leaves no choice joined into `settled`. */
interface ChoiceGroup {
  settled: Label;
  choices: Choice[];
}

const isFactor = (effect: EstimatedEffect): boolean => !addsPoints(effect) && !removes(effect);
const hasPoints = (slot: Slot): boolean => slot.some((gear) => gear?.effects.some(addsPoints));

/** Whether the slot's gains are the same in every scenario. */
function isInvariant(slot: Slot): boolean {
  return (
    !slot.some(hasRemoval) && gearIn([slot]).every(({ effects }) => effects.every(({ target }) => !target))
  );
}

/** One choice among `least` to `most` copies, so that no set of copies is reached in two ways. */
function copiesChoice(one: Label, nothing: Label, { least, most }: Pick<Scroll, 'least' | 'most'>): Choice {
  const options = [nothing];
  while (options.length <= most) options.push(join(options.at(-1)!, one));
  return options.slice(least);
}

/** Builds the knapsack of each scenario. All that does not depend on the surviving monsters is worked out once. */
export class KnapsackBuilder {
  private readonly early: EarlySpells;
  private readonly nothing: Label;
  private readonly invariantGains = new Map<EstimatedEffect, Gain>();
  private readonly frontIn: ReturnType<typeof createFrontCache>;
  private readonly slotRoles: ('points' | 'invariant' | 'varying')[];
  private readonly targeted: { free: Scroll[]; given: EstimatedEffect[] };
  private readonly invariant: ChoiceGroup;
  private readonly invariantBounds: AxisBounds[];

  constructor(
    private readonly model: FightModel,
    start: InitialState,
  ) {
    this.early = earlySpellsOf(model);
    this.frontIn = createFrontCache(model, this.early);
    this.nothing = labelOf(model.noGain);
    // Slots compete once there are more than the hero can fill, and only the gear front counts worn items.
    const isCrowded = model.slots.length > model.mostItems;
    this.slotRoles = model.slots.map((slot) =>
      isCrowded || hasPoints(slot) ? 'points' : isInvariant(slot) ? 'invariant' : 'varying',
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

    const monsters = knownMonsters(model.horde);
    const spent = model.cast.reduce(
      (sum, scroll) => join(sum, labelOf(model.noGain, { scroll })),
      this.nothing,
    );
    const gain = start.gain.times(
      this.productOf(
        given.filter(({ target }) => !target),
        monsters,
      ),
    );
    this.invariant = this.groupOf({ ...spent, gain, picks: null }, [
      ...this.slotsOf(model.slots, 'invariant').map((slot) => this.slotChoice(slot, monsters)),
      ...free.filter(({ effect }) => !effect.target).map((scroll) => this.scrollChoice(scroll, monsters)),
    ]);
    this.invariantBounds = stackBounds(this.invariant.choices, UpperBound.ofNothing(model), model);
  }

  /** Loadouts that cost over `mostUnits` get no bound, and so are cut. */
  build(scenario: Scenario, selection: Selection, method: OrderMethod, mostUnits: number): Knapsack {
    const { model, invariant, invariantBounds } = this;
    const { monsters } = scenario;
    const { settled, choices } = this.varyingGroup(scenario, selection);
    const { sequences, points, isExact } = this.frontIn(monsters, method, mostUnits);
    const slots = this.slotsOf(selection.slots, 'points').map((slot) =>
      slot.map((gear): GearLabel => ({
        label: this.wear(gear, slot, monsters),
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
      initial: initialLabels(outfits, sequences, settled, model),
      choices: [...choices, ...invariant.choices],
      isExact,
      bounds: [
        ...stackBounds(choices, invariantBounds[0]!, model, mostUnits - settled.units),
        ...invariantBounds.slice(1),
      ],
    };
  }

  private varyingGroup({ monsters, timings }: Scenario, { scrolls, slots }: Selection): ChoiceGroup {
    const { axes, readings, noGain } = this.model;
    const quest = Gain.of(
      axes,
      'quest',
      readings.map(() => monsters.totals),
    );
    // The removals that are certain have acted on the totals, and their order is the scenario's.
    const removals = scrolls
      .flatMap(({ scroll, least }) => copiesOf(labelOf(noGain, { scroll }), least))
      .reduce(join, labelOf(quest.times(this.productOf(this.targeted.given, monsters))));
    const timed = [...timings].flatMap(([scroll, moments]): Choice[] => {
      const ways = moments.map(({ gain, after }) => labelOf(gain, { scroll, after }));
      if (ways.length === 1) return [copiesChoice(ways[0]!, this.nothing, scroll)];
      return Array.from({ length: scroll.most }, (_, copy) =>
        copy < scroll.least ? ways : [this.nothing, ...ways],
      );
    });
    return this.groupOf(join(this.invariant.settled, { ...removals, picks: null }), [
      ...this.slotsOf(slots, 'varying').map((slot) => this.slotChoice(slot, monsters)),
      ...this.targeted.free.map((scroll) => this.scrollChoice(scroll, monsters)),
      ...timed,
      ...scrolls.flatMap(({ scroll, least, most }) =>
        least < most ? [this.scrollChoice(scroll, monsters, { least: 0, most: most - least })] : [],
      ),
    ]);
  }

  private groupOf(given: Label, all: readonly Choice[]): ChoiceGroup {
    const choices = all.map((choice) => undominated([...choice], BY_GAIN, this.model));
    return {
      settled: choices.reduce((sum, choice) => (choice.length === 1 ? join(sum, choice[0]!) : sum), given),
      choices: choices.filter((choice) => choice.length > 1),
    };
  }

  private slotsOf(slots: readonly Slot[], role: (typeof this.slotRoles)[number]): Slot[] {
    return slots.filter((_, index) => this.slotRoles[index] === role);
  }

  private slotChoice(slot: Slot, monsters: MonsterView): Choice {
    return slot.map((gear) => this.wear(gear, slot, monsters));
  }

  private scrollChoice(
    scroll: Scroll,
    monsters: MonsterView,
    range: Pick<Scroll, 'least' | 'most'> = scroll,
  ): Choice {
    const one = labelOf(this.productOf([scroll.effect], monsters), { scroll });
    return copiesChoice(one, this.nothing, range);
  }

  /** An item's removal is a factor only while its slot is undecided. */
  private wear(gear: Gear | null, slot: Slot, monsters: MonsterView): Label {
    if (!gear) return this.nothing;
    const effects = gear.effects.filter(
      (effect) => isFactor(effect) || (removes(effect) && isUndecided(slot)),
    );
    return labelOf(this.productOf(effects, monsters), { gear });
  }

  private productOf(effects: readonly EstimatedEffect[], monsters: MonsterView): Gain {
    let product = this.model.noGain;
    for (const effect of effects) {
      const gain = this.invariantGains.get(effect) ?? gainOf(effect, monsters, this.model);
      if (!effect.target && !removes(effect)) this.invariantGains.set(effect, gain);
      product = product.times(gain);
    }
    return product;
  }
}
