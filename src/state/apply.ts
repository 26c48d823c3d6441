import { produce } from 'immer';
import { bestiaryOf } from '../catalog/bestiary.ts';
import type { Plan } from '../core/plan.ts';
import { checkPlanSize, checkTextBytes } from '../io/limits.ts';
import { fail, placeOf, problemOf } from '../io/problem.ts';
import { checkReferences } from '../io/references.ts';
import type { Edit, Report } from './edits/edit.ts';
import { learn } from './learning.ts';
import { repair } from './repair.ts';

const LOADOUT_LISTS = ['variants', 'spells', 'items'] as const;

export interface Applied {
  plan: Plan;
  /** The plan as JSON. It is written once, and then compared, measured and saved. */
  json: string;
  report: Report;
}

function run(before: Plan, edit: Edit, learns: boolean): Applied {
  const report: Report = { remarks: [] };
  const drafted = produce(before, (draft) => edit.run(draft, report));
  const edited = learns ? learn(before, drafted, report) : drafted;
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

/** Runs the edit, repairs references once, and checks the result. Throws InputError if it would not open again. */
export function applyEdit(before: Plan, edit: Edit): Applied {
  // An older plan stores its bestiary first, since the edit may delete a quest that it is gathered from.
  const start = before.bestiary ? before : { ...before, bestiary: bestiaryOf(before) };
  try {
    const applied = run(start, edit, true);
    const isIdle = start !== before && applied.json === JSON.stringify(start);
    return isIdle ? { ...applied, plan: before, json: JSON.stringify(before) } : applied;
  } catch (error) {
    if (problemOf(error).code !== 'file-too-large') throw error;
    // The player's edit has the first claim on the room that is left.
    return run(before, edit, false);
  }
}
