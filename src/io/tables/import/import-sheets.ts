// Writes sheets over a plan. `merge-sheets.ts` builds on it, and takes only what has changed in them.
import { nameKey } from '../../../catalog/names.ts';
import { findRow, type Plan, type Quest, TABLE_IDS, type TableId } from '../../../core/plan.ts';
import { repair } from '../../../core/repair.ts';
import { fold, kindsIn } from '../../../core/targets.ts';
import { checkPlanSize, LIMITS } from '../../limits.ts';
import { problemOf } from '../../problem.ts';
import { TABLES } from '../columns.ts';
import type { Layout } from '../layout.ts';
import { takenRows } from '../row.ts';
import type { Sheet } from '../sheet.ts';
import { type Corrections, openTable, type Table } from '../table.ts';
import { addQuest, type Draft, finderFor, type GroupMode, meet, type Outcome, type Task } from './draft.ts';
import { layoutFor, vocabularyFor } from './find-layout.ts';
import { takeBestiary, takeGroups } from './monsters.ts';
import { takeOwners } from './owners.ts';
import { takeQuests } from './quests.ts';
import { knownKeys } from './recognise.ts';
import { takeHero, takeRules } from './settings.ts';
import { askAboutColumns } from './unknown-columns.ts';
import { takeVariants } from './variants.ts';

/** How one sheet is to be read. */
export interface SheetChoice {
  sheet: Sheet;
  /** Null passes the sheet over. */
  table: TableId | null;
  /** Found in the sheet, unless it is given. */
  layout?: Layout;
  corrections: Corrections;
  /** Where its rows go that name no quest: one of the plan's, or else the quest of this name. */
  questId?: string;
  questName?: string;
}

export interface ImportOptions {
  newId(this: void): string;
  mode?: GroupMode;
  variantId?: string;
  isLiteral?: boolean;
  formerNames?: Draft['formerNames'];
}

export interface SheetReport {
  table: Table;
  outcomes: Map<number, Outcome>;
}

export interface Imported {
  /** It is good only when no report has a problem. */
  plan: Plan;
  /** For each choice; undefined for a sheet that is passed over. */
  reports: (SheetReport | undefined)[];
  met: Draft['met'];
  shown?: Draft['shown'];
}

const TAKERS: Record<TableId, (task: Task) => void> = {
  spells: (task) => takeOwners('spells', task),
  items: (task) => takeOwners('items', task),
  abilities: (task) => takeOwners('abilities', task),
  advisors: (task) => takeOwners('advisors', task),
  bestiary: takeBestiary,
  quests: takeQuests,
  groups: takeGroups,
  variants: takeVariants,
  hero: takeHero,
  rules: takeRules,
};

function questFor(draft: Draft, { sheet, table, questId, questName }: SheetChoice): Quest {
  const { quests } = draft.plan;
  const named = questName === undefined ? undefined : finderFor(draft, 'quests')(questName);
  const quest =
    findRow(quests, questId) ??
    named ??
    (table === 'groups' ? undefined : quests[0]) ??
    addQuest(draft, questName);
  if (table === 'groups')
    meet(
      draft,
      'quests',
      quest.id,
      [],
      questName === undefined ? sheet.name.slice(0, LIMITS.text) : undefined,
    );
  return quest;
}

function takeSheet(draft: Draft, choice: SheetChoice, id: TableId, mode: GroupMode): SheetReport {
  const { sheet } = choice;
  const corrections = { ...choice.corrections, answers: draft.plan.importAnswers };
  const vocabulary = vocabularyFor(id, draft.plan);
  const layout = choice.layout ?? layoutFor(sheet, id, draft.plan);
  const known = knownKeys(id, { ...draft.plan });
  const table = openTable(sheet, id, layout, vocabulary, corrections, (name) => known.has(nameKey(name)));
  const report: SheetReport = { table, outcomes: new Map() };
  if (!choice.layout) askAboutColumns(table, sheet);
  const rows = takenRows(table);
  const needsNames = !TABLES[id].isSingle && id !== 'groups';
  if (needsNames && !table.layout.roles.includes('name'))
    table.problems.push({ code: 'missing-column', details: { role: 'name' } });
  else if (!sheet.problem && !table.problems.some(({ code }) => code === 'table-too-large'))
    TAKERS[id]({ ...report, draft, rows, mode, ownQuest: () => questFor(draft, choice) });
  try {
    if (table.problems.length === 0) checkPlanSize(draft.plan);
  } catch (error) {
    table.problems.push(problemOf(error));
  }
  return report;
}

/** A kind that the plan had already is the player's own, and so is a target that some monster has. */
function dropOwnKinds(reports: readonly SheetReport[], before: Plan, { bestiary, quests }: Plan): void {
  const had = new Set(kindsIn(before).map(fold));
  const met = new Set(
    [...bestiary, ...quests.flatMap(({ groups }) => groups)].flatMap(({ kinds = [] }) => kinds.map(fold)),
  );
  for (const { table } of reports) {
    for (const [key, { subject, doubt }] of table.words) {
      const kind = subject.within === 'kinds' && doubt && fold(subject.text);
      if (kind && (had.has(kind) || (doubt.code === 'unknown-kind' && met.has(kind))))
        table.words.delete(key);
    }
  }
}

export function importSheets(
  before: Plan,
  choices: readonly SheetChoice[],
  { newId, mode = 'update', ...options }: ImportOptions,
): Imported {
  const draft: Draft = { plan: { ...before }, before, newId, ...options, met: new Map(), later: [] };
  const reports: Imported['reports'] = choices.map(() => undefined);
  for (const id of TABLE_IDS) {
    for (const [index, choice] of choices.entries())
      if (choice.table === id) reports[index] = takeSheet(draft, choice, id, mode);
  }
  for (const step of draft.later) step();

  const taken = reports.filter((report) => report !== undefined);
  dropOwnKinds(taken, before, draft.plan);
  if (taken.every(({ table }) => table.lines.every(({ isTaken }) => !isTaken)))
    taken[0]?.table.problems.push({ code: 'no-rows', details: {} });
  // A lower limit per fight, or a new slot, may no longer fit a variant.
  return { plan: repair(draft.plan, false).plan, reports, met: draft.met, shown: draft.shown };
}
