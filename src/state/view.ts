import { findRow, type Plan, type Quest } from '../core/plan.ts';
import type { View } from './entry.ts';

/** Null in a plan with no quests. */
export function questIn(plan: Plan, { questId }: Omit<View, 'planId'>): Quest | null {
  return findRow(plan.quests, questId) ?? plan.quests[0] ?? null;
}
