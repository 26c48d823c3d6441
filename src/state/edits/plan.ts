// Edits of what a plan has only one of.
import { type Figure, type Plan, type Stat, SURE_WIN } from '../../core/plan.ts';
import type { Rules } from '../../core/rules.ts';
import { checkChance } from '../../io/limits.ts';
import { assign, defineEdit } from './draft.ts';
import type { Edit } from './edit.ts';

export function describePlan(fields: Partial<Pick<Plan, 'name' | 'note'>>): Edit {
  return defineEdit((plan) => assign(plan, fields));
}

/** By another version of itself, whose time it then has. */
export function replacePlan({ id: _id, modified, shown, ...next }: Plan): Edit {
  return defineEdit((plan, report) => {
    for (const key of Object.keys(plan) as (keyof Plan)[]) if (!(key in next)) delete plan[key];
    Object.assign(plan, next);
    if (modified) report.edited = Date.parse(modified);
    if (shown) report.shown = { questId: shown.quest, variantId: shown.variant };
  });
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
