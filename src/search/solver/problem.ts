import { isRemovalType, multiplies, type Phase } from '../../core/effect-types.ts';
import { type Active, itemEffects, passiveEffects, spellEffect } from '../../core/effects.ts';
import type { Fight } from '../../core/fight.ts';
import { Horde } from '../../core/horde.ts';
import { phaseOf } from '../../core/phases.ts';
import { type Item, MAX_WORN, type SpellFacts } from '../../core/plan.ts';
import { distinctIn, readingsOf, type Rules } from '../../core/rules.ts';
import { type Safety, withReserve } from '../../core/safety.ts';
import type { Budget } from './budget.ts';
import { CostScale } from './costs.ts';
import { type Estimate, estimates } from './estimate.ts';
import { type Axes, Gain } from './gain.ts';

export type EstimatedEffect = Active<Estimate>;

export interface SearchSpace {
  /** The fight's spells are cast already. Its items are all that `slots` may name, in the plan's order. */
  fight: Fight;
  stock: { spell: SpellFacts; least: number; most: number }[];
  /** The options for each slot. Null leaves the slot empty. */
  slots: (Item | null)[][];
  safety: Safety;
}

export interface Scroll {
  spell: SpellFacts;
  /** The spell's index among those that are cast and those in stock. */
  position: number;
  effect: EstimatedEffect;
  phase: Phase;
  /** The exact cost, and the same in the units of the bounds. See `CostScale`. */
  cost: bigint;
  units: number;
  least: number;
  most: number;
}

export interface Gear {
  item: Item;
  position: number;
  effects: EstimatedEffect[];
}

export type Slot = readonly (Gear | null)[];

export interface SearchProblem {
  fight: Fight;
  cast: Scroll[];
  stock: Scroll[];
  slots: Slot[];
  /** The most items that may be worn. It exceeds the game's limit only where the question leaves no choice. */
  mostItems: number;
  /** The effects of abilities and advisors. */
  innate: EstimatedEffect[];
  horde: Horde<Estimate>;
  /** The readings of the rules that a result must hold under. */
  judgedUnder: Rules[];
  /** The readings in `judgedUnder` that give different figures. The luck rule changes no figure. */
  readings: Rules[];
  costs: CostScale;
  budget: Budget;
}

/** The reach and the limit on casts seldom matter and make dominance much weaker, so a search first goes without them. */
export interface Constraints {
  tracksReach: boolean;
  tracksCasts: boolean;
}

/** A problem with the constraints that one search tracks. */
export interface FightModel extends SearchProblem, Constraints {
  axes: Axes;
  noGain: Gain;
}

export function fightModelOf(problem: SearchProblem, constraints: Constraints): FightModel {
  const ratios = problem.readings.length;
  const axes = { ratios, all: constraints.tracksReach ? 2 * ratios : ratios };
  return { ...problem, ...constraints, axes, noGain: Gain.none(axes) };
}

export function removes(effect: EstimatedEffect): boolean {
  return isRemovalType(effect.type);
}

/** Whether the spell's factor depends on which monsters are alive when it is cast. */
export function isTimedWeakening({ effect }: Scroll): boolean {
  return multiplies(effect, 'quest') && effect.target !== null;
}

export function gearIn(slots: readonly Slot[]): Gear[] {
  return slots
    .flat()
    .filter((gear) => gear !== null)
    .sort((a, b) => a.position - b.position);
}

/** The number of slots that cannot stay empty. */
export function forcedIn(slots: readonly (readonly unknown[])[]): number {
  return slots.filter((slot) => !slot.includes(null)).length;
}

export function copiesOf<T>(value: T, length: number): T[] {
  return Array.from({ length }, () => value);
}

/** Counts only fall, so a spell that removes nobody now never will. */
function mayMatter({ effect, least, most }: Scroll, horde: Horde<Estimate>): boolean {
  if (least > 0 || most === 0) return most > 0;
  return (
    !removes(effect) || horde.without(effect).counts.some((count, group) => count !== horde.counts[group])
  );
}

export function prepare({ stock, slots, safety, ...space }: SearchSpace, budget: Budget): SearchProblem {
  const fight = withReserve(space.fight, safety.reserve);
  const all = [...fight.spells.map((spell) => ({ spell, least: 1, most: 1 })), ...stock];
  const costs = new CostScale(
    all.map(({ spell, most }) => [spell.cost, most]),
    budget.thresholds.costUnits,
  );
  const scrolls = all.map(({ spell, least, most }, position): Scroll => {
    const [effect, cost] = [spellEffect(estimates, spell), costs.exact(spell.cost)];
    return { spell, position, effect, phase: phaseOf(effect), cost, units: costs.units(cost), least, most };
  });
  const horde = Horde.of(estimates, fight.groups);
  const judgedUnder = readingsOf(fight.rules, safety.allReadings);
  const gearOf = (item: Item): Gear => ({
    item,
    position: fight.items.indexOf(item),
    effects: itemEffects(estimates, item),
  });
  return {
    fight,
    cast: scrolls.slice(0, fight.spells.length),
    stock: scrolls.slice(fight.spells.length).filter((scroll) => mayMatter(scroll, horde)),
    slots: slots.map((slot) => slot.map((item) => item && gearOf(item))),
    mostItems: Math.max(MAX_WORN, forcedIn(slots)),
    innate: passiveEffects(estimates, { ...fight, items: [] }),
    horde,
    judgedUnder,
    readings: distinctIn('figures', judgedUnder),
    costs,
    budget,
  };
}
