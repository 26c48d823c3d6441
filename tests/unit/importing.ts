import { readMonsters } from '../../src/cli/monsters-command.ts';
import { blankPlan } from '../../src/core/plan.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { readDelimited } from '../../src/io/tables/delimited.ts';
import { mergeSheets } from '../../src/io/tables/import/merge-sheets.ts';
import { propose } from '../../src/io/tables/import/propose.ts';

let serial = 0;
export const sheetOf = (text, name = '') => ({ ...readDelimited(text), name });

/** As the preview first offers it. A plan with no fault is also put through the plan reader. */
export function imported(sheets, { into = blankPlan(''), origin = {}, ...options } = {}) {
  const choices = propose(sheets, into, origin);
  const merged = mergeSheets(into, choices, { newId: () => `n${++serial}`, name: '', ...options });
  const { plan, reports } = merged;
  const tables = reports.flatMap((report) => report?.table ?? []);
  const problems = tables.flatMap((table) => table.problems);
  if (problems.length === 0) readPlanData(JSON.parse(JSON.stringify(plan)));
  return { ...merged, choices, problems, assumed: tables.flatMap(({ assumptions }) => assumptions) };
}

/** As the command `monsters` reads the sheet. */
export function monstersIn(sheet, corrections) {
  const { report, groups } = readMonsters(sheet, corrections);
  return { ...report.table, groups };
}
