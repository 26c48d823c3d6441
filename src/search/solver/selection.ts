import { type Gear, type Problem, removes, type Scroll, type Slot } from './problem.ts';

/** Which removing spells and items take part. What is not decided yet still has a range. */
export interface Selection {
  scrolls: readonly { scroll: Scroll; least: number; most: number }[];
  slots: readonly Slot[];
}

export function hasRemoval(gear: Gear | null): boolean {
  return gear?.effects.some(removes) ?? false;
}

export function openSelection({ stock, slots }: Problem): Selection {
  const scrolls = stock
    .filter(({ effect }) => removes(effect))
    .map((scroll) => ({ scroll, least: scroll.least, most: scroll.most }));
  // Kills on cast are decided first: they change the most, for weakenings too.
  return {
    scrolls: scrolls.sort(
      (a, b) => Number(b.scroll.phase === 'casting') - Number(a.scroll.phase === 'casting'),
    ),
    slots,
  };
}

function slotAlternatives(slot: Slot): Slot[] {
  const harmless = slot.filter((gear) => !hasRemoval(gear));
  return [...(harmless.length > 0 ? [harmless] : []), ...slot.filter(hasRemoval).map((gear) => [gear])];
}

/** For each open question in `open`, the ways to answer it in `selection`, the smallest first. */
export function* decisions(open: Selection, selection: Selection = open): Generator<Selection[]> {
  for (const [index, { scroll, least, most }] of open.scrolls.entries()) {
    if (least === most) continue;
    const copies = Array.from({ length: most - least + 1 }, (_, more) => least + more);
    yield copies.map((times) => ({
      ...selection,
      scrolls: selection.scrolls.with(index, { scroll, least: times, most: times }),
    }));
  }
  for (const [index, slot] of open.slots.entries()) {
    if (slot.length === 1 || !slot.some(hasRemoval)) continue;
    yield slotAlternatives(slot).map((each) => ({ ...selection, slots: selection.slots.with(index, each) }));
  }
}

/** Answers every open question with its first or its last answer. */
export function extremeOf(open: Selection, end: 0 | -1): Selection {
  let selection = open;
  for (;;) {
    const [ways] = decisions(selection);
    if (!ways) return selection;
    selection = ways.at(end)!;
  }
}
