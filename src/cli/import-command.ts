import { dequal } from 'dequal/lite';
import { parse } from 'node:path';
import { storableMonsters } from '../catalog/bestiary.ts';
import { blankPlan, compact, type Plan, type TableId, type Variant } from '../core/plan.ts';
import { checkTextBytes } from '../io/limits.ts';
import { readPlanData } from '../io/plan-data.ts';
import { snippet } from '../io/problem.ts';
import { type Subject, subjectOfWord, withAnswer } from '../io/tables/answers.ts';
import type { Role } from '../io/tables/columns.ts';
import { describeTableProblem } from '../io/tables/describe.ts';
import { badLinesOf, withoutBadLines } from '../io/tables/import/bad-lines.ts';
import { differencesOf } from '../io/tables/import/differences.ts';
import { layoutFor, rolesFor, subjectOfColumn } from '../io/tables/import/find-layout.ts';
import { type Imported, importSheets, type SheetReport } from '../io/tables/import/import-sheets.ts';
import {
  type MergedSheets,
  mergeSheets,
  type SheetOptions,
  type Taking,
} from '../io/tables/import/merge-sheets.ts';
import { type Proposal, propose, questNameOf } from '../io/tables/import/propose.ts';
import { isNamesAlone } from '../io/tables/import/recognise.ts';
import { countOf, reasonText, tableNames } from '../io/tables/import/summary.ts';
import type { Sheet } from '../io/tables/sheet.ts';
import { readTableFile } from '../io/tables/table-file.ts';
import { t } from '../i18n/all-words.ts';
import { otherThan } from '../merge/findings.ts';
import { readInput, readPlan, UsageError } from './input.ts';
import { printJson, warn } from './output.ts';
import {
  correctionsFor,
  refuse,
  remarksOf,
  sheetNamed,
  type TableOptions,
  withColumns,
} from './table-options.ts';

/** One `--table`. With no sheet, it is for the file's only one. A null table leaves the sheet out. */
export interface TableAnswer {
  sheet?: string;
  table: TableId | null;
}

/** One `--word`. With no column, it is for the word wherever it stands. */
export interface WordAnswer {
  column?: string;
  word: string;
  meaning: string;
}

interface ImportOptions extends TableOptions {
  table?: TableAnswer[];
  columns?: (Role | null)[];
  word?: WordAnswer[];
  into?: string;
  skipBad?: boolean;
  take?: Taking;
  prefer?: 'plan' | 'table';
}

function withWords(plan: Plan, words: readonly WordAnswer[] = []): Plan {
  let answers = plan.importAnswers;
  for (const { column, word, meaning } of words) {
    const isOfHeader = !column && (meaning === 'count' || meaning === 'leave-out');
    const subject: Subject = isOfHeader
      ? { about: 'column', within: 'groups', text: word }
      : subjectOfWord(column, word);
    answers = withAnswer(answers, subject, meaning === 'leave-out' && isOfHeader ? '' : meaning);
  }
  return answers ? { ...plan, importAnswers: answers } : plan;
}

/** The last `--table` that speaks of this sheet. */
function tableAnswerFor({ sheet, isPart }: Proposal, options: ImportOptions): TableAnswer | undefined {
  return options.table?.findLast(({ sheet: name }) => (name === undefined ? !isPart : name === sheet.name));
}

function choicesFor(all: readonly Sheet[], plan: Plan, options: ImportOptions): Proposal[] {
  const { table: answers = [], columns } = options;
  const sheets = options.sheet === undefined ? all : [sheetNamed(all, options.sheet)];
  if (sheets.length > 1 && (columns || answers.some(({ sheet }) => sheet === undefined)))
    throw new UsageError(
      'The workbook has several sheets. Pick one with --sheet, or write --table SHEET=TABLE.',
    );
  const proposals = propose(sheets, plan);
  for (const { sheet } of answers)
    if (sheet !== undefined)
      sheetNamed([...new Set([...all, ...proposals.map((each) => each.sheet)])], sheet);

  return proposals.map((proposal): Proposal => {
    const { sheet, isPart } = proposal;
    const { table } = tableAnswerFor(proposal, options) ?? proposal;
    const layout = table === proposal.table ? proposal.layout : undefined;
    const corrections = correctionsFor(sheet, options);
    const choice = { ...proposal, table, layout, corrections, questName: questNameOf(sheet) };
    // A sheet that is said to be the bestiary is not asked whether it has counts.
    if (table === 'bestiary' && !columns && tableAnswerFor(proposal, options))
      return { ...choice, layout: layoutFor(sheet, table, plan) };
    if (!table || !columns || isPart) return choice;
    const foreign = columns.find((role) => role && !rolesFor(table, plan).includes(role));
    if (foreign) throw new UsageError(`A table of ${table} has no column “${foreign}”.`);
    return { ...choice, layout: withColumns(layoutFor(sheet, table, plan), columns) };
  });
}

/** A plan that is imported into keeps what the options have said of sheets and columns. */
function withOptionsKept(
  plan: Plan,
  choices: readonly Proposal[],
  reports: Imported['reports'],
  options: ImportOptions,
): Plan {
  let answers = plan.importAnswers;
  for (const [index, choice] of choices.entries()) {
    const { sheet, table, isPart } = choice;
    if (tableAnswerFor(choice, options) && sheet.name)
      answers = withAnswer(answers, { about: 'sheet', text: sheet.name }, table ?? '');
    if (!table || !options.columns || isPart) continue;
    for (const [position, { header }] of reports[index]!.table.fields.entries()) {
      const subject = subjectOfColumn(table, sheet, header, position);
      answers = withAnswer(answers, subject, options.columns[position] ?? '');
    }
  }
  return compact({ ...plan, importAnswers: answers });
}

/** Leaves out bad rows until none is left, since each may take away a name that another refers to. */
function withoutBadRows(plan: Plan, choices: readonly Proposal[]): readonly Proposal[] {
  const { reports } = importSheets(plan, choices, { newId: idsFor(plan) });
  const mended = choices.map((choice, index) => {
    const table = reports[index]?.table;
    if (!table || badLinesOf(table).length === 0) return choice;
    for (const problem of table.problems) warn(`Bad row: ${describeTableProblem(problem)}`);
    return { ...choice, corrections: withoutBadLines(table, choice.corrections) };
  });
  return mended.every((choice, index) => choice === choices[index]) ? choices : withoutBadRows(plan, mended);
}

/** An answer may raise further questions. One that has no answer leaves the plan as it is. */
function answered(
  plan: Plan,
  choices: readonly Proposal[],
  options: SheetOptions,
  prefer?: 'plan' | 'table',
): MergedSheets {
  const merged = mergeSheets(plan, choices, options);
  const open = merged.questions.filter(({ key }) => !options.answers?.[key]);
  if (!prefer || open.length === 0) return merged;
  const answers = Object.fromEntries(open.map(({ key }) => [key, prefer === 'plan' ? 'own' : 'theirs']));
  return answered(plan, choices, { ...options, answers: { ...options.answers, ...answers } }, prefer);
}

function readAs(report: SheetReport): string {
  const count = countOf(report, 'added', 'updated', 'same');
  return `Read as ${report.table.id}: ${count} ${count === 1 ? 'row' : 'rows'}.`;
}

/** `evaluate` answers for variants, so each quest of the printed plan has one. */
function withBareVariants({ quests, variants }: Plan, newId: () => string): Variant[] {
  return quests.flatMap(({ id }) => {
    const own = variants.filter(({ quest }) => quest === id);
    return own.length > 0 ? own : { id: newId(), name: '', quest: id, spells: [], items: [] };
  });
}

/** A new plan is printed for programs, which expect a variant for each quest and every monster in the bestiary. */
function completed({ plan, reports }: Imported, newId: () => string): Plan {
  const tables = reports.flatMap((report) => report?.table ?? []);
  const whole = { ...plan };
  if (
    tables.some(({ id }) => id === 'bestiary') &&
    !tables.some(({ id, isOwn }) => id === 'groups' && isOwn)
  ) {
    const stored = new Set(plan.bestiary);
    const onMap = storableMonsters(plan).filter((monster) => !stored.has(monster));
    whole.bestiary = [...stored, ...onMap.map((monster) => ({ ...monster, id: newId() }))];
  }
  if (!tables.some(({ id }) => id === 'variants')) whole.variants = withBareVariants(plan, newId);
  return whole;
}

/** Short ids that the plan does not have yet. */
function idsFor(plan: Plan): () => string {
  const json = JSON.stringify(plan);
  let serial = Math.max(0, ...Array.from(json.matchAll(/"r(\d{1,12})"/g), ([, digits]) => Number(digits)));
  return () => `r${++serial}`;
}

export async function importCommand(file: string, options: ImportOptions): Promise<void> {
  const name = file === '-' ? '' : parse(file).name;
  if (file === '-' && options.into === '-')
    throw new UsageError('Only one of the two files can be standard input.');
  const into = options.into === undefined ? undefined : await readPlan(options.into);
  const start = withWords(into ?? blankPlan(name || t('plan.newName')), options.word);
  const read = await readTableFile(await readInput(file));
  const isWorkbook = read[0]?.delimiter === null;
  const proposed = choicesFor(isWorkbook ? read : [{ ...read[0]!, name }], start, options);
  const heading = ({ sheet }: Proposal): string => (isWorkbook ? `Sheet “${snippet(sheet.name)}”: ` : '');
  if (proposed.every(({ table }) => !table)) {
    const unclear = proposed.find(({ reason }) => reason === 'unclear');
    if (unclear)
      refuse({ code: 'unclear-table', details: { options: tableNames(unclear.options) } }, heading(unclear));
    const hasNamesAlone = proposed.every(({ reason }) => reason === 'names');
    refuse({ code: hasNamesAlone ? 'names-alone' : 'unknown-table', details: {} });
  }

  const choices = options.skipBad ? withoutBadRows(start, proposed) : proposed;
  const newId = idsFor(start);
  const imported = answered(start, choices, { name, newId, taking: into && options.take }, options.prefer);
  const { reports } = imported;
  for (const [index, choice] of choices.entries()) {
    const table = reports[index]?.table;
    const isGuess = table?.layout.basis === 'guess' && !choice.layout && !isNamesAlone(choice.sheet);
    if (isGuess && !start.importAnswers?.some(({ within }) => within === table.id))
      refuse({ code: 'no-header', details: {} }, heading(choice));
    if (table?.problems[0]) refuse(table.problems[0], heading(choice), true);
  }
  const plan = into ? withOptionsKept(imported.plan, choices, reports, options) : completed(imported, newId);
  if (plan.modified && !dequal({ ...plan, imports: undefined }, { ...into, imports: undefined }))
    plan.modified = new Date().toISOString();
  // What is printed must open again.
  checkTextBytes(JSON.stringify(plan));
  const checked = readPlanData(plan);

  for (const [index, choice] of choices.entries()) {
    const report = reports[index];
    const remarks = report
      ? [readAs(report), ...remarksOf(report)]
      : [`Passed over: ${reasonText(choice) || 'as asked'}.`];
    for (const remark of remarks) warn(heading(choice) + remark);
  }
  for (const { text, options: meanings, answer = 'own' } of imported.questions) {
    const other = otherThan(answer);
    warn(
      `${text} – taken: “${meanings[answer]}”. For “${meanings[other]}”, add --prefer ${other === 'own' ? 'plan' : 'table'}.`,
    );
  }
  imported.notes.forEach(warn);
  if (into) for (const { text } of differencesOf(into, plan)) warn(text);
  else if (!choices.some(({ table }) => table === 'hero'))
    warn('The file has no hero, so his attack and defence are blank.');
  printJson(checked);
}
