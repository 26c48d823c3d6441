// Prints a table's monsters, with nothing filled in.
import type { Sheet } from '../io/tables/sheet.ts';
import type { Corrections } from '../io/tables/table.ts';
import { blankPlan, FACTS, type Group } from '../core/plan.ts';
import { snippet } from '../io/problem.ts';
import type { Role } from '../io/tables/columns.ts';
import { layoutFor } from '../io/tables/import/find-layout.ts';
import { importSheets, type SheetReport } from '../io/tables/import/import-sheets.ts';
import { GROUP_FIGURES } from '../io/tables/layout.ts';
import { readTableFile } from '../io/tables/table-file.ts';
import { readInput } from './input.ts';
import { printJson, warn } from './output.ts';
import {
  correctionsFor,
  refuse,
  remarksOf,
  sheetNamed,
  sheetNames,
  type TableOptions,
  withColumns,
} from './table-options.ts';

export const MONSTER_COLUMNS = ['name', 'count', ...FACTS, 'note'] as const;

const NO_PLAN = blankPlan('');

/** The sheets that look like tables of monsters or, if none does, all. Hidden ones come last. */
function likelySheets(sheets: readonly Sheet[]): readonly Sheet[] {
  const likely = sheets.filter((sheet) => {
    const { basis, roles } = layoutFor(sheet, 'groups', NO_PLAN);
    return basis !== 'guess' && roles.includes('count');
  });
  const candidates = likely.length > 0 ? likely : sheets;
  const visible = candidates.filter(({ isHidden }) => !isHidden);
  return visible.length > 0 ? visible : candidates;
}

/** A note is read only from a column that is said to hold one. */
export function readMonsters(
  sheet: Sheet,
  corrections: Corrections = {},
  columns?: (Role | null)[],
): { report: SheetReport; groups: Group[] } {
  const found = layoutFor(sheet, 'groups', NO_PLAN);
  const roles = found.roles.map(
    (role) => MONSTER_COLUMNS.find((each) => each === role && each !== 'note') ?? null,
  );
  let serial = 0;
  const choice = {
    sheet,
    table: 'groups',
    layout: columns ? withColumns(found, columns) : { ...found, roles },
    corrections,
  } as const;
  const { plan, reports } = importSheets(NO_PLAN, [choice], {
    newId: () => String(++serial),
    isLiteral: true,
  });
  const groups = plan.quests
    .flatMap((quest) => quest.groups)
    .map((group, place) => ({ ...group, id: `g${place + 1}` }));
  return { report: reports[0]!, groups };
}

export async function monstersCommand(
  file: string,
  options: TableOptions & { columns?: (Role | null)[] },
): Promise<void> {
  const sheets = await readTableFile(await readInput(file));
  const candidates = options.sheet === undefined ? likelySheets(sheets) : [sheetNamed(sheets, options.sheet)];
  if (candidates.length > 1) refuse({ code: 'several-sheets', details: { options: sheetNames(candidates) } });
  const sheet = candidates[0]!;
  if (sheet.problem) refuse(sheet.problem);

  const { report, groups } = readMonsters(sheet, correctionsFor(sheet, options), options.columns);
  const { layout, problems } = report.table;
  const missing = (['name', ...GROUP_FIGURES] as const).filter((role) => !layout.roles.includes(role));
  if (layout.basis === 'guess' && !options.columns) refuse({ code: 'no-header', details: {} });
  if (missing.length > 0 && !options.columns)
    refuse({ code: 'missing-column', details: { role: missing.join(', ') } });
  if (problems[0]) refuse(problems[0]);
  if (sheets.length > 1) warn(`Read the sheet “${snippet(sheet.name)}”.`);
  remarksOf(report).forEach(warn);
  printJson({ groups });
}
