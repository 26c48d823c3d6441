import { isRemovalType, multiplies, type Phase } from '../../core/effect-types.ts';
import { type Active, itemEffects, passiveEffects, spellEffect } from '../../core/effects.ts';
import type { Fight } from '../../core/fight.ts';
import { Horde } from '../../core/horde.ts';
import { exact } from '../../core/numbers.ts';
import { phaseOf } from '../../core/phases.ts';
import type { Item, Rules, Spell } from '../../core/plan.ts';
import { everyReading } from '../../core/rules.ts';
import { type Estimate, estimates } from './estimate.ts';

export type Effect = Active<Estimate>;

export interface Question {
  /** Its spells are cast already. Its items are all that `slots` may name, in the plan's order. */
  fight: Fight;
  /** Spells still to cast, each from `least` to `most` times. */
  stock: { spell: Spell; least: number; most: number }[];
  /** What each slot may hold; null is nothing. */
  slots: (Item | null)[][];
  underEveryReading: boolean;
}

export interface Scroll {
  spell: Spell;
  effect: Effect;
  phase: Phase;
  /** In the problem's whole cost units. */
  cost: bigint;
  least: number;
  most: number;
}

export interface Gear {
  item: Item;
  position: number;
  effects: Effect[];
}

export type Slot = readonly (Gear | null)[];

export interface Problem {
  fight: Fight;
  cast: Scroll[];
  stock: Scroll[];
  slots: Slot[];
  /** The effects of abilities and advisors. */
  innate: Effect[];
  horde: Horde<Estimate>;
  /** The rules that a result must hold under. */
  judgedUnder: Rules[];
  /** Those among them that give other figures; luck only judges them. */
  readings: Rules[];
  /** How far a sum of costs in doubles may be off. 0 unless the costs have very many digits. */
  costSlack: number;
}

export function removes(effect: Effect): boolean {
  return isRemovalType(effect.type);
}

/** A spell whose factor depends on who is alive when it is cast. */
export function isTimedWeakening({ effect }: Scroll): boolean {
  return multiplies(effect, 'quest') && effect.target !== null;
}

export function gearIn(slots: readonly Slot[]): Gear[] {
  return slots
    .flat()
    .filter((gear) => gear !== null)
    .sort((a, b) => a.position - b.position);
}

export function prepare({ fight, stock, slots, underEveryReading }: Question): Problem {
  const spells = [...fight.spells, ...stock.map(({ spell }) => spell)];
  const places = Math.max(0, ...spells.map(({ cost }) => exact.of(cost).decimalPlaces()));
  const scrollOf = (spell: Spell, least: number, most: number): Scroll => {
    const effect = spellEffect(estimates, spell);
    const cost = BigInt(exact.of(spell.cost).toFixed(places).replace('.', ''));
    return { spell, effect, phase: phaseOf(effect), cost, least, most };
  };
  const horde = Horde.of(estimates, fight.groups);
  // Counts only fall, so a spell that removes nobody now never will.
  const mayMatter = ({ effect, least, most }: Scroll): boolean =>
    least > 0 ||
    (most > 0 &&
      (!removes(effect) ||
        horde.without(effect).counts.some((count, index) => count !== horde.counts[index])));
  const cast = fight.spells.map((spell) => scrollOf(spell, 1, 1));
  const scrolls = stock.map(({ spell, least, most }) => scrollOf(spell, least, most)).filter(mayMatter);
  const total = [...cast, ...scrolls].reduce((sum, { cost, most }) => sum + Number(cost) * most, 0);
  const judgedUnder = underEveryReading ? everyReading(fight.rules) : [fight.rules];
  return {
    fight,
    cast,
    stock: scrolls,
    slots: slots.map((slot) =>
      slot.map(
        (item) =>
          item && { item, position: fight.items.indexOf(item), effects: itemEffects(estimates, item) },
      ),
    ),
    innate: passiveEffects(estimates, { ...fight, items: [] }),
    horde,
    judgedUnder,
    readings: judgedUnder.filter(({ luck }) => luck === fight.rules.luck),
    costSlack: Number.isSafeInteger(total) ? 0 : total * 1e-12,
  };
}
