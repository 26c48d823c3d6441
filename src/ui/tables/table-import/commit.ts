// Carries out an import that the player has previewed, and turns the screen to it.
import { blankPlan, compact, type ImportAnswer, type Plan, type TableId } from '../../../core/plan.ts';
import { listOf } from '../../../i18n/lists.ts';
import { checkTextBytes, LIMITS } from '../../../io/limits.ts';
import { snippet } from '../../../io/problem.ts';
import { NAMES_LISTED } from '../../../io/tables/describe.ts';
import type { Change } from '../../../io/tables/import/draft.ts';
import type { SheetChoice, SheetReport } from '../../../io/tables/import/import-sheets.ts';
import { mergeSheets, type SheetOptions } from '../../../io/tables/import/merge-sheets.ts';
import type { Origin } from '../../../io/tables/import/propose.ts';
import { CHANGES, changesText, countOf } from '../../../io/tables/import/summary.ts';
import { cellFor } from '../../../io/tables/line-kinds.ts';
import { textOf } from '../../../io/tables/sheet.ts';
import { t } from '../../../i18n/all-words.ts';
import { importTables } from '../../../state/edits/import.ts';
import { emptyPlan } from '../../../state/edits/quests.ts';
import { newId } from '../../../state/ids.ts';
import { library } from '../../app-state.ts';
import { notify } from '../../messages/notices.tsx';
import { SHEET_OF_LIST, showList, showSheet } from '../../navigation/sheet.ts';
import { editOrThrow } from '../../editing.ts';

/** What was open when the import began. */
export interface ImportOrigin extends Origin {
  planId: string;
  variantId?: string;
}

export function planNamed(fileName: string): Plan {
  return blankPlan(fileName.slice(0, LIMITS.text) || t('plan.newName'));
}

/** Whether it only adds groups, as the button and the notice can then say. */
export function onlyAddsGroups(reports: readonly SheetReport[]): boolean {
  return reports.every((report) => report.table.id === 'groups' && countOf(report, 'updated', 'same') === 0);
}

/** With no changes named, all the rows. */
export function rowsIn(reports: readonly SheetReport[], ...changes: Change[]): number {
  return reports.reduce(
    (sum, report) => sum + countOf(report, ...(changes.length > 0 ? changes : CHANGES)),
    0,
  );
}

function summaryOf(reports: readonly SheetReport[]): string {
  const told = reports.filter((report) => countOf(report, 'added', 'updated') > 0);
  return told.map((report) => `${t(`list.${report.table.id}`)}: ${changesText(report)}.`).join(' ');
}

/** The rows that the player left out, so that he can add them later. */
function leftOutText(reports: readonly SheetReport[]): string {
  const names = reports.flatMap(({ table: { lines, layout, corrections } }) =>
    lines
      .filter(({ index, kind }) => kind === 'row' && corrections.isTaken?.[index + 1] === false)
      .map((line) => snippet(textOf(cellFor(line, layout, 'name'))) || line.label),
  );
  return names.length > 0 ? t('table.leftOut', { names: listOf(names, NAMES_LISTED) }) : '';
}

function showTables(tables: readonly TableId[]): void {
  const [sheet, other] = new Set(tables.map((table) => SHEET_OF_LIST[table] ?? 'fight'));
  if (other || sheet === 'fight') showSheet('fight');
  else showList(tables[0]!);
}

export function importIntoPlan(
  { planId, variantId }: ImportOrigin,
  choices: readonly SheetChoice[],
  reports: readonly SheetReport[],
  options: Omit<SheetOptions, 'newId'>,
  meanings: ImportAnswer[] | undefined,
  isChange: boolean,
): void {
  const { mode, taking } = options;
  const isAdding = (mode !== 'update' && reports.length === 1) || onlyAddsGroups(reports);
  const done = isAdding
    ? t('table.added', { count: rowsIn(reports) })
    : (mode === 'update' && summaryOf(reports)) || t('table.imported');
  const text = isChange
    ? `${taking === 'figures' ? t('merge.figures.done') : done} ${leftOutText(reports)}`.trim()
    : undefined;
  const { step } = editOrThrow(planId, importTables(choices, { ...options, variantId }, meanings), text);
  if (!step || !isChange) notify(t('table.unchanged'));
  if (library.store.getState().view.planId === planId) showTables(reports.map(({ table }) => table.id));
}

export function importAsPlan(
  start: Plan,
  choices: readonly SheetChoice[],
  reports: readonly SheetReport[],
  name: string,
): void {
  const { plan } = mergeSheets(start, choices, { newId, name });
  // The Fight sheet needs a quest to type into.
  const { quests } = plan.quests.length > 0 ? plan : emptyPlan('', t('quest.numbered', { number: 1 }));
  checkTextBytes(JSON.stringify(plan));
  library.add(compact({ ...plan, quests }));
  notify(`${t('import.done', { count: 1 })} ${summaryOf(reports)} ${leftOutText(reports)}`.trim());
  showTables(reports.map(({ table }) => table.id));
}
