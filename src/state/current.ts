// What the view points at, with its memoized results.
import type { Answer } from '../core/evaluate.ts';
import type { Evaluation } from '../core/memo.ts';
import type { Plan, Quest, Variant } from '../core/plan.ts';
import { type LibraryState, openEntry } from './entry.ts';
import { baselineOf, evaluationOf, standingOf } from './standing.ts';
import { variantsOf } from './variants.ts';
import { shownIn } from './view.ts';

export interface Current {
  planId: string;
  plan: Plan;
  /** Both null in a plan with no quests. */
  quest: Quest | null;
  variant: Variant | null;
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

export function shownAnswer({ plan, variant }: Pick<Current, 'plan' | 'variant'>): Answer | null {
  return variant && standingOf(plan, variant).answer;
}

export type Answered = Variant & { answer: Answer };

/** The baseline and the variant on screen or, while that is the baseline, the next one. Null unless both have an answer. */
export function comparedIn({
  plan,
  quest,
  variant: shown,
}: Current): { baseline: Answered; variant: Answered } | null {
  if (!quest || !shown) return null;
  const [variants, baseline] = [variantsOf(plan, quest.id), baselineOf(plan, quest)];
  const variant = shown === baseline ? variants[(variants.indexOf(baseline) + 1) % variants.length]! : shown;
  const [was, is] = [standingOf(plan, baseline).answer, standingOf(plan, variant).answer];
  return variant !== baseline && was && is
    ? { baseline: { ...baseline, answer: was }, variant: { ...variant, answer: is } }
    : null;
}
