// The plan's rows that a table could have listed and does not: it has renamed them, dropped them, or never had them.
import { group as groupBy } from 'd3-array';
import { nameKey } from '../../../catalog/names.ts';
import { type Likeness, pairUp } from '../../../catalog/pairing.ts';
import {
  type ImportMemory,
  type MetRow,
  type Owner,
  OWNER_LISTS,
  type Plan,
  type Quest,
  type Row,
  type TableId,
} from '../../../core/plan.ts';
import { EFFECT_FIELDS, type Role } from '../columns.ts';
import { effectRecord, recordsOf } from '../export/records.ts';
import { cellFor } from '../line-kinds.ts';
import { textOf } from '../sheet.ts';
import { readName } from '../texts.ts';
import { keyOfMet } from './draft.ts';
import type { Imported, SheetChoice } from './import-sheets.ts';
import { columnsOf, rowsOf } from './memory.ts';
import { USES } from './named-rows.ts';

export interface Listed {
  row: Row;
  place: MetRow;
}

export interface LeftBehind {
  table: TableId;
  rows: Listed[];
  /** `remembered`: the same table had them. `likely`: it lists at least half of the plan's rows. `unlikely`: it lists few. */
  wereInIt: 'remembered' | 'likely' | 'unlikely';
}

const isOwnerList = (table: TableId): boolean => OWNER_LISTS.some((list) => list === table);

/** A line or a sheet that is only left out of this import is still in the workbook. */
function namesLeftOut(choices: readonly SheetChoice[], { reports }: Imported): Set<string> {
  const names = choices.flatMap(({ sheet }, index) => {
    const table = reports[index]?.table;
    if (!table) return sheet.name;
    const lines = table.lines.filter(({ isTaken, kind }) => !isTaken && kind === 'row');
    return lines.flatMap((line) =>
      (['name', 'quest'] as const).map((role) => readName(textOf(cellFor(line, table.layout, role)))),
    );
  });
  return new Set(names.map(nameKey).filter(Boolean));
}

/** `start` is the plan that the sheets were written over. */
export function leftBehind(
  start: Plan,
  choices: readonly SheetChoice[],
  read: Imported,
  memory?: ImportMemory,
): LeftBehind[] {
  const [columns, leftOut] = [columnsOf(read), namesLeftOut(choices, read)];
  const isWorkbook = read.reports.filter(Boolean).length > 1;
  const hasMap =
    columns.has('quests') || columns.get('groups')?.has('quest') || (columns.has('groups') && isWorkbook);
  const remembered = new Set(memory?.rows.filter(({ filled }) => filled !== undefined).map(keyOfMet));
  const couldList = ({ row, place: { table, within } }: Listed): boolean => {
    const questId = table === 'groups' ? within : 'quest' in row ? String(row.quest) : undefined;
    if (questId !== undefined && !read.met.has(keyOfMet({ table: 'quests', id: questId }))) return false;
    return table === 'quests'
      ? hasMap || (isWorkbook && remembered.size > 0 && columns.size > 1)
      : columns.has(table);
  };
  // Where a sheet lists the quests, that list counts, although other sheets may still name a quest that it has dropped.
  const listed = new Set(
    memory?.rows
      .filter(({ table, filled }) => table === 'quests' && columns.has(table) && filled)
      .map(keyOfMet),
  );
  const isMet = (key: string): boolean =>
    listed.has(key) ? Boolean(read.met.get(key)?.filled) : read.met.has(key);
  const tables = groupBy([...rowsOf(start).values()].filter(couldList), ({ place }) => place.table);
  return Array.from(tables, ([table, all]): LeftBehind => {
    const unmet = all.filter(({ place }) => !isMet(keyOfMet(place)));
    const rows = unmet.filter(({ row }) => !leftOut.has(nameKey(row.name)));
    if (memory?.rows.some((met) => met.table === table))
      return {
        table,
        rows: rows.filter(({ place }) => remembered.has(keyOfMet(place))),
        wereInIt: 'remembered',
      };
    const isAdditions = unmet.length === all.length && !isWorkbook;
    const isAsked =
      (isOwnerList(table) || table === 'groups' || (table === 'quests' && hasMap)) && !isAdditions;
    return {
      table,
      rows: isAsked ? rows : [],
      wereInIt: 2 * unmet.length <= all.length ? 'likely' : 'unlikely',
    };
  }).filter(({ rows }) => rows.length > 0);
}

export interface Renaming {
  old: Listed;
  name: string;
  /** The table gives figures, and they are the same. Otherwise only a count or the like agrees. */
  isSure: boolean;
}

/** Pairs those rows with the ones that the table adds, where all but the name is the same. */
export function renamings(start: Plan, read: Imported, { table, rows, wereInIt }: LeftBehind): Renaming[] {
  const added = [...read.met].flatMap(([key, place]) =>
    place.table === table && !rowsOf(start).has(key) ? { place, row: rowsOf(read.plan).get(key)?.row } : [],
  );
  const roles = [...(columnsOf(read).get(table) ?? [])].filter(
    (role) => role !== 'name' && !USES.includes(role as Role),
  );
  function cellsOf(plan: Plan, { row, place }: Listed): string {
    if (table === 'quests')
      return (row as Quest).groups.map(({ name, count }) => `${nameKey(name)} ${count}`).join();
    const cells = recordsOf(table, plan, row).map((record) =>
      roles.map((role) => record[EFFECT_FIELDS.get(role as Role) ?? (role as Role)]),
    );
    return JSON.stringify([place.within, 'quest' in row && row.quest, cells]);
  }
  const isSure = ({ row, place }: Listed): boolean =>
    table === 'variants' ||
    (table === 'quests'
      ? (row as Quest).groups.length > 0
      : place.filled!.split(' ').some((role) => EFFECT_FIELDS.has(role as Role)));
  const effectsOf = ({ row }: Listed): string => JSON.stringify((row as Owner).effects.map(effectRecord));
  const likenesses: Likeness<Listed>[] = [
    [(each) => cellsOf(read.plan, each), (each) => cellsOf(start, each)],
  ];
  if (isOwnerList(table))
    likenesses.push([(each) => (isSure(each) ? effectsOf(each) : undefined), effectsOf]);
  if (table === 'quests')
    likenesses.push([
      (each) => (isSure(each) ? undefined : ''),
      ({ place }) => (read.met.has(keyOfMet(place)) ? '' : undefined),
    ]);
  const candidates = added.filter(
    (each): each is Listed =>
      each.row !== undefined && (isOwnerList(table) || table === 'quests' || isSure(each as Listed)),
  );
  const pairs = pairUp(candidates, wereInIt === 'unlikely' ? [] : rows, likenesses);
  return Array.from(pairs, ([each, old]) => ({ old, name: each.row.name, isSure: isSure(each) }));
}
