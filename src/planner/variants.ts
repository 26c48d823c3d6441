import { dequal } from 'dequal/lite';
import { carriedOn, castOn } from '../core/casts.ts';
import type { Loadout } from '../core/fight.ts';
import { compact, findRow, type Plan, type Quest, type Variant } from '../core/plan.ts';

/** A variant as a column shows it: its spells begin with those that are cast on its quest. */
export interface ShownVariant extends Variant {
  /**
   * Set on the column Recommended, which is not in the plan. That column has no result while the first search
   * is `searching`, after it has `failed`, or while a blank or a red cell has it `withheld`.
   */
  recommended?: 'planned' | 'searching' | 'failed' | 'withheld';
}

const carried = new WeakMap<Variant, { cast: readonly string[]; shown: Variant }>();

/** The same object for as long as the variant and the casts stay, so that its results stay memoized. */
function shownAs(variant: Variant, cast: readonly string[]): Variant {
  if (cast.length === 0) return variant;
  if (carried.get(variant)?.cast !== cast)
    carried.set(variant, { cast, shown: { ...variant, spells: carriedOn(cast, variant.spells) } });
  return carried.get(variant)!.shown;
}

export function carriedOnIn(plan: Pick<Plan, 'quests'>, variant: Variant): ShownVariant {
  return shownAs(variant, castOn(plan, variant.quest));
}

/** The player's own variants of the quest. The plan must be immutable. */
export function variantsOf(plan: Pick<Plan, 'quests' | 'variants'>, questId: string): ShownVariant[] {
  const cast = castOn(plan, questId);
  return plan.variants.filter(({ quest }) => quest === questId).map((variant) => shownAs(variant, cast));
}

export function chosenIn(
  plan: Pick<Plan, 'variants'>,
  { chosen, cast = [] }: Quest,
): ShownVariant | undefined {
  const variant = chosen === undefined ? undefined : findRow(plan.variants, chosen);
  return variant && shownAs(variant, cast);
}

/** Whether it is Recommended with nothing to recommend yet. */
export function isEmpty({ recommended }: ShownVariant): boolean {
  return recommended !== undefined && recommended !== 'planned';
}

/** As a row of a plan. */
export function plainVariant({ id, name, note, quest, spells, items }: ShownVariant): Variant {
  return compact({ id, name, note, quest, spells: [...spells], items: [...items] });
}

export function recommendedId(questId: string, number: number): string {
  return `${questId.slice(0, 60)}-${number}`;
}

export function isRecommendedId({ id, quest }: Variant): boolean {
  return id === recommendedId(quest, Number(id.slice(id.lastIndexOf('-') + 1)));
}

export function isSameLoadout(a: Loadout, b: Loadout): boolean {
  return dequal(a.spells, b.spells) && dequal(a.items.toSorted(), b.items.toSorted());
}

/** Whether the two have the same scrolls and gear, in whatever order. */
export function isReordering(a: Loadout, b: Loadout): boolean {
  const unordered = ({ spells, items }: Loadout): Loadout => ({ spells: spells.toSorted(), items });
  return a.spells.length === b.spells.length && isSameLoadout(unordered(a), unordered(b));
}

const PAGE = 12;

/** The run of variants that is drawn together with the given one. */
export function pageOf(variants: readonly Variant[], shown: Variant): { first: number; end: number } {
  const first = Math.floor(Math.max(0, variants.indexOf(shown)) / PAGE) * PAGE;
  return { first, end: Math.min(first + PAGE, variants.length) };
}
