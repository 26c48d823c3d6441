// What the plan remembers of a workbook, so that the next import can tell what has changed in it.
import { dequal } from 'dequal/lite';
import { sum } from 'd3-array';
import { nameKey } from '../../../catalog/names.ts';
import { pairByName } from '../../../catalog/pairing.ts';
import { cached } from '../../../core/cached.ts';
import {
  blankPlan,
  compact,
  type ImportMemory,
  type MetRow,
  OWNER_LISTS,
  type Plan,
  type Row,
  type TableId,
} from '../../../core/plan.ts';
import { repair } from '../../../core/repair.ts';
import { givenSafety } from '../../../core/safety.ts';
import { LIMITS } from '../../limits.ts';
import { keyOfMet } from './draft.ts';
import type { Imported } from './import-sheets.ts';

const LISTS = [...OWNER_LISTS, 'bestiary', 'quests', 'variants'] as const;
/** The characters of all memories together. The oldest give way. */
const ROOM = 1_000_000;

/** The plan with each row of each table changed, or left out for null. */
export function mapRows(plan: Plan, change: (row: Row, place: MetRow) => Row | null): Plan {
  const mapped = <R extends Row>(rows: R[], table: TableId, within?: string): R[] =>
    rows.flatMap((row) => (change(row, { table, id: row.id, within }) as R | null) ?? []);
  const quests = plan.quests.map((quest) => ({ ...quest, groups: mapped(quest.groups, 'groups', quest.id) }));
  return {
    ...plan,
    ...Object.fromEntries(
      LISTS.map((list) => [list, mapped<Row>(list === 'quests' ? quests : plan[list], list)]),
    ),
  };
}

/** Every row of the plan, by `keyOfMet`. */
export const rowsOf = cached((plan: Plan) => {
  const rows = new Map<string, { row: Row; place: MetRow }>();
  mapRows(plan, (row, place) => rows.set(keyOfMet(place), { row, place }) && row);
  return rows;
});

/** The columns that the import has for each table. */
export function columnsOf({ reports }: Imported): Map<TableId, Set<string>> {
  const columns = new Map<TableId, Set<string>>();
  for (const { id, layout } of reports.flatMap((report) => report?.table ?? []))
    columns.set(id, new Set([...(columns.get(id) ?? []), ...layout.roles.filter((role) => role !== null)]));
  return columns;
}

function namesIn(plan: Plan, rows: Iterable<MetRow>): Set<string> {
  const names = Array.from(
    rows,
    (met) => `${met.table} ${nameKey(rowsOf(plan).get(keyOfMet(met))?.row.name ?? '')}`,
  );
  return new Set(names);
}

/**
 * The memory of this very workbook or table: it has the file's name and some of its rows,
 * or else about the same columns and at least half of the rows, both ways.
 */
export function memoryOf(
  memories: readonly ImportMemory[],
  name: string,
  read: Imported,
): ImportMemory | undefined {
  const columns = columnsOf(read);
  const isCompared = ({ table, filled }: MetRow): boolean => columns.has(table) && filled !== undefined;
  const now = namesIn(read.plan, [...read.met.values()].filter(isCompared));
  // An exported workbook, which has the rules, may have the same name and rows as the player's own.
  const scored = memories
    .filter(({ rows }) => rows.some(({ table }) => table === 'rules') === columns.has('rules'))
    .map((memory) => {
      const rows = memory.rows.filter(isCompared);
      const then = namesIn(memory.plan, rows);
      const shared = sum(then, (each) => Number(now.has(each)));
      const dropped = rows.flatMap(({ table, filled }) =>
        filled!.split(' ').filter((role) => role && !columns.get(table)!.has(role)),
      );
      const isAlike = 2 * shared >= Math.max(then.size, now.size) && new Set(dropped).size <= 1;
      const isNamed = name !== '' && memory.name === name;
      return { memory, score: shared > 0 && (isNamed || isAlike) ? shared + Number(isNamed) / 2 : 0 };
    });
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.memory;
}

/** A remembered row that the player has deleted and typed again makes way for its remembered self. The merge joins the two. */
function overlaid<R extends Row>(rows: R[], remembered: R[], goesByName = true): R[] {
  const [byId, ids] = [new Map(remembered.map((row) => [row.id, row])), new Set(rows.map(({ id }) => id))];
  const missing = [...byId.values()].filter(({ id }) => !ids.has(id));
  const nameOf = ({ name }: R): string => name;
  const others = goesByName ? rows.filter(({ id }) => !byId.has(id)) : [];
  const retyped = new Set(pairByName(missing, others, [nameOf, nameOf], []).values());
  return [...rows.filter((row) => !retyped.has(row)).map((row) => byId.get(row.id) ?? row), ...missing];
}

/** The plan with the remembered rows as the import left them. This is the version that both the plan and the workbook knew. */
export function recalled(own: Plan, { rows, plan: brought }: Omit<ImportMemory, 'name'>): Plan {
  const has = (table: TableId): boolean => rows.some((row) => row.table === table);
  const quests = brought.quests.map((quest) => ({
    ...quest,
    groups: overlaid(own.quests.find(({ id }) => id === quest.id)?.groups ?? [], quest.groups),
  }));
  const { name, note, rules, chance, allReadings, reserve, hero, worn } = brought;
  const lists = LISTS.map((list) => [
    list,
    overlaid<Row>(own[list], list === 'quests' ? quests : brought[list], list !== 'variants'),
  ]);
  const plan: Plan = {
    ...own,
    ...Object.fromEntries(lists),
    ...(has('hero') && { hero, worn }),
    ...(has('rules') && { name, note, rules, chance, allReadings, reserve }),
  };
  return repair(compact(plan), false).plan;
}

export function memoryFrom(name: string, read: Plan, rows: MetRow[]): ImportMemory {
  const keys = new Set(rows.map(keyOfMet));
  const has = (table: TableId): boolean => rows.some((row) => row.table === table);
  const kept = mapRows(read, (row, place) => (keys.has(keyOfMet(place)) ? row : null));
  const plan: Plan = {
    ...blankPlan(''),
    ...Object.fromEntries(LISTS.map((list) => [list, kept[list]])),
    ...(has('hero') && { hero: read.hero, worn: read.worn }),
    ...(has('rules') && { name: read.name, note: read.note, rules: read.rules, ...givenSafety(read) }),
  };
  return { name, rows, plan: compact(plan) };
}

/** Puts the memory in place of the `earlier` one. Those of which the plan has no row left are forgotten. */
export function withMemory(plan: Plan, memory: ImportMemory, earlier?: ImportMemory): Plan {
  if (dequal(memory, earlier)) return plan;
  const { imports = [], ...rest } = plan;
  const isAlive = ({ rows }: ImportMemory): boolean =>
    rows.some((met) => met.id === '' || rowsOf(plan).has(keyOfMet(met)));
  // No character takes more than three bytes.
  let room = Math.min(ROOM, LIMITS.fileBytes / 3 - JSON.stringify(rest).length);
  const kept = [memory, ...imports.filter((each) => each !== earlier && isAlive(each))].filter(
    (each) => each.rows.length <= LIMITS.tableRows && (room -= JSON.stringify(each).length) > 0,
  );
  return kept.length > 0 ? { ...rest, imports: kept.slice(0, LIMITS.rows) } : rest;
}
