// A selection is a node of the search tree. It says which of the spells and items that remove monsters take part.
import {
  copiesOf,
  type EstimatedEffect,
  type Gear,
  gearIn,
  type SearchProblem,
  removes,
  type Scroll,
  type Slot,
} from './problem.ts';

/** An undecided spell still has a range of copies, and an undecided slot several options. */
export interface Selection {
  scrolls: readonly { scroll: Scroll; least: number; most: number }[];
  slots: readonly Slot[];
}

export function hasRemoval(gear: Gear | null): boolean {
  return gear?.effects.some(removes) ?? false;
}

export function isUndecided(slot: Slot): boolean {
  return slot.length > 1 && slot.some(hasRemoval);
}

/** The spells that change the most are decided first, since the bounds are loosest while those are open. */
export function rootSelection({ stock, slots, horde }: SearchProblem): Selection {
  const weight = ({ effect }: Scroll): number => {
    const { attack, defence } = horde.without(effect).totals;
    return -attack.value * defence.value;
  };
  const scrolls = stock
    .filter(({ effect }) => removes(effect))
    .map((scroll) => ({ scroll, least: scroll.least, most: scroll.most, weight: weight(scroll) }));
  return { scrolls: scrolls.sort((a, b) => b.weight - a.weight || 0), slots };
}

/** The children for the next decision, which together hold every loadout of the selection. A leaf has none. */
export function childrenOf(selection: Selection): Selection[] {
  const { scrolls, slots } = selection;
  const index = scrolls.findIndex(({ least, most }) => least < most);
  if (index >= 0) {
    const { scroll, least, most } = scrolls[index]!;
    return Array.from({ length: most - least + 1 }, (_, more) => ({
      slots,
      scrolls: scrolls.with(index, { scroll, least: least + more, most: least + more }),
    }));
  }
  const place = slots.findIndex(isUndecided);
  if (place < 0) return [];
  const harmless = slots[place]!.filter((gear) => !hasRemoval(gear));
  const ways = [
    ...(harmless.length > 0 ? [harmless] : []),
    ...slots[place]!.filter(hasRemoval).map((gear) => [gear]),
  ];
  return ways.map((slot) => ({ scrolls, slots: slots.with(place, slot) }));
}

/** The removals that take part whatever is decided next, and those that still may. */
export function removalsIn({ scrolls, slots }: Selection): Record<'certain' | 'possible', EstimatedEffect[]> {
  const worn = (some: readonly Slot[]): EstimatedEffect[] =>
    gearIn(some).flatMap(({ effects }) => effects.filter(removes));
  return {
    certain: [
      ...worn(slots.filter((slot) => slot.length === 1 && hasRemoval(slot[0]!))),
      ...scrolls.flatMap(({ scroll, least }) => copiesOf(scroll.effect, least)),
    ],
    possible: [
      ...worn(slots.filter(isUndecided)),
      ...scrolls.flatMap(({ scroll, least, most }) => copiesOf(scroll.effect, most - least)),
    ],
  };
}
