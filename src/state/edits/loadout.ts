// Edits of what a variant casts and wears. They take and give its spells as its column shows them.
import { dequal } from 'dequal/lite';
import { carriedOn, castOn, coveredBy } from '../../core/casts.ts';
import { fightOf, type Loadout } from '../../core/fight.ts';
import { findRow, type Plan, rowById, timesIn, type Variant } from '../../core/plan.ts';
import { safetyOf } from '../../core/safety.ts';
import { sharesSlot } from '../../core/targets.ts';
import { checkLength, LIMITS } from '../../io/limits.ts';
import { fail, snippet } from '../../io/problem.ts';
import { bestPlace } from '../../advice/best-place.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { assign, defineEdit, findPlace, moveElement, removeWhere, rowIn, snapshot } from './draft.ts';
import type { Edit, Report } from './edit.ts';
import {
  checkOwned,
  checkThings,
  checkUnchanged,
  makeOwn,
  release,
  spellsShown,
  variantAt,
} from './variants.ts';

function beginsWith(spells: readonly string[], cast: readonly string[]): boolean {
  return cast.every((id, place) => spells[place] === id);
}

/** The stored order for a column that is to show `shown`. Its own cast spells keep their places, for when they are unticked. */
function storedOrder(own: readonly string[], cast: readonly string[], shown: readonly string[]): string[] {
  const rest = shown.slice(cast.length);
  const covered = coveredBy(cast, own);
  const stored = [...own.flatMap((id, place) => (covered[place] ? id : (rest.shift() ?? []))), ...rest];
  return dequal(carriedOn(cast, stored), shown) ? stored : [...shown];
}

/** The view stays on the column, even if the edit makes another one the recommended. */
function editLoadout(
  seen: ShownVariant,
  change: (plan: Plan, variant: Variant, report: Report) => void,
): Edit {
  return defineEdit((plan, report) => {
    if (findPlace(plan.variants, seen.id) === undefined) report.remarks.push({ code: 'recommended-chosen' });
    change(plan, variantAt(plan, seen), report);
    makeOwn(plan, seen);
    report.shown = { questId: seen.quest, variantId: seen.id };
  });
}

/** `change` rearranges the spells in place. It is refused if it moves one that is cast already. */
function editSpells(
  seen: ShownVariant,
  change: (spells: string[], plan: Plan, variant: Variant) => void,
): Edit {
  return defineEdit((plan, report) => {
    const now = snapshot(plan);
    const own = findRow(now.variants, seen.id) ?? seen;
    const [cast, before] = [castOn(now, seen.quest), spellsShown(now, own)];
    const spells = [...before];
    change(spells, now, own);
    // Recommended is not chosen by an edit that changes nothing.
    if (dequal(spells, before)) return;
    checkLength(spells, LIMITS.casts);
    if (!beginsWith(spells, cast)) fail('already-cast');
    editLoadout(seen, (_, variant) => (variant.spells = storedOrder(own.spells, cast, spells))).run(
      plan,
      report,
    );
  });
}

/** It goes where it does the most, which is the place that its gain was promised for. */
function insert(spells: string[], plan: Plan, variant: Variant, spellId: string): void {
  const { name, maxPerFight } = rowIn(plan.spells, spellId);
  if (timesIn(spells, spellId) >= maxPerFight)
    fail('cast-too-often', { name: snippet(name), max: maxPerFight });
  const fight = fightOf(plan, { ...variant, spells });
  spells.splice(
    bestPlace(fight, rowById(plan.spells, spellId), castOn(plan, variant.quest).length, safetyOf(plan)),
    0,
    spellId,
  );
}

export function addCast(seen: ShownVariant, spellId: string): Edit {
  return editSpells(seen, (spells, plan, variant) => insert(spells, plan, variant, spellId));
}

/** Casts the spell once if it is not cast yet, or takes out all its casts. */
export function setCast(seen: ShownVariant, spellId: string, isCast: boolean): Edit {
  return editSpells(seen, (spells, plan, variant) => {
    if (!isCast) removeWhere(spells, (id) => id === spellId);
    else if (!spells.includes(spellId)) insert(spells, plan, variant, spellId);
  });
}

/**
 * The shown spells with some of them put at the given places, from 1. The others keep their order.
 * Throws InputError if a spell that is cast already would move.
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
  return beginsWith(spells, castOn(plan, variant.quest)) ? spells : fail('already-cast');
}

export function removeCast(seen: ShownVariant, place: number): Edit {
  return editSpells(seen, (spells, plan, variant) => {
    checkUnchanged(plan, variant, seen);
    spells.splice(place, 1);
  });
}

/** Spells that are cast already keep their places. */
export function moveCast(seen: ShownVariant, from: number, to: number): Edit {
  return editSpells(seen, (spells, plan, variant) => {
    checkUnchanged(plan, variant, seen);
    if (Math.min(from, to) >= castOn(plan, seen.quest).length) moveElement(spells, from, to);
  });
}

/** Takes another order, or other spells. */
export function setSpells(seen: ShownVariant, taken: readonly string[]): Edit {
  return editSpells(seen, (spells, plan, variant) => {
    checkUnchanged(plan, variant, seen);
    checkThings(plan, { spells: [...taken] });
    spells.splice(0, spells.length, ...taken);
  });
}

export function setItems(seen: ShownVariant, items: Loadout['items']): Edit {
  return editLoadout(seen, (plan, variant) => {
    checkUnchanged(plan, variant, seen);
    checkThings(plan, { items });
    variant.items = [...items];
  });
}

/** Says how many of the column's first spells are cast in the game. A tick chooses the column, and unticking it takes that choice back. */
export function markCast(seen: ShownVariant, count: number): Edit {
  return defineEdit((plan, { remarks }) => {
    const quest = rowIn(plan.quests, seen.quest);
    const [before, cast] = [snapshot(quest.cast) ?? [], seen.spells.slice(0, count)];
    if (!beginsWith(seen.spells, before)) fail('changed');
    if (count > before.length) {
      checkOwned(snapshot(plan), { quest: quest.id, spells: cast });
      if (quest.chosen === undefined)
        quest.chosenByCast = {
          after: before.length,
          isAdded: findPlace(plan.variants, seen.id) === undefined,
        };
      else if (quest.chosen !== seen.id) fail('changed');
      checkUnchanged(plan, variantAt(plan, seen), seen);
      quest.chosen = seen.id;
      if (count > before.length + 1) remarks.push({ code: 'several-cast' });
    }
    assign(quest, { cast });
    if (count <= (quest.chosenByCast?.after ?? -1)) release(plan, quest);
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

export function setWorn(seen: ShownVariant, itemId: string, isWorn: boolean): Edit {
  return defineEdit((plan, report) => {
    const { items } = findRow(snapshot(plan.variants), seen.id) ?? seen;
    if (items.includes(itemId) === isWorn) return;
    editLoadout(seen, (_, variant) => wear(plan, variant, itemId, isWorn, report)).run(plan, report);
  });
}

/** In each of the player's own variants. */
export function setWornEverywhere(itemId: string, isWorn: boolean): Edit {
  return defineEdit((plan, report) => {
    for (const variant of plan.variants) wear(plan, variant, itemId, isWorn, report);
  });
}
