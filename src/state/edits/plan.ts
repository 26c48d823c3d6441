// Edits of what a plan has only one of.
import { type Figure, type Plan, type Rules, type Stat, SURE_WIN } from '../../core/plan.ts';
import { checkChance } from '../../io/limits.ts';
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

export function setAllReadings(isOn: boolean): Edit {
  return defineEdit((plan) => assign(plan, { allReadings: isOn || undefined }));
}

/** The least chance to win that the evening is planned for. A blank brings back the sure win. */
export function setChance(percent: Figure): Edit {
  return defineEdit((plan) =>
    assign(plan, { chance: percent === null || percent === SURE_WIN ? undefined : checkChance(percent) }),
  );
}
