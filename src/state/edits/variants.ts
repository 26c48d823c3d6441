import type { Loadout } from '../../core/fight.ts';
import { findRow, type Plan, timesIn, type Variant } from '../../core/plan.ts';
import { sharesSlot } from '../../core/targets.ts';
import { copyOf, freshName, moveElement, removeWhere, setOptional } from './rows.ts';

/** The variant in the draft. A quest's implied variant enters the plan here. */
export function variantIn(plan: Plan, variant: Variant): Variant {
  const found = findRow(plan.variants, variant.id);
  if (found) return found;
  const added = copyOf(variant);
  if (findRow(plan.quests, variant.quest)) plan.variants.push(added);
  return added;
}

export function addVariant(plan: Plan, variant: Variant): void {
  const siblings = plan.variants.filter(({ quest }) => quest === variant.quest);
  variantIn(plan, { ...variant, name: freshName(variant.name, siblings) });
}

/**
 * Adds a variant that a search found, unless the quest has its like, and gives the id.
 * It replaces a lone variant that was never named or given a spell.
 */
export function adoptVariant(plan: Plan, variant: Variant): string {
  const siblings = plan.variants.filter(({ quest }) => quest === variant.quest);
  const keyOf = ({ spells, items }: Loadout): string => JSON.stringify([spells, items.toSorted()]);
  const like = siblings.find((sibling) => keyOf(sibling) === keyOf(variant));
  if (like) return like.id;
  const [lone] = siblings;
  if (lone && siblings.length === 1 && !lone.name && !lone.note && lone.spells.length === 0)
    return Object.assign(lone, copyOf(variant), { id: lone.id }).id;
  addVariant(plan, variant);
  return variant.id;
}

export function setChosen(plan: Plan, questId: string, variantId: string | undefined): void {
  const quest = findRow(plan.quests, questId);
  if (quest) setOptional(quest, 'chosen', variantId);
}

export function markCast(variant: Variant, count: number): void {
  setOptional(variant, 'alreadyCast', count || undefined);
}

export function removeCasts(variant: Variant, isRemoved: (id: string, place: number) => boolean): boolean {
  const stillCast = variant.spells
    .slice(0, variant.alreadyCast ?? 0)
    .filter((id, place) => !isRemoved(id, place)).length;
  markCast(variant, stillCast);
  return removeWhere(variant.spells, isRemoved);
}

export function addCast(plan: Plan, variant: Variant, spellId: string): void {
  if (timesIn(variant.spells, spellId) < (findRow(plan.spells, spellId)?.maxPerFight ?? 0))
    variant.spells.push(spellId);
}

/** Spells that are cast already keep their places. */
export function moveCast(variant: Variant, from: number, to: number): void {
  if (Math.min(from, to) >= (variant.alreadyCast ?? 0)) moveElement(variant.spells, from, to);
}

/** Putting an item on takes off what held its slot. */
export function setWorn(plan: Plan, variant: Variant, itemId: string, isWorn: boolean): void {
  const item = findRow(plan.items, itemId);
  if (!item || variant.items.includes(itemId) === isWorn) return;
  removeWhere(variant.items, (id) => id === itemId || (isWorn && sharesSlot(findRow(plan.items, id)!, item)));
  if (isWorn) variant.items.push(itemId);
}

export function setLoadout(variant: Variant, { spells, items }: Loadout): void {
  variant.spells = [...spells];
  variant.items = [...items];
}

/** Moves it past the next variant of the same quest. */
export function moveVariant(plan: Plan, { id, quest }: Variant, step: -1 | 1): void {
  const places = plan.variants.flatMap((variant, place) => (variant.quest === quest ? [place] : []));
  const own = places.findIndex((place) => plan.variants[place]!.id === id);
  moveElement(plan.variants, places[own] ?? -1, places[own + step] ?? -1);
}
