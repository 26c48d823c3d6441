// What the view points at, with its memoized results.
import { type Answer, compareOdds } from '../core/evaluate.ts';
import { createEvaluator, type Evaluation } from '../core/memo.ts';
import { findRow, type Plan, type Quest, type Variant } from '../core/plan.ts';
import { type LibraryState, openEntry } from './entry.ts';
import { variantsOf } from './variants.ts';
import { shownIn } from './view.ts';

export const evaluationOf = createEvaluator();

export interface Current {
  planId: string;
  plan: Plan;
  /** Both null in a plan with no quests. */
  quest: Quest | null;
  variant: Variant | null;
}

/** Null while every one has blanks. */
export function bestOf(plan: Plan, variants: readonly Variant[]): Variant | null {
  const answered = variants
    .map((variant) => ({ variant, answer: evaluationOf(plan, variant).answer }))
    .filter(({ answer }) => answer);
  return answered.sort((a, b) => compareOdds(b.answer!, a.answer!))[0]?.variant ?? null;
}

/** The variant that speaks for a quest: the chosen one, or else the best. */
export function leadingVariant(plan: Plan, quest: Quest): Variant {
  const variants = variantsOf(plan, quest.id);
  return findRow(variants, quest.chosen) ?? bestOf(plan, variants) ?? variants[0]!;
}

const currents = new WeakMap<LibraryState, Current>();

export function currentOf(state: LibraryState): Current {
  let current = currents.get(state);
  if (!current) {
    const { id: planId, plan } = openEntry(state);
    currents.set(state, (current = { planId, plan, ...shownIn(plan, state.view) }));
  }
  return current;
}

export function currentEvaluation({ plan, variant }: Current): Evaluation | null {
  return variant && evaluationOf(plan, variant);
}

/** By the rules a quest with no monsters is won. On screen it is one that the player has yet to enter. */
export function shownAnswer({ plan, variant }: Pick<Current, 'plan' | 'variant'>): Answer | null {
  const evaluation = variant && evaluationOf(plan, variant);
  return evaluation?.fight.groups.length ? evaluation.answer : null;
}
