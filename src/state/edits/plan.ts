// Edits of what a plan has only one of.
import { compact, type Figure, findRow, type Plan, type Stat } from '../../core/plan.ts';
import type { Rules } from '../../core/rules.ts';
import { DEFAULT_SAFETY, type Safety, SAFETY_KEYS } from '../../core/safety.ts';
import { checkChance } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { assign, defineEdit, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';

export function describePlan(fields: Partial<Pick<Plan, 'name' | 'note'>>): Edit {
  return defineEdit((plan) => assign(plan, fields));
}

/** By another version of itself, whose time it then has. Refused if the plan is no longer the one that the player has `seen`. */
export function replacePlan({ id: _id, modified, versions, shown, ...next }: Plan, seen?: Plan): Edit {
  return defineEdit((plan, report) => {
    if (seen && snapshot(plan) !== seen) fail('changed');
    for (const key of Object.keys(plan) as (keyof Plan)[])
      if (next[key as keyof typeof next] === undefined) delete plan[key];
    Object.assign(plan, compact(next));
    report.versions = versions;
    if (modified) report.edited = Date.parse(modified);
    if (shown && findRow(next.quests, shown.quest))
      report.shown = { questId: shown.quest, variantId: findRow(next.variants, shown.variant)?.id };
  });
}

export function setHeroFigure(stat: Stat, figure: Figure): Edit {
  return defineEdit((plan) => assign(plan.hero, { [stat]: figure }));
}

/** A rule given as undefined returns to its default. */
export function setRules(rules: Partial<Rules>): Edit {
  return defineEdit((plan) => assign(plan.rules, rules));
}

/** A part that is given as undefined, or with its default, is not stored. */
export function setSafety(change: Partial<Safety>): Edit {
  return defineEdit((plan) => {
    if (change.chance !== undefined) checkChance(change.chance);
    for (const key of SAFETY_KEYS.filter((each) => each in change))
      assign(plan, { [key]: change[key] === DEFAULT_SAFETY[key] ? undefined : change[key] });
  });
}
