import { blankPlan } from '../../src/core/plan.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { readDelimited } from '../../src/io/tables/delimited.ts';
import { importSheets } from '../../src/io/tables/import/import-sheets.ts';
import { propose } from '../../src/io/tables/import/propose.ts';

let serial = 0;
export const sheetOf = (text, name = '') => ({ ...readDelimited(text), name });

/** As the preview first offers it. A plan with no fault is also put through the plan reader. */
export function imported(sheets, { into = blankPlan(''), origin = {}, ...options } = {}) {
  const choices = propose(sheets, into, origin);
  const { plan, reports } = importSheets(into, choices, { newId: () => `n${++serial}`, ...options });
  const tables = reports.flatMap((report) => report?.table ?? []);
  const problems = tables.flatMap((table) => table.problems);
  if (problems.length === 0) readPlanData(JSON.parse(JSON.stringify(plan)));
  return { plan, choices, reports, problems, assumed: tables.flatMap(({ assumptions }) => assumptions) };
}
