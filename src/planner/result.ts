import { placeOfBlank } from '../core/blanks.ts';
import type { Answer } from '../core/evaluate.ts';
import type { Plan, Variant } from '../core/plan.ts';
import { evaluationOf, type Grade, gradeOf, standingOf } from './standing.ts';
import { carriedOnIn } from './variants.ts';

/** `verdict` is the fight by the rules alone. `standing` is the grade that the page shows, which also minds the stock, the gear and the safety. */
export type Result = {
  id: string;
  standing: Exclude<Grade, 'sure-if'>;
  /** Given where the win rests on guessed victims: their group ids by spell, and the standing if nobody is hit. */
  condition?: { victims: { spell: string; groups: string[] }[]; otherwise: Grade };
} & (Answer | { verdict: 'incomplete'; missing: string[] });

/** The variant carries on from what is cast on its quest. The plan must be immutable. */
export function resultOf(plan: Plan, variant: Variant): Result {
  const shown = carriedOnIn(plan, variant);
  const [{ answer, blanks }, { grade, condition }] = [evaluationOf(plan, shown), standingOf(plan, shown)];
  const head = { id: variant.id, standing: grade === 'sure-if' ? 'sure-win' : grade } as const;
  if (!answer)
    return {
      ...head,
      verdict: 'incomplete',
      missing: blanks.map((blank) => placeOfBlank(plan, variant.quest, blank)),
    };
  if (!condition) return { ...head, ...answer };
  const victims = condition.guesses.map(({ spell, groups }) => ({
    spell: spell.id,
    groups: groups.map(({ id }) => id),
  }));
  return { ...head, condition: { victims, otherwise: gradeOf(condition.otherwise) }, ...answer };
}
