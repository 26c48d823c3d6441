import { parse } from 'node:path';
import { storableMonsters } from '../catalog/bestiary.ts';
import { blankPlan, type Plan, type Variant } from '../core/plan.ts';
import { checkTextBytes } from '../io/limits.ts';
import { readPlanData } from '../io/plan-data.ts';
import { snippet } from '../io/problem.ts';
import { labelOf, type Role, type TableId } from '../io/tables/columns.ts';
import {
  assumptionsOf,
  describeTableProblem,
  hiddenPartsOf,
  leftOutFieldsOf,
  leftOutLinesOf,
  titlesOf,
} from '../io/tables/describe.ts';
import { layoutFor, rolesFor, vocabularyFor } from '../io/tables/import/find-layout.ts';
import { importSheets, type SheetReport } from '../io/tables/import/import-sheets.ts';
import { propose, type Proposal, questNameOf } from '../io/tables/import/propose.ts';
import { countOf, reasonText, tableNames } from '../io/tables/import/summary.ts';
import type { Sheet } from '../io/tables/sheet.ts';
import { readTableFile } from '../io/tables/table-file.ts';
import { t } from '../i18n/all-words.ts';
import { readInput, UsageError } from './input.ts';
import { printJson, warn } from './output.ts';
import { correctionsFor, refuse, sheetNamed, type TableOptions } from './table-options.ts';

/** With no sheet, it is for the file's only one. A null table leaves the sheet out. */
export interface TableAnswer {
  sheet?: string;
  table: TableId | null;
}

interface ImportOptions extends TableOptions {
  table?: TableAnswer[];
  columns?: (Role | null)[];
}

function choicesFor(all: readonly Sheet[], options: ImportOptions): Proposal[] {
  const { table: answers = [], columns } = options;
  for (const { sheet } of answers) if (sheet !== undefined) sheetNamed(all, sheet);
  const sheets = options.sheet === undefined ? all : [sheetNamed(all, options.sheet)];
  if (sheets.length > 1 && (columns || answers.some(({ sheet }) => sheet === undefined)))
    throw new UsageError(
      'The workbook has several sheets. Pick one with --sheet, or write --table SHEET=TABLE.',
    );
  const plan = blankPlan('');

  return propose(sheets, plan).map((proposal): Proposal => {
    const { sheet } = proposal;
    const { table } = answers.findLast(({ sheet: name = sheet.name }) => name === sheet.name) ?? proposal;
    const choice = {
      ...proposal,
      table,
      corrections: correctionsFor(sheet, options),
      questName: questNameOf(sheet),
    };
    if (!table || !columns) return choice;
    const foreign = columns.find((role) => role && !rolesFor(table, plan).includes(role));
    if (foreign) throw new UsageError(`A table of ${table} has no column “${foreign}”.`);
    return { ...choice, layout: { ...layoutFor(sheet, table, vocabularyFor(table, plan)), roles: columns } };
  });
}

function remarksOf(report: SheetReport): string[] {
  const { table } = report;
  const count = countOf(report, 'added', 'updated', 'same');
  return [
    `Read as ${table.id}: ${count} ${count === 1 ? 'row' : 'rows'}.`,
    ...(table.layout.basis === 'guide' ? [t('table.basis.guide')] : []),
    ...table.layout.roles.flatMap((role, position) =>
      role &&
      !table.fields[position]?.header &&
      table.layout.basis === 'header' &&
      table.fields[position]?.isFilled
        ? `${table.fields[position].label} has no header, and is read as “${labelOf(table.id, role)}”.`
        : [],
    ),
    ...titlesOf(table),
    ...leftOutLinesOf(table),
    ...leftOutFieldsOf(table, Infinity),
    ...hiddenPartsOf(table, Infinity),
    ...assumptionsOf(table, Infinity).map(({ text }) => text),
    ...Array.from(table.nearKinds.values(), (doubt) => describeTableProblem(doubt)),
  ];
}

/** `evaluate` answers for variants, so each quest of the printed plan has one. */
function withBareVariants({ quests, variants }: Plan, newId: () => string): Variant[] {
  return quests.flatMap(({ id }) => {
    const own = variants.filter(({ quest }) => quest === id);
    return own.length > 0 ? own : { id: newId(), name: '', quest: id, spells: [], items: [] };
  });
}

export async function importCommand(file: string, options: ImportOptions): Promise<void> {
  const name = file === '-' ? '' : parse(file).name;
  const read = await readTableFile(await readInput(file));
  const isWorkbook = read[0]?.delimiter === null;
  const choices = choicesFor(isWorkbook ? read : [{ ...read[0]!, name }], options);
  const heading = ({ sheet }: Proposal): string => (isWorkbook ? `Sheet “${snippet(sheet.name)}”: ` : '');
  if (choices.every(({ table }) => !table)) {
    const unclear = choices.find(({ reason }) => reason === 'unclear');
    if (!unclear) refuse({ code: 'unknown-table', details: {} });
    refuse({ code: 'unclear-table', details: { options: tableNames(unclear.options) } }, heading(unclear));
  }

  let serial = 0;
  const newId = (): string => `r${++serial}`;
  const start = blankPlan(name || t('plan.newName'));
  const { plan, reports } = importSheets(start, choices, { newId });
  for (const [index, choice] of choices.entries()) {
    const table = reports[index]?.table;
    if (table?.layout.basis === 'guess' && !choice.layout)
      refuse({ code: 'no-header', details: {} }, heading(choice));
    if (table?.problems[0]) refuse(table.problems[0], heading(choice));
  }
  // A program that reads the printed bestiary finds the quests' other monsters in it too.
  const hasOwnGroups = reports.some((report) => report?.table.id === 'groups' && report.table.isOwn);
  if (plan.bestiary && !hasOwnGroups) {
    const stored = new Set(plan.bestiary);
    const onMap = storableMonsters(plan).filter((monster) => !stored.has(monster));
    plan.bestiary = [...stored, ...onMap.map((monster) => ({ ...monster, id: newId() }))];
  }
  if (!choices.some(({ table }) => table === 'variants')) plan.variants = withBareVariants(plan, newId);
  // What is printed must open again.
  checkTextBytes(JSON.stringify(plan));
  const checked = readPlanData(plan);

  for (const [index, choice] of choices.entries()) {
    const report = reports[index];
    const remarks = report ? remarksOf(report) : [`Passed over: ${reasonText(choice) || 'as asked'}.`];
    for (const remark of remarks) warn(heading(choice) + remark);
  }
  if (!choices.some(({ table }) => table === 'hero'))
    warn('The file has no hero, so his attack and defence are blank.');
  printJson(checked);
}
