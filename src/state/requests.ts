// What background jobs are asked. Each holds only what its answer depends on, so that an edit elsewhere leaves it fresh.
import { findBlanks } from '../core/blanks.ts';
import { excerpt, withOneQuest } from '../core/excerpt.ts';
import { fightOf } from '../core/fight.ts';
import type { Plan, Variant } from '../core/plan.ts';
import type { OrderRequest } from '../search/best-order.ts';
import type { CheapestRequest } from '../search/cheapest.ts';
import { evaluationOf, leadingVariant, shownAnswer } from './current.ts';
import { spellsLeftFor } from './stock.ts';

const GEAR_SECONDS = 5;

export function orderRequest(plan: Plan, own: Variant, seconds: number): OrderRequest | null {
  if (!evaluationOf(plan, own).answer) return null;
  const { id, quest, spells, items, alreadyCast } = own;
  const variant = { id, name: '', quest, spells, items, alreadyCast };
  return { plan: withOneQuest(excerpt(plan, variant), quest), variant, seconds };
}

/** The plan as a search for one quest may use it. Null while the search would need a blank figure. */
export function searchablePlan(plan: Plan, quest: string, alreadyCast: string[] = []): Plan | null {
  if (findBlanks(fightOf(plan, { quest, spells: alreadyCast, items: [] })).length > 0) return null;
  return { ...withOneQuest(plan, quest), spells: spellsLeftFor(plan, quest) };
}

/** With every spell fixed or held back, the cheapest win can only choose the gear. */
export function gearRequest(plan: Plan, { quest, spells }: Variant): CheapestRequest | null {
  const searchable = searchablePlan(plan, quest, spells);
  return (
    searchable && {
      plan: searchable,
      quest,
      chance: 100,
      seconds: GEAR_SECONDS,
      alreadyCast: spells,
      heldBack: plan.spells.map(({ id }) => id),
    }
  );
}

/** The plan with one answered variant for each quest that has monsters. Null if there is none, or no ability. */
export function mapPlan(plan: Plan): Plan | null {
  if (plan.abilities.length === 0) return null;
  const variants = plan.quests
    .map((quest) => leadingVariant(plan, quest))
    .filter((variant) => shownAnswer({ plan, variant }));
  return variants.length > 0 ? { ...plan, name: '', variants, fights: [] } : null;
}
