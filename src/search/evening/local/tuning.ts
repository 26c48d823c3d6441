// Greedy steps that improve one quest's margin at no cost: a better order, and better gear.
import { MAX_WORN } from '../../../core/plan.ts';
import { sharesSlot } from '../../../core/targets.ts';
import type { EffectEntry, ItemEntry } from './effect-table.ts';
import type { Evaluator, Evaluation } from './evaluator.ts';
import { outfitOf } from './outfit.ts';

/** A smaller gain may be a rounding error. */
const NOISE = 1e-12;

function better(current: Evaluation, other: Evaluation): Evaluation {
  return other.margin > current.margin + NOISE ? other : current;
}

/** Whether the order of two spells can matter. */
function interact(a: EffectEntry, b: EffectEntry): boolean {
  if (a.phase !== b.phase || a === b) return false;
  if (a.role === 'removal') return b.role === 'removal';
  return a.phase === 'mixed' && a.role !== b.role;
}

/** Points go first, for percentages to multiply them. Removals stay sorted, so that few orders are cached. */
export function withScroll(scrolls: readonly EffectEntry[], entry: EffectEntry): EffectEntry[] {
  if (entry.role === 'points') return [entry, ...scrolls];
  const later =
    entry.role === 'removal'
      ? scrolls.findIndex((each) => interact(entry, each) && each.spell > entry.spell)
      : -1;
  return later < 0 ? [...scrolls, entry] : scrolls.toSpliced(later, 0, entry);
}

/** Moves one scroll to its best place. The scroll stays where it is in a tie. */
export function withBestPlace(evaluator: Evaluator, current: Evaluation, place: number): Evaluation {
  const { scrolls, outfit } = current;
  const entry = scrolls[place]!;
  let best = current;
  for (let other = 0; other < scrolls.length; other++) {
    // A percentage with no downside is never better before points.
    const isHopeless = other < place ? entry.isAdditive : scrolls[other]!.isAdditive;
    if (interact(entry, scrolls[other]!) && !isHopeless)
      best = better(best, evaluator.evaluate(scrolls.toSpliced(place, 1).toSpliced(other, 0, entry), outfit));
  }
  return best;
}

/** An upper bound on an item's gain, apart from its removals, since a point is worth less the more the hero has. */
function mostGain(evaluator: Evaluator, current: Evaluation, item: ItemEntry): number {
  const { outfit, lacksReach } = current;
  let gain = item.attack / (outfit.attack || 1) + (lacksReach ? 0 : item.defence / (outfit.defence || 1));
  for (const entry of item.percentages) gain += evaluator.gainOf(entry, current);
  return gain;
}

/** The worn items that this item could replace. Null means that nothing has to come off. */
function rivalsOf(
  { item }: ItemEntry,
  { items }: Evaluation['outfit'],
  gainOf: (item: ItemEntry) => number,
): (ItemEntry | null)[] {
  const inSlot = items.find((worn) => sharesSlot(worn.item, item));
  if (inSlot || items.length < MAX_WORN) return [inSlot ?? null];
  const plain = items.filter(({ removals }) => removals.length === 0).sort((a, b) => gainOf(a) - gainOf(b));
  return [...plain.slice(0, 1), ...items.filter(({ removals }) => removals.length > 0)];
}

function withBetterGear(evaluator: Evaluator, start: Evaluation): Evaluation {
  const { table } = evaluator;
  const gains = table.items.map((item) => mostGain(evaluator, start, item));
  const gainOf = (item: ItemEntry | null): number => (item ? gains[item.position]! : 0);
  const changed = ({ scrolls, outfit }: Evaluation, off: ItemEntry | null, on: ItemEntry[]): Evaluation =>
    evaluator.evaluate(scrolls, outfitOf(table, [...outfit.items.filter((item) => item !== off), ...on]));
  let best = start;
  for (const item of table.items) {
    const current = best;
    const removes = item.removals.length > 0;
    if (current.outfit.items.includes(item)) {
      if (removes || gainOf(item) <= 0) best = better(changed(current, item, []), current);
    } else if (removes || gainOf(item) > 0) {
      for (const rival of rivalsOf(item, current.outfit, gainOf))
        if (removes || gainOf(item) > gainOf(rival)) best = better(best, changed(current, rival, [item]));
    }
  }
  return best;
}

export function retuned(evaluator: Evaluator, { scrolls, outfit }: Evaluation): Evaluation {
  let current = withBetterGear(evaluator, evaluator.evaluate(scrolls, outfit));
  for (let place = 0; place < scrolls.length; place++) current = withBestPlace(evaluator, current, place);
  return current;
}
