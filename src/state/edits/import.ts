import { dequal } from 'dequal/lite';
import type { ImportAnswer, Plan } from '../../core/plan.ts';
import { fail } from '../../io/problem.ts';
import type { SheetChoice } from '../../io/tables/import/import-sheets.ts';
import { mergeSheets, type SheetOptions } from '../../io/tables/import/merge-sheets.ts';
import { newId } from '../ids.ts';
import { defineEdit, placeIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';

export function withAnswers(plan: Plan, answers = plan.importAnswers): Plan {
  return dequal(answers, plan.importAnswers)
    ? plan
    : { ...plan, importAnswers: answers?.length ? answers : undefined };
}

/** For sheets that the preview found sound. They have faults now only if the plan has changed since. */
export function importTables(
  choices: readonly SheetChoice[],
  options: Omit<SheetOptions, 'newId'>,
  meanings?: ImportAnswer[],
): Edit {
  return defineEdit((plan, report) => {
    const before = snapshot(plan);
    for (const { table, questId } of choices)
      if (questId !== undefined && (table === 'groups' || table === 'variants'))
        placeIn(plan.quests, questId);
    const {
      plan: after,
      reports,
      shown,
    } = mergeSheets(withAnswers(before, meanings), choices, { ...options, newId });
    if (reports.some((each) => each?.table.problems.length)) fail('changed');
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)]) as Set<keyof Plan>) {
      if (after[key] === undefined) delete plan[key];
      else if (after[key] !== before[key]) Object.assign(plan, { [key]: after[key] });
    }
    report.shown = shown;
  });
}
