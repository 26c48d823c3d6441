import type { Loadout } from '../core/fight.ts';
import type { Plan, Variant } from '../core/plan.ts';
import { newId } from './ids.ts';

const implied = new Map<string, Variant>();

/** A quest with no variant is fought bare. That variant enters the plan when it is first changed. */
export function variantsOf(plan: Pick<Plan, 'variants'>, questId: string): Variant[] {
  const own = plan.variants.filter(({ quest }) => quest === questId);
  if (own.length > 0) return own;
  if (!implied.has(questId))
    implied.set(questId, { id: newId(), name: '', quest: questId, spells: [], items: [] });
  return [implied.get(questId)!];
}

export function isSameLoadout(a: Loadout, b: Loadout): boolean {
  const keyOf = ({ spells, items }: Loadout): string => JSON.stringify([spells, items.toSorted()]);
  return keyOf(a) === keyOf(b);
}

const PAGE = 12;

/** The run of variants that is drawn together with the given one. */
export function pageOf(variants: readonly Variant[], shown: Variant): { first: number; end: number } {
  const first = Math.floor(Math.max(0, variants.indexOf(shown)) / PAGE) * PAGE;
  return { first, end: Math.min(first + PAGE, variants.length) };
}

export function isImplied({ id, quest }: Pick<Variant, 'id' | 'quest'>): boolean {
  return implied.get(quest)?.id === id;
}

/** The variant without some of its casts. Those that were cast already and stay are still marked so. */
export function withoutCasts(variant: Variant, isRemoved: (id: string, place: number) => boolean): Variant {
  const { alreadyCast = 0, ...rest } = variant;
  const places = variant.spells.flatMap((id, place) => (isRemoved(id, place) ? [] : [place]));
  if (places.length === variant.spells.length) return variant;
  const stillCast = places.filter((place) => place < alreadyCast).length;
  const spells = places.map((place) => variant.spells[place]!);
  return { ...rest, spells, ...(stillCast > 0 && { alreadyCast: stillCast }) };
}
