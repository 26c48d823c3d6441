// Edits of a quest's variants. Those of what one casts and wears are in loadout.ts.
import { dequal } from 'dequal/lite';
import { carriedOn } from '../../core/casts.ts';
import type { Loadout } from '../../core/fight.ts';
import type { Plan, Quest, Variant } from '../../core/plan.ts';
import { fail, snippet } from '../../io/problem.ts';
import { stockOf } from '../../planner/stock.ts';
import { freshName, newId } from '../ids.ts';
import { isSameLoadout, plainVariant, type ShownVariant, variantsOf } from '../../planner/variants.ts';
import {
  append,
  assign,
  defineEdit,
  findPlace,
  moveElement,
  placeIn,
  removeWhere,
  rowIn,
  snapshot,
} from './draft.ts';
import type { Edit } from './edit.ts';

export type VariantAddress = Pick<Variant, 'id' | 'quest'>;

function siblingsIn(plan: Plan, questId: string): Variant[] {
  placeIn(plan.quests, questId);
  return variantsOf(snapshot(plan), questId);
}

/** A loadout may have been found for an earlier plan. Without one of its things, it would be another. */
export function checkThings(plan: Plan, { spells = [], items = [] }: Partial<Loadout>): void {
  for (const id of spells) placeIn(plan.spells, id);
  for (const id of items) placeIn(plan.items, id);
}

/** Recommended enters the plan here, as the quest's chosen variant. Any other that is missing has been deleted. */
export function variantAt(plan: Plan, seen: ShownVariant): Variant {
  if (seen.recommended && findPlace(plan.variants, seen.id) === undefined) {
    checkThings(plan, seen);
    const [quest, [first]] = [rowIn(plan.quests, seen.quest), siblingsIn(plan, seen.quest)];
    append(plan.variants, plainVariant(seen));
    quest.chosen = seen.id;
    // The column keeps its place in front, and the others keep their baseline.
    if (first) {
      moveElement(plan.variants, plan.variants.length - 1, placeIn(plan.variants, first.id));
      quest.baseline ??= first.id;
    }
  }
  return rowIn(plan.variants, seen.id);
}

/** A draft's variant as its column shows it. */
export function spellsShown(plan: Plan, { quest, spells }: Variant): string[] {
  return carriedOn(snapshot(rowIn(plan.quests, quest).cast) ?? [], snapshot(spells));
}

/** For an edit that goes by the places of the spells as the player saw them. */
export function checkUnchanged(plan: Plan, variant: Variant, seen: Variant): void {
  if (!dequal(spellsShown(plan, variant), seen.spells)) fail('changed');
}

function appendVariant(plan: Plan, fields: Omit<Variant, 'id'>): string {
  const id = newId();
  const name = freshName(fields.name, siblingsIn(plan, fields.quest));
  append(plan.variants, plainVariant({ ...fields, id, name }));
  return id;
}

/** Adds a variant beside the quest's others. */
export function addVariant(fields: Omit<Variant, 'id'>): Edit {
  return defineEdit((plan, report) => {
    checkThings(plan, fields);
    report.shown = { questId: fields.quest, variantId: appendVariant(plan, fields) };
  });
}

/** Throws InputError if the casts need scrolls that are not free. The plan must be immutable. */
export function checkFree(plan: Plan, variant: Pick<Variant, 'quest' | 'spells'>): void {
  const names = stockOf(plan)
    .shortagesFor(variant)
    .map(({ spell }) => snippet(spell.name));
  if (names.length > 0) fail('not-free', { names: names.join(', ') });
}

/** A scroll that the player does not have cannot be cast, or spent in a fight. */
export function checkOwned(plan: Plan, variant: Pick<Variant, 'quest' | 'spells'>): void {
  const names = stockOf(plan)
    .unownedIn(variant)
    .map(({ name }) => snippet(name));
  if (names.length > 0) fail('not-owned', { names: names.join(', ') });
}

/** Lets go of the quest's choice. A variant that only a ticked cast had added goes with it. */
export function release(plan: Plan, quest: Quest): void {
  if (quest.chosenByCast?.isAdded) {
    removeWhere(plan.variants, ({ id }) => id === quest.chosen);
    if (quest.baseline === plan.variants.find((each) => each.quest === quest.id)?.id) delete quest.baseline;
  }
  assign(quest, { chosen: undefined, chosenByCast: undefined });
}

/** The player has made the variant his own, so unticking its casts leaves it chosen. */
export function makeOwn(plan: Plan, { id, quest: questId }: VariantAddress): void {
  const quest = rowIn(plan.quests, questId);
  if (quest.chosen === id) delete quest.chosenByCast;
}

function choose(plan: Plan, variant: Variant): void {
  checkFree(snapshot(plan), { quest: variant.quest, spells: spellsShown(plan, variant) });
  const quest = rowIn(plan.quests, variant.quest);
  if (quest.chosen !== variant.id) release(plan, quest);
  assign(quest, { chosen: variant.id, chosenByCast: undefined });
}

/** Adds a variant that a search found, unless the quest has its like. */
export function adoptVariant(
  found: Omit<Variant, 'id'>,
  { isChosen, isShown }: { isChosen: boolean; isShown: boolean },
): Edit {
  return defineEdit((plan, report) => {
    checkThings(plan, found);
    const like = siblingsIn(plan, found.quest).find((sibling) => isSameLoadout(sibling, found));
    const id = like?.id ?? appendVariant(plan, found);
    if (isChosen) choose(plan, rowIn(plan.variants, id));
    if (isShown) report.shown = { questId: found.quest, variantId: id };
  });
}

export function changeVariant(
  address: VariantAddress,
  fields: Partial<Pick<Variant, 'name' | 'note'>>,
): Edit {
  return defineEdit((plan) => {
    assign<Variant>(rowIn(plan.variants, address.id), fields);
    makeOwn(plan, address);
  });
}

/** Reserves the variant's scrolls for its quest, if no other quest has them chosen or cast. */
export function chooseVariant(seen: ShownVariant): Edit {
  return defineEdit((plan) => choose(plan, variantAt(plan, seen)));
}

export function clearChoice(questId: string): Edit {
  return defineEdit((plan) => release(plan, rowIn(plan.quests, questId)));
}

export function setBaseline({ id, quest }: VariantAddress): Edit {
  return defineEdit((plan) => assign(rowIn(plan.quests, quest), { baseline: rowIn(plan.variants, id).id }));
}

/** Moves it past the next variant of the same quest. */
export function moveVariant({ id, quest }: VariantAddress, step: -1 | 1): Edit {
  return defineEdit((plan) => {
    const own = placeIn(plan.variants, id);
    const places = siblingsIn(plan, quest).map((sibling) => placeIn(plan.variants, sibling.id));
    moveElement(plan.variants, own, places[places.indexOf(own) + step] ?? -1);
  });
}
