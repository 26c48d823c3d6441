// Edits of what a plan has only one of.
import type { Figure, Plan, Rules, Stat } from '../../core/plan.ts';
import { assign, defineEdit } from './draft.ts';
import type { Edit } from './edit.ts';

export function describePlan(fields: Partial<Pick<Plan, 'name' | 'note'>>): Edit {
  return defineEdit((plan) => assign(plan, fields));
}

export function setHeroFigure(stat: Stat, figure: Figure): Edit {
  return defineEdit((plan) => assign(plan.hero, { [stat]: figure }));
}

/** A rule given as undefined returns to its default. */
export function setRules(rules: Partial<Rules>): Edit {
  return defineEdit((plan) => assign(plan.rules, rules));
}
