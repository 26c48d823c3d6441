// What background jobs are asked. Each holds only what its answer depends on, so that an edit elsewhere leaves it fresh.
import { findBlanks } from '../core/blanks.ts';
import { asCast, castOn } from '../core/casts.ts';
import { excerpt, withOneQuest } from '../core/excerpt.ts';
import { fightOf } from '../core/fight.ts';
import type { Plan, Variant } from '../core/plan.ts';
import type { OrderRequest } from '../search/best-order.ts';
import type { CheapestRequest } from '../search/cheapest.ts';
import type { Assignment } from './assignment.ts';
import { standingOf } from './standing.ts';
import { spellsFor } from './stock.ts';
import type { Evening } from './evening.ts';
import type { ShownVariant } from './variants.ts';

/** The variant as a job takes it: unnamed, and with all that is cast on its quest marked. */
export function forJob(plan: Plan, { id, quest, spells, items }: Variant): Variant {
  return asCast(plan, { id, name: '', quest, spells, items });
}

/** Every order that it can find begins with what is cast on the quest already. */
export function orderRequest(plan: Plan, shown: ShownVariant, seconds: number): OrderRequest | null {
  if (!standingOf(plan, shown).answer) return null;
  const variant = forJob(plan, shown);
  return { plan: withOneQuest(excerpt(plan, variant), variant.quest), variant, seconds };
}

/** A search of one quest, with the scrolls that it can use and those cast on it. Null while it would need a blank figure. */
export function questRequest(
  plan: Plan,
  quest: string,
): Required<Pick<CheapestRequest, 'plan' | 'quest' | 'alreadyCast'>> | null {
  const alreadyCast = [...castOn(plan, quest)];
  if (findBlanks(fightOf(plan, { quest, spells: alreadyCast, items: [] })).length > 0) return null;
  return { plan: { ...withOneQuest(plan, quest), spells: spellsFor(plan, quest) }, quest, alreadyCast };
}

/** The plan with only the variant's spells, for finding its best gear. Null while that would need a blank figure. */
export function gearPlan(plan: Plan, { quest, spells }: Variant): Plan | null {
  if (findBlanks(fightOf(plan, { quest, spells, items: [] })).length > 0) return null;
  return { ...withOneQuest(plan, quest), spells: plan.spells.filter(({ id }) => spells.includes(id)) };
}

/** What the player sees now, for a search of the evening to start from. */
export function knownShares(evening: Evening): Assignment[] {
  return evening.plan.quests.flatMap((quest) => evening.assignmentOf(quest) ?? []);
}

/** The recommended loadouts that are fought tonight. */
export function foughtShares(evening: Evening): Assignment[] {
  return evening.plan.quests.flatMap(
    (quest) => (evening.planOf(quest).status === 'recommended' && evening.assignmentOf(quest)) || [],
  );
}

/** The hero as the evening sees him, with no quests and no spells. */
export function heroPlan({ question }: Evening): Plan {
  return { ...question, quests: [], spells: [], variants: [], chance: undefined };
}

/** The plan with each quest's own plan as its one variant, where that has an answer. Null if none has. */
export function mapPlan(evening: Evening): Plan | null {
  const { plan, question } = evening;
  const variants = plan.quests
    .map((quest) => evening.planOf(quest).variant)
    .filter((variant) => standingOf(plan, variant).answer)
    .map((variant) => forJob(plan, variant));
  const { spells, items } = plan;
  const quests = plan.quests.map(({ id, groups }) => ({ id, name: '', groups }));
  return variants.length > 0 ? { ...question, quests, spells, items, variants } : null;
}
