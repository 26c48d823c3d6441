// The package's whole public face. Whatever is exported here must keep working in every later release.
import { findRow } from './core/plan.ts';
import type { PlanFile as Plan } from './io/upgrade.ts';
import { openPlan } from './planner/open.ts';
import { type Result, resultOf } from './planner/planner.ts';
import { fail, problemOf, snippet } from './io/problem.ts';
import { describeProblem } from './i18n/problems.ts';

export type { Plan, Result };

function withSentences<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const problem = problemOf(error);
    throw Object.assign(new Error(describeProblem(problem)), { code: problem.code, place: problem.place });
  }
}

/**
 * Reads a plan from a file's text or bytes, or from parsed JSON, and brings it up to date.
 * Bad input throws an Error whose message names the place and the cause.
 */
export function readPlan(input: string | Uint8Array | object): Plan {
  return withSentences(() => openPlan(input));
}

/** The result of one variant: the id of one in the plan, or a variant itself. The arguments are checked and left alone. */
export function evaluate(plan: Plan, variant: string | Plan['variants'][number]): Result {
  return withSentences(() => {
    const opened = openPlan(plan);
    if (typeof variant === 'string') {
      const own = findRow(opened.variants, variant);
      return resultOf(opened, own ?? fail('broken-reference', { id: snippet(variant), list: 'variants' }));
    }
    // The variant is checked as the plan's only one, and then judged beside the scrolls that the plan's own reserve.
    const unlinked = opened.quests.map(({ chosen: _chosen, baseline: _baseline, ...quest }) => quest);
    const alone = openPlan({ ...opened, quests: unlinked, variants: [variant], shown: undefined });
    const quests = opened.quests.map((quest, place) => ({ ...quest, ...alone.quests[place] }));
    return resultOf({ ...opened, quests }, alone.variants[0]!);
  });
}
