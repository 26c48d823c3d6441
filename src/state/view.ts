import { findRow, type Plan, type Quest, type Variant } from '../core/plan.ts';
import type { View } from './entry.ts';
import { variantsOf } from './variants.ts';

/** What a view shows of its plan. Both are null in a plan with no quests. */
export function shownIn(
  plan: Plan,
  view: Omit<View, 'planId'>,
): { quest: Quest | null; variant: Variant | null } {
  const quest = findRow(plan.quests, view.questId) ?? plan.quests[0] ?? null;
  const variants = quest ? variantsOf(plan, quest.id) : [];
  const variant =
    findRow(variants, view.variantId) ?? findRow(variants, quest?.chosen) ?? variants[0] ?? null;
  return { quest, variant };
}
