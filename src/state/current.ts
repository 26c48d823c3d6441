// What the view points at, with its memoized results.
import { shallow } from 'zustand/vanilla/shallow';
import type { Answer } from '../core/evaluate.ts';
import type { Evaluation } from '../core/memo.ts';
import { findRow, type Plan, type Quest } from '../core/plan.ts';
import type { View } from './entry.ts';
import { evaluationOf, standingOf } from '../planner/standing.ts';
import type { Evening } from '../planner/evening.ts';
import type { ShownVariant } from '../planner/variants.ts';
import { questIn } from './view.ts';

export interface Current {
  planId: string;
  plan: Plan;
  evening: Evening;
  /** Both null in a plan with no quests. */
  quest: Quest | null;
  variant: ShownVariant | null;
  /** The quest's variants, with Recommended. */
  columns: readonly ShownVariant[];
}

/** The list of columns stays the one of `before` where it holds the same columns. */
export function currentOf(view: View, evening: Evening, before?: Current): Current {
  const { plan } = evening;
  const quest = questIn(plan, view);
  const listed = quest ? evening.columnsOf(quest) : [];
  const columns = before && shallow(before.columns, listed) ? before.columns : listed;
  const variant = quest && (findRow(columns, view.variantId) ?? evening.planOf(quest).variant);
  return { planId: view.planId, plan, evening, quest, variant, columns };
}

export function currentEvaluation({ plan, variant }: Current): Evaluation | null {
  return variant && evaluationOf(plan, variant);
}

export function shownAnswer({ plan, variant }: Pick<Current, 'plan' | 'variant'>): Answer | null {
  return variant && standingOf(plan, variant).answer;
}

/** What a comparison reads. A search that ends with the same columns changes none of it. */
export type Comparing = Pick<Current, 'plan' | 'quest' | 'variant' | 'columns'>;

/** The column that the others are compared with: unless the player has named one, his first. */
export function baselineIn({ quest, columns }: Comparing): ShownVariant | undefined {
  return findRow(columns, quest?.baseline) ?? columns.find(({ recommended }) => !recommended) ?? columns[0];
}

export type Answered = ShownVariant & { answer: Answer };

/** The baseline and the variant on screen or, while that is the baseline, the next one. Null unless both have an answer. */
export function comparedIn(current: Comparing): { baseline: Answered; variant: Answered } | null {
  const { plan, variant: shown, columns } = current;
  const baseline = baselineIn(current);
  if (!baseline || !shown) return null;
  const variant = shown === baseline ? columns[(columns.indexOf(baseline) + 1) % columns.length]! : shown;
  const [was, is] = [standingOf(plan, baseline).answer, standingOf(plan, variant).answer];
  return variant !== baseline && was && is
    ? { baseline: { ...baseline, answer: was }, variant: { ...variant, answer: is } }
    : null;
}
