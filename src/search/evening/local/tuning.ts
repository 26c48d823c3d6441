// Greedy steps that improve one quest's margin at no cost: a better order, and better gear.
import { MAX_WORN } from '../../../core/plan.ts';
import { sharesSlot } from '../../../core/targets.ts';
import type { Term, Wearable } from './arsenal.ts';
import type { Gauge, Trial } from './gauge.ts';
import { outfitOf } from './outfit.ts';

/** A smaller gain may be a rounding error. */
const NOISE = 1e-12;

function better(trial: Trial, other: Trial): Trial {
  return other.margin > trial.margin + NOISE ? other : trial;
}

/** Whether it can matter which of two spells is cast first. */
function interact(a: Term, b: Term): boolean {
  if (a.phase !== b.phase || a === b) return false;
  if (a.role === 'removal') return b.role === 'removal';
  return a.phase === 'mixed' && a.role !== b.role;
}

/** Points go first, for percentages to multiply them. Removals keep the plan's order, so that few orders are cached. */
export function withScroll(scrolls: readonly Term[], term: Term): Term[] {
  if (term.role === 'points') return [term, ...scrolls];
  const later =
    term.role === 'removal'
      ? scrolls.findIndex((each) => interact(term, each) && each.spell > term.spell)
      : -1;
  return later < 0 ? [...scrolls, term] : scrolls.toSpliced(later, 0, term);
}

/** Moves one scroll to its best place. Of equal places, it keeps its own. */
export function withBestPlace(gauge: Gauge, trial: Trial, place: number): Trial {
  const { scrolls, outfit } = trial;
  const term = scrolls[place]!;
  let best = trial;
  for (let other = 0; other < scrolls.length; other++) {
    // A percentage with no downside is never better before points.
    const isHopeless = other < place ? term.isAdditive : scrolls[other]!.isAdditive;
    if (interact(term, scrolls[other]!) && !isHopeless)
      best = better(best, gauge.measure(scrolls.toSpliced(place, 1).toSpliced(other, 0, term), outfit));
  }
  return best;
}

/** Never less than an item's true gain, but for its removals: a point is worth less the more the hero has. */
function roughWorth(gauge: Gauge, trial: Trial, { attack, defence, percentages }: Wearable): number {
  const { outfit, lacksReach } = trial;
  let worth = attack / (outfit.attack || 1) + (lacksReach ? 0 : defence / (outfit.defence || 1));
  for (const term of percentages) worth += gauge.gainOf(term, trial);
  return worth;
}

/** What may have to come off for the item to go on. Null is nothing. */
function rivalsOf(
  { item }: Wearable,
  { items }: Trial['outfit'],
  worthOf: (item: Wearable) => number,
): (Wearable | null)[] {
  const inSlot = items.find((worn) => sharesSlot(worn.item, item));
  if (inSlot || items.length < MAX_WORN) return [inSlot ?? null];
  const plain = items.filter(({ removals }) => removals.length === 0).sort((a, b) => worthOf(a) - worthOf(b));
  return [...plain.slice(0, 1), ...items.filter(({ removals }) => removals.length > 0)];
}

function withBetterGear(gauge: Gauge, start: Trial): Trial {
  const { arsenal } = gauge;
  const worths = arsenal.items.map((item) => roughWorth(gauge, start, item));
  const worthOf = (item: Wearable | null): number => (item ? worths[item.position]! : 0);
  const changed = ({ scrolls, outfit }: Trial, off: Wearable | null, on: Wearable[]): Trial =>
    gauge.measure(scrolls, outfitOf(arsenal, [...outfit.items.filter((item) => item !== off), ...on]));
  let best = start;
  for (const item of arsenal.items) {
    const trial = best;
    const isUnsure = item.removals.length > 0;
    if (trial.outfit.items.includes(item)) {
      if (isUnsure || worthOf(item) <= 0) best = better(changed(trial, item, []), trial);
    } else if (isUnsure || worthOf(item) > 0) {
      for (const rival of rivalsOf(item, trial.outfit, worthOf))
        if (isUnsure || worthOf(item) > worthOf(rival)) best = better(best, changed(trial, rival, [item]));
    }
  }
  return best;
}

export function retuned(gauge: Gauge, { scrolls, outfit }: Trial): Trial {
  let trial = withBetterGear(gauge, gauge.measure(scrolls, outfit));
  for (let place = 0; place < scrolls.length; place++) trial = withBestPlace(gauge, trial, place);
  return trial;
}
