// Edits of a quest's variants. Those of what one casts and wears are in loadout.ts.
import { compareOdds } from '../../core/evaluate.ts';
import type { Plan, Variant } from '../../core/plan.ts';
import { fail, snippet } from '../../io/problem.ts';
import { freshName, newId } from '../ids.ts';
import { evaluationOf } from '../standing.ts';
import { castCount, castOn, shortagesFor, unownedIn } from '../stock.ts';
import { isImplied, isSameLoadout, variantsOf } from '../variants.ts';
import { append, assign, copyOf, defineEdit, moveElement, placeIn, rowIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';

export type VariantAddress = Pick<Variant, 'id' | 'quest'>;

function siblingsIn(plan: Plan, questId: string): Variant[] {
  placeIn(plan.quests, questId);
  return snapshot(plan.variants).filter(({ quest }) => quest === questId);
}

function storeImplied(plan: Plan, questId: string): void {
  if (siblingsIn(plan, questId).length === 0)
    append(plan.variants, copyOf(variantsOf({ variants: [] }, questId)[0]!));
}

/** A quest's implied variant enters the plan here. Any other that is missing has been deleted. */
export function variantAt(plan: Plan, address: VariantAddress): Variant {
  if (isImplied(address)) storeImplied(plan, address.quest);
  return rowIn(plan.variants, address.id);
}

/** For an edit that goes by the places of the spells as the player saw them. */
export function unchangedVariant(plan: Plan, seen: Variant): Variant {
  const variant = variantAt(plan, seen);
  return JSON.stringify(variant.spells) === JSON.stringify(seen.spells) ? variant : fail('changed');
}

function appendVariant(plan: Plan, fields: Omit<Variant, 'id'>): string {
  const id = newId();
  const name = freshName(fields.name, siblingsIn(plan, fields.quest));
  append(plan.variants, { ...copyOf(fields), id, name });
  return id;
}

/** Adds a variant beside the quest's others. */
export function addVariant(fields: Omit<Variant, 'id'>): Edit {
  return defineEdit((plan, report) => {
    storeImplied(plan, fields.quest);
    report.shown = { questId: fields.quest, variantId: appendVariant(plan, fields) };
  });
}

/** Throws InputError if the casts need scrolls that are not free. The plan must be immutable. */
export function checkFree(plan: Plan, variant: Pick<Variant, 'quest' | 'spells'>): void {
  const names = shortagesFor(plan, variant).map(({ spell }) => snippet(spell.name));
  if (names.length > 0) fail('not-free', { names: names.join(', ') });
}

/** A scroll that the player does not have cannot be cast, or spent in a fight. */
export function checkOwned(plan: Plan, variant: Pick<Variant, 'quest' | 'spells'>): void {
  const names = unownedIn(plan, variant).map(({ name }) => snippet(name));
  if (names.length > 0) fail('not-owned', { names: names.join(', ') });
}

function choose(plan: Plan, address: VariantAddress): void {
  const variant = variantAt(plan, address);
  checkFree(snapshot(plan), variant);
  rowIn(plan.quests, address.quest).chosen = variant.id;
}

function isBetter(plan: Plan, own: Variant, found: Omit<Variant, 'id'>): boolean {
  const [ours, theirs] = [own, { ...found, id: '' }].map((each) => evaluationOf(plan, each).answer);
  return Boolean(ours && (!theirs || compareOdds(ours, theirs) > 0));
}

function adopt(plan: Plan, found: Omit<Variant, 'id'>): string {
  // The search ran on an earlier plan. Without one of these, its answer would be another.
  for (const id of found.spells) placeIn(plan.spells, id);
  for (const id of found.items) placeIn(plan.items, id);
  const siblings = siblingsIn(plan, found.quest);
  const like = siblings.find((sibling) => isSameLoadout(sibling, found));
  if (like) return like.id;
  const [lone] = siblings;
  const isUnused = lone && siblings.length === 1 && !lone.name && !lone.note && lone.spells.length === 0;
  if (!isUnused || isBetter(snapshot(plan), lone, found)) return appendVariant(plan, found);
  Object.assign(rowIn(plan.variants, lone.id), copyOf(found));
  return lone.id;
}

/**
 * Adds a variant that a search found, unless the quest has its like.
 * It replaces a lone variant that was never named or given a spell, unless that one is better.
 */
export function adoptVariant(
  found: Omit<Variant, 'id'>,
  { isChosen, isShown }: { isChosen: boolean; isShown: boolean },
): Edit {
  return defineEdit((plan, report) => {
    const id = adopt(plan, found);
    if (isChosen) choose(plan, { id, quest: found.quest });
    if (isShown) report.shown = { questId: found.quest, variantId: id };
  });
}

export function changeVariant(
  address: VariantAddress,
  fields: Partial<Pick<Variant, 'name' | 'note'>>,
): Edit {
  return defineEdit((plan) => assign<Variant>(variantAt(plan, address), fields));
}

/** Reserves the variant's scrolls for its quest, if they are free. */
export function chooseVariant(address: VariantAddress): Edit {
  return defineEdit((plan) => {
    choose(plan, address);
  });
}

export function clearChoice(questId: string): Edit {
  return defineEdit((plan) => assign(rowIn(plan.quests, questId), { chosen: undefined }));
}

/** What is cast on the quest stays cast: a variant that begins with those spells takes over the ticks, or this one stays. */
export function removeVariant({ id, quest }: VariantAddress): Edit {
  return defineEdit((plan) => {
    const before = snapshot(plan);
    const [{ alreadyCast }] = plan.variants.splice(placeIn(plan.variants, id), 1) as [Variant];
    const heir =
      alreadyCast && siblingsIn(plan, quest).find((each) => castCount(before, each) >= alreadyCast);
    if (heir) rowIn(plan.variants, heir.id).alreadyCast = Math.max(alreadyCast, heir.alreadyCast ?? 0);
    if (castOn(snapshot(plan), quest).length < castOn(before, quest).length) fail('holds-casts');
  });
}

export function setBaseline(address: VariantAddress): Edit {
  return defineEdit((plan) =>
    assign(rowIn(plan.quests, address.quest), { baseline: variantAt(plan, address).id }),
  );
}

/** Moves it past the next variant of the same quest. */
export function moveVariant({ id, quest }: VariantAddress, step: -1 | 1): Edit {
  return defineEdit((plan) => {
    const own = placeIn(plan.variants, id);
    const places = siblingsIn(plan, quest).map((sibling) => placeIn(plan.variants, sibling.id));
    moveElement(plan.variants, own, places[places.indexOf(own) + step] ?? -1);
  });
}
