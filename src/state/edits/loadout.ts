// Edits of what a variant casts and wears.
import { fightOf, type Loadout } from '../../core/fight.ts';
import { findRow, type Plan, rowById, timesIn, type Variant } from '../../core/plan.ts';
import { sharesSlot } from '../../core/targets.ts';
import { checkLength, LIMITS } from '../../io/limits.ts';
import { fail, snippet } from '../../io/problem.ts';
import { bestPlace } from '../../search/best-place.ts';
import { standingOf } from '../standing.ts';
import { carriedOn, castCount, shortagesFor } from '../stock.ts';
import { withoutCasts } from '../variants.ts';
import { assign, defineEdit, moveElement, placeIn, removeWhere, rowIn, snapshot } from './draft.ts';
import type { Edit, Report } from './edit.ts';
import { checkOwned, unchangedVariant, type VariantAddress, variantAt } from './variants.ts';

/** It goes where it does the most, which is the place that its gain was promised for. */
function cast(plan: Plan, variant: Variant, spellId: string): void {
  const { name, maxPerFight } = rowIn(plan.spells, spellId);
  if (timesIn(variant.spells, spellId) >= maxPerFight)
    fail('cast-too-often', { name: snippet(name), max: maxPerFight });
  checkLength([...variant.spells, spellId], LIMITS.casts);
  const [now, loadout] = [snapshot(plan), snapshot(variant)];
  const place = bestPlace(fightOf(now, loadout), rowById(now.spells, spellId), castCount(now, loadout));
  variant.spells.splice(place, 0, spellId);
}

function uncast(variant: Variant, isRemoved: (id: string, place: number) => boolean): void {
  const { spells, alreadyCast } = withoutCasts(snapshot(variant), isRemoved);
  variant.spells = [...spells];
  assign(variant, { alreadyCast });
}

export function addCast(address: VariantAddress, spellId: string): Edit {
  return defineEdit((plan) => cast(plan, variantAt(plan, address), spellId));
}

/** Casts the spell once if it is not cast yet, or takes out all its casts. */
export function setCast(address: VariantAddress, spellId: string, isCast: boolean): Edit {
  return defineEdit((plan) => {
    const variant = variantAt(plan, address);
    if (variant.spells.includes(spellId) === isCast) return;
    if (isCast) cast(plan, variant, spellId);
    else uncast(variant, (id) => id === spellId);
  });
}

/**
 * The variant's spells with some of them put at the given places, from 1. The others keep their order.
 * Throws InputError if a spell that is cast already would move. The plan must be immutable.
 */
export function castsPlaced(
  plan: Plan,
  variant: Variant,
  places: ReadonlyMap<string, readonly number[]>,
): string[] {
  const spells = variant.spells.filter((id) => !places.has(id));
  const casts = [...places].flatMap(([id, own]) => own.map((place) => ({ id, place })));
  let last = -1;
  for (const { id, place } of casts.sort((a, b) => a.place - b.place)) {
    last = Math.min(Math.max(place - 1, last + 1), spells.length);
    spells.splice(last, 0, id);
  }
  checkLength(spells, LIMITS.casts);
  const cast = variant.spells.slice(0, castCount(plan, variant));
  return cast.every((id, place) => spells[place] === id) ? spells : fail('already-cast');
}

export function removeCast(seen: Variant, place: number): Edit {
  return defineEdit((plan) => uncast(unchangedVariant(plan, seen), (_, each) => each === place));
}

/** Spells that are cast already keep their places. */
export function moveCast(seen: Variant, from: number, to: number): Edit {
  return defineEdit((plan) => {
    const variant = unchangedVariant(plan, seen);
    if (Math.min(from, to) >= castCount(snapshot(plan), variant)) moveElement(variant.spells, from, to);
  });
}

/** A quest is cast on only once, so no other variant stays marked, and none that is ruled out stays chosen. */
function mark(plan: Plan, variant: Variant, count: number, report: Report): void {
  checkOwned(snapshot(plan), { quest: variant.quest, spells: variant.spells.slice(0, count) });
  for (const each of plan.variants) if (each.quest === variant.quest) delete each.alreadyCast;
  if (count > 0) variant.alreadyCast = count;
  const [quest, marked] = [rowIn(plan.quests, variant.quest), snapshot(plan)];
  const chosen = findRow(marked.variants, quest.chosen);
  if (!chosen || !standingOf(marked, chosen).isTooLate) return;
  const isFree = shortagesFor(marked, rowById(marked.variants, variant.id)).length === 0;
  if (isFree) quest.chosen = variant.id;
  else delete quest.chosen;
  report.remarks.push({ code: isFree ? 'choice-moved' : 'choice-dropped' });
}

/** Says how many of the variant's first spells are cast in the game. */
export function markCast(seen: Variant, count: number): Edit {
  return defineEdit((plan, report) => mark(plan, unchangedVariant(plan, seen), count, report));
}

/** The same for a variant that carries on from another's beginning. It takes the order in which the spells were really cast. */
export function markCarriedOn(seen: Variant, count: number): Edit {
  return defineEdit((plan, report) => {
    const variant = unchangedVariant(plan, seen);
    variant.spells = carriedOn(snapshot(plan), variant);
    mark(plan, variant, count, report);
  });
}

/** Takes a search's spells, its gear, or both. */
export function setLoadout(seen: Variant, { spells, items }: Partial<Loadout>): Edit {
  return defineEdit((plan) => {
    const variant = unchangedVariant(plan, seen);
    for (const id of spells ?? []) placeIn(plan.spells, id);
    for (const id of items ?? []) placeIn(plan.items, id);
    if (spells) variant.spells = [...spells];
    if (items) variant.items = [...items];
  });
}

/** Putting an item on takes off what held its slot. */
function wear(plan: Plan, variant: Variant, itemId: string, isWorn: boolean, { remarks }: Report): void {
  const item = rowIn(plan.items, itemId);
  if (variant.items.includes(itemId) === isWorn) return;
  if (!isWorn) return removeWhere(variant.items, (id) => id === itemId);
  const displaced = variant.items.map((id) => rowIn(plan.items, id)).filter((worn) => sharesSlot(worn, item));
  removeWhere(variant.items, (id) => displaced.some((worn) => worn.id === id));
  for (const { name } of displaced) remarks.push({ code: 'item-taken-off', name });
  variant.items.push(itemId);
}

export function setWorn(address: VariantAddress, itemId: string, isWorn: boolean): Edit {
  return defineEdit((plan, report) => wear(plan, variantAt(plan, address), itemId, isWorn, report));
}

/** In every variant. `shown` is named, since it may be one that is only implied. */
export function setWornEverywhere(shown: VariantAddress | null, itemId: string, isWorn: boolean): Edit {
  return defineEdit((plan, report) => {
    if (shown) variantAt(plan, shown);
    for (const variant of plan.variants) wear(plan, variant, itemId, isWorn, report);
  });
}
