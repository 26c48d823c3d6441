import { placeOfBlank } from '../core/blanks.ts';
import type { Answer } from '../core/evaluate.ts';
import type { Plan, Variant } from '../core/plan.ts';
import { evaluationOf, type Grade, standingOf } from './standing.ts';
import { carriedOnIn } from './variants.ts';

/** `verdict` is the fight by the rules alone. `standing` is the grade that the page shows, which also minds the stock and the gear. */
export type Result = { id: string; standing: Grade } & (
  Answer | { verdict: 'incomplete'; missing: string[] }
);

/** The variant carries on from what is cast on its quest. The plan must be immutable. */
export function resultOf(plan: Plan, variant: Variant): Result {
  const shown = carriedOnIn(plan, variant);
  const { answer, blanks } = evaluationOf(plan, shown);
  const head = { id: variant.id, standing: standingOf(plan, shown).grade };
  return answer
    ? { ...head, ...answer }
    : {
        ...head,
        verdict: 'incomplete',
        missing: blanks.map((blank) => placeOfBlank(plan, variant.quest, blank)),
      };
}
