import { produce } from 'immer';
import type { Plan } from '../core/plan.ts';
import { checkPlanSize, checkTextBytes } from '../io/limits.ts';
import { fail, placeOf } from '../io/problem.ts';
import { checkReferences } from '../io/references.ts';
import type { Edit, Report } from './edits/edit.ts';
import { repair } from '../core/repair.ts';

const LOADOUT_LISTS = ['variants', 'spells', 'items'] as const;

export interface Applied {
  plan: Plan;
  /** The plan as JSON. It is written once, and then compared, measured and saved. */
  json: string;
  report: Report;
}

/** Runs the edit, repairs references once, and checks the result. Throws InputError if it would not open again. */
export function applyEdit(before: Plan, edit: Edit): Applied {
  const report: Report = { remarks: [] };
  const edited = produce(before, (draft) => edit.run(draft, report));
  // Most edits are of a figure, and the loadouts of a large plan take long to go through.
  const hasSoundLoadouts = LOADOUT_LISTS.every((list) => edited[list] === before[list]);
  const { plan, isTrimmed } = repair(edited, hasSoundLoadouts);
  if (isTrimmed) report.remarks.push({ code: 'variants-trimmed' });
  checkPlanSize(plan);
  checkReferences(
    plan,
    (path, code, details) => fail(code, details, { place: placeOf(path) }),
    hasSoundLoadouts,
  );
  const json = JSON.stringify(plan);
  checkTextBytes(json);
  return { plan, json, report };
}
