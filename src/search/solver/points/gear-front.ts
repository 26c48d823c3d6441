// The undominated ways to fill the slots in which some item gives points, or all slots if not all can be filled.
// A point is worth less the more the hero has, so points and percentages cannot be weighed slot by slot. But they
// can be weighed over the whole interval that the rest of his stat may lie in, and that leaves few ways open.
import { add } from '../../../core/factors.ts';
import { eachStat, type Stat, type Stats, STATS } from '../../../core/plan.ts';
import { type Estimate, estimates } from '../estimate.ts';
import { type Dominance, join, type Label, undominated } from '../label.ts';
import type { FightModel } from '../problem.ts';
import { type Interval, isAhead, leastQuotient } from './curve.ts';
import type { Sequence } from './sequences.ts';

export interface GearLabel {
  label: Label;
  points: Stats<Estimate>;
  worn: number;
}

/** The range of the hero's points from all but the gear being compared. It is null where a stat may fall to 0. */
type Ranges = Stats<Interval> | null;

function intervalOf(values: readonly number[]): Interval {
  return {
    low: values.reduce((a, b) => Math.min(a, b), Infinity),
    high: values.reduce((a, b) => Math.max(a, b), -Infinity),
  };
}

/** A sequence makes `x` into `slope × (x + offset / slope)`, so to the gear it is some points and a plain factor. */
export function pointsOfSequences(front: readonly Sequence[]): Stats<Interval> {
  return eachStat((stat) =>
    intervalOf(
      front.flatMap(({ curves }) => curves.map((each) => each[stat].offset.value / each[stat].slope.value)),
    ),
  );
}

function addSlots(others: Ranges, slots: readonly (readonly GearLabel[])[], sign: 1 | -1 = 1): Ranges {
  if (!others) return null;
  return eachStat((stat) => {
    let { low, high } = others[stat];
    for (const slot of slots) {
      const own = intervalOf(slot.map(({ points }) => points[stat].value));
      low += sign * own.low;
      high += sign * own.high;
    }
    return { low, high };
  });
}

/**
 * An outfit is as good as another if it is ahead wherever in `others` the rest of the points lie, or has no less of
 * anything. It must also leave as much room for the items of `otherSlots` more slots.
 */
function gearDominance(
  { axes, mostItems }: FightModel,
  others: Ranges,
  otherSlots: number,
): Dominance<GearLabel> {
  function leastLead(a: GearLabel, b: GearLabel): number {
    if (!others) return NaN;
    const lead = (stat: Stat): number =>
      leastQuotient(1, a.points[stat].value, 1, b.points[stat].value, others[stat]);
    const [attack, defence] = [lead('attack'), lead('defence')];
    let least = Infinity;
    for (let axis = 0; axis < axes.all; axis++) {
      const ofGain = Math.exp(a.label.gain.logs[axis]! - b.label.gain.logs[axis]!);
      least = Math.min(least, ofGain * attack * (axis < axes.ratios ? defence : 1));
    }
    return least;
  }
  const hasAsManyPoints = (a: GearLabel, b: GearLabel): boolean =>
    STATS.every((stat) => estimates.compare(a.points[stat], b.points[stat]) >= 0);
  const logStat = ({ points }: GearLabel, stat: Stat): number =>
    Math.log(points[stat].value + (others?.[stat].low ?? 1));
  return {
    labelOf: ({ label }) => label,
    isAsGood: (a, b) =>
      a.worn <= Math.max(b.worn, mostItems - otherSlots) &&
      (isAhead(leastLead(a, b)) ?? (hasAsManyPoints(a, b) && a.label.gain.dominates(b.label.gain))),
    merit: (each) => each.label.gain.logs[0]! + logStat(each, 'attack') + logStat(each, 'defence'),
  };
}

const hasItem = (slot: readonly GearLabel[]): boolean => slot.some(({ worn }) => worn > 0);
const mayBeEmpty = (slot: readonly GearLabel[]): boolean => slot.some(({ worn }) => worn === 0);

/**
 * Drops an item if there are as good ones in as many other slots as the hero has room for. That is safe because,
 * whatever he wears with the item, one of those slots is empty and its item can take the place.
 */
function withoutCrowdedOut(slots: GearLabel[][], all: Ranges, model: FightModel): GearLabel[][] {
  if (slots.filter(hasItem).length <= model.mostItems) return slots;
  const free = slots.filter(mayBeEmpty);
  const room = model.mostItems - (slots.length - free.length);
  const { isAsGood, merit } = gearDominance(model, all, 0);
  const items = free.flatMap((slot) => slot.filter(({ worn }) => worn > 0).map((item) => ({ item, slot })));
  const kept = new Map<GearLabel, GearLabel[]>();
  for (const { item, slot } of items.sort((a, b) => merit(b.item) - merit(a.item) || 0)) {
    model.budget.check();
    const better = new Set<GearLabel[]>();
    for (const [other, otherSlot] of kept)
      if (better.size < room && otherSlot !== slot && isAsGood(other, item)) better.add(otherSlot);
    if (better.size < room) kept.set(item, slot);
  }
  return slots.map((slot) =>
    mayBeEmpty(slot) ? slot.filter((item) => item.worn === 0 || kept.has(item)) : slot,
  );
}

/** Drops dominated items until none is left, since each drop narrows the interval for the other slots. */
function withoutDominatedItems(slots: GearLabel[][], fixed: Ranges, model: FightModel): GearLabel[][] {
  const all = addSlots(fixed, slots);
  const otherSlots = slots.filter(hasItem).length - 1;
  const fewer = withoutCrowdedOut(slots, all, model).map((slot) =>
    slot.length > 1
      ? undominated([...slot], gearDominance(model, addSlots(all, [slot], -1), otherSlots), model)
      : slot,
  );
  return fewer.flat().length < slots.flat().length ? withoutDominatedItems(fewer, fixed, model) : fewer;
}

/** `bare` holds the hero's own stats as its points. `ofSpells` is the range of points that the early spells can add. */
export function gearFront(
  bare: GearLabel,
  slots: GearLabel[][],
  ofSpells: Ranges,
  model: FightModel,
): GearLabel[] {
  const open = withoutDominatedItems(slots, addSlots(ofSpells, [[bare]]), model).sort(
    (a, b) => a.length - b.length,
  );
  let others = addSlots(ofSpells, open);
  let otherSlots = open.filter(hasItem).length;
  let front = [bare];
  for (const slot of open) {
    others = addSlots(others, [slot], -1);
    if (hasItem(slot)) otherSlots--;
    if (slot.length > 1) model.budget.check(front.length * slot.length);
    const longer = slot.flatMap((item) =>
      front
        .filter(({ worn }) => worn + item.worn <= model.mostItems)
        .map(({ label, points, worn }) => ({
          label: join(label, item.label),
          points: add(points, item.points),
          worn: worn + item.worn,
        })),
    );
    front = slot.length > 1 ? undominated(longer, gearDominance(model, others, otherSlots), model) : longer;
  }
  return front;
}
