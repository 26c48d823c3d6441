// What an import or a merge changes in a plan, as the tables would show it before and after.
import { dequal } from 'dequal/lite';
import { bestiaryOf } from '../../../catalog/bestiary.ts';
import { nameKey } from '../../../catalog/names.ts';
import { pairUp, sameBy } from '../../../catalog/pairing.ts';
import {
  type Ability,
  type Advisor,
  findRow,
  type Item,
  type Owner,
  OWNER_LISTS,
  type Plan,
  type Row,
  type Spell,
  type TableId,
  wonQuests,
} from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { listOf } from '../../../i18n/lists.ts';
import { snippet } from '../../problem.ts';
import { COLUMNS, isColumn, labelOf, type Role } from '../columns.ts';
import { TICK } from '../columns/column.ts';
import { KILLED } from '../columns/monsters.ts';
import { NAMES_LISTED } from '../describe.ts';
import { recordsOf, type TableRecord } from '../export/records.ts';
import { shownText } from '../shown-text.ts';
import { NONE } from '../texts.ts';

export interface Difference {
  text: string;
  /** A row goes, or the hero has less of something. */
  isLoss: boolean;
}

interface List<R> {
  table: TableId;
  /** The quest that the rows belong to. */
  within?: string;
  before: readonly R[];
  after: readonly R[];
  keyOf?: (row: R) => string;
}

interface ChangedCell {
  label: string;
  was: string;
  is: string;
}

/** A thing with several lines has each column's texts joined. */
export function changedCells(table: TableId, before: TableRecord[], after: TableRecord[]): ChangedCell[] {
  const roles = new Set([...before, ...after].flatMap((record) => Object.keys(record) as Role[]));
  // What the hero wore last is nothing to decide on.
  roles.delete('lastWorn');
  return [...roles].flatMap((role) => {
    const [was, is] = [before, after].map(
      (records) =>
        records
          .slice(0, role === 'name' ? 1 : undefined)
          .flatMap((record) => shownText(record[role] ?? '') || [])
          .join(' / ') || NONE,
    );
    const isTick = !isColumn(role) || COLUMNS[role].kind === 'check';
    const worded = (text: string): string =>
      !isTick || text.startsWith(KILLED) ? text : t(text === TICK ? 'table.word.yes' : 'table.word.no');
    return was === is
      ? []
      : {
          label: role === 'name' ? t('column.name') : labelOf(table, role),
          was: worded(was!),
          is: worded(is!),
        };
  });
}

const cellText = ({ label, was, is }: ChangedCell): string => `${label} ${was} → ${is}`;

export const shortName = ({ name }: Pick<Row, 'name'>): string => snippet(name) || t('unnamed');

/** A sentence for the rows that go, and one for the rows that come. */
function removedAndAdded(heading: string, rows: Record<'removed' | 'added', readonly Row[]>): Difference[] {
  return (['removed', 'added'] as const)
    .filter((key) => rows[key].length > 0)
    .map((key) => ({
      text: `${heading} · ${t(`table.difference.${key}`, { names: listOf(rows[key].map(shortName), NAMES_LISTED) })}`,
      isLoss: key === 'removed',
    }));
}

/** How much of the thing the hero has. */
function amountOf(table: TableId, row: Row): number {
  const { count, level, active, owned = true } = row as Partial<Spell & Item & Ability & Advisor>;
  return table === 'groups' ? 0 : (count ?? level ?? Number(active ?? owned));
}

/** A row that has only got another id, as one that both sides added does, is the same row. */
function paired<R extends Row>(
  before: readonly R[],
  after: readonly R[],
  keyOf: (row: R) => string,
): { pairs: Map<R, R>; removed: R[]; added: R[] } {
  const pairs = pairUp(after, before, [sameBy(keyOf), sameBy(({ name }: R) => nameKey(name) || undefined)]);
  const met = new Set(pairs.values());
  return {
    pairs,
    removed: before.filter((row) => !met.has(row)),
    added: after.filter((row) => !pairs.has(row)),
  };
}

/** No table holds the diary, so only its lines are named. */
function ofDiary({ diary: before = [] }: Plan, { diary: after = [] }: Plan): Difference[] {
  const { pairs, ...rows } = paired(before, after, ({ id }) => id);
  const edited = [...pairs].flatMap(([line, was]) =>
    dequal([line.note, line.totals, line.loot], [was.note, was.totals, was.loot]) ? [] : line,
  );
  return removedAndAdded(t('diary'), { ...rows, added: [...rows.added, ...edited] });
}

/** A sentence for each row that changes, and one each for the rows that come and go. */
export function differencesOf(old: Plan, plan: Plan): Difference[] {
  const won = wonQuests(plan);
  function ofList<R extends Row>({
    table,
    within,
    before,
    after,
    keyOf = ({ id }: R) => id,
  }: List<R>): Difference[] {
    if (before === after) return [];
    const heading = [t(`list.${table}`), within].filter(Boolean).join(', ');
    const victories = table === 'quests' ? before.filter(({ id }) => won.has(id) && !findRow(after, id)) : [];
    const { pairs, ...rows } = paired(
      before.filter((row) => !victories.includes(row)),
      after,
      keyOf,
    );
    const changed = after.flatMap((row) => {
      const was = pairs.get(row);
      if (!was || was === row) return [];
      const cells = changedCells(table, recordsOf(table, old, was), recordsOf(table, plan, row));
      const text = `${heading} · ${shortName(row)}: ${cells.map(cellText).join('; ')}`;
      return cells.length > 0 ? { text, isLoss: amountOf(table, row) < amountOf(table, was) } : [];
    });
    return [
      ...victories.map((row) => ({
        text: `${heading} · ${t('merge.won', { name: shortName(row) })}`,
        isLoss: true,
      })),
      ...changed,
      ...removedAndAdded(heading, rows),
    ];
  }
  const single = (table: TableId): Difference[] =>
    changedCells(table, recordsOf(table, old, old), recordsOf(table, plan, plan)).map((cell) => ({
      text: `${t(`list.${table}`)} · ${cellText(cell)}`,
      isLoss: false,
    }));
  const oldIds = new Set(old.bestiary.map(({ id }) => id));
  const storedIds = new Set(plan.bestiary.flatMap(({ id }) => (oldIds.has(id) ? id : [])));
  const ofQuests = plan.quests.flatMap(({ id, name, groups }) => {
    const within = shortName({ name });
    const variantsIn = ({ variants }: Plan): Plan['variants'] => variants.filter(({ quest }) => quest === id);
    const before = old.quests.find((quest) => quest.id === id)?.groups ?? [];
    return [
      ...ofList({ table: 'groups', within, before, after: groups }),
      ...ofList({ table: 'variants', within, before: variantsIn(old), after: variantsIn(plan) }),
    ];
  });
  return [
    ...ofList({ table: 'quests', before: old.quests, after: plan.quests }),
    ...ofQuests,
    ...single('hero'),
    ...OWNER_LISTS.flatMap((table) => ofList<Owner>({ table, before: old[table], after: plan[table] })),
    // The bestiary also knows the monsters on the map, under ids of their own.
    ...ofList({
      table: 'bestiary',
      before: bestiaryOf(old),
      after: bestiaryOf(plan),
      keyOf: ({ id, name }) => (storedIds.has(id) ? id : `name ${nameKey(name)}`),
    }),
    ...ofDiary(old, plan),
    ...single('rules'),
  ];
}
