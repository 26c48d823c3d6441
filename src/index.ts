// The package's whole public face. Whatever is exported here must keep working in every later release.
import { evaluate as evaluateVariant, type Result } from './core/evaluate.ts';
import { findRow, type Plan } from './core/plan.ts';
import { readPlanData } from './io/plan-data.ts';
import { readPlanFile } from './io/plan-file.ts';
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
 * Reads a plan from a file's text or bytes, or from parsed JSON, and fills in what may be left out.
 * Bad input throws an Error whose message names the place and the cause.
 */
export function readPlan(input: string | Uint8Array | object): Plan {
  return withSentences(() =>
    typeof input === 'string' || input instanceof Uint8Array ? readPlanFile(input) : readPlanData(input),
  );
}

/** The result of one variant: the id of one in the plan, or a variant itself. The arguments are checked and left alone. */
export function evaluate(plan: Plan, variant: string | Plan['variants'][number]): Result {
  return withSentences(() => {
    const checked = readPlanData(plan);
    if (typeof variant === 'string') {
      return evaluateVariant(
        checked,
        findRow(checked.variants, variant) ??
          fail('broken-reference', { id: snippet(variant), list: 'variants' }),
      );
    }
    const quests = checked.quests.map(({ chosen: _chosen, baseline: _baseline, ...quest }) => quest);
    const alone = readPlanData({ ...checked, quests, variants: [variant], shown: undefined });
    return evaluateVariant(alone, alone.variants[0]!);
  });
}
