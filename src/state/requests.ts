// What background jobs are asked. Each holds only what its answer depends on, so that an edit elsewhere leaves it fresh.
import { findBlanks } from '../core/blanks.ts';
import { excerpt, withOneQuest } from '../core/excerpt.ts';
import { fightOf } from '../core/fight.ts';
import type { Plan, Variant } from '../core/plan.ts';
import type { OrderRequest } from '../search/best-order.ts';
import type { CheapestRequest } from '../search/cheapest.ts';
import { leadingVariant, standingOf } from './standing.ts';
import { carriedOn, castCount, castOn, spellsFor } from './stock.ts';

/** The variant as a job takes it: unnamed, and with all that is cast on its quest marked. */
export function asCast(plan: Plan, variant: Variant): Variant {
  const { id, quest, spells, items } = variant;
  return { id, name: '', quest, spells, items, alreadyCast: castCount(plan, variant) };
}

/** Every order that it can find begins with what is cast on the quest already. */
export function orderRequest(plan: Plan, own: Variant, seconds: number): OrderRequest | null {
  const variant = asCast(plan, { ...own, spells: carriedOn(plan, own) });
  if (!standingOf(plan, own).answer || findBlanks(fightOf(plan, variant)).length > 0) return null;
  return { plan: withOneQuest(excerpt(plan, variant), variant.quest), variant, seconds };
}

/** A search of one quest, with the scrolls that it can use and those cast on it. Null while it would need a blank figure. */
export function questRequest(
  plan: Plan,
  quest: string,
): Required<Pick<CheapestRequest, 'plan' | 'quest' | 'alreadyCast'>> | null {
  const alreadyCast = castOn(plan, quest);
  if (findBlanks(fightOf(plan, { quest, spells: alreadyCast, items: [] })).length > 0) return null;
  return { plan: { ...withOneQuest(plan, quest), spells: spellsFor(plan, quest) }, quest, alreadyCast };
}

/** The plan with only the variant's spells, for finding its best gear. Null while that would need a blank figure. */
export function gearPlan(plan: Plan, { quest, spells }: Variant): Plan | null {
  if (findBlanks(fightOf(plan, { quest, spells, items: [] })).length > 0) return null;
  return { ...withOneQuest(plan, quest), spells: plan.spells.filter(({ id }) => spells.includes(id)) };
}

/** The plan with one answered variant for each quest that has monsters. Null if there is none, or no ability. */
export function mapPlan(plan: Plan): Plan | null {
  if (plan.abilities.length === 0) return null;
  const variants = plan.quests
    .map((quest) => leadingVariant(plan, quest))
    .filter((variant) => standingOf(plan, variant).answer);
  return variants.length > 0 ? { ...plan, name: '', variants, diary: [] } : null;
}
