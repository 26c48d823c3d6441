// What an import or a merge changes in a plan, as the tables would show it before and after.
import { dequal } from 'dequal/lite';
import { bestiaryOf } from '../../../catalog/bestiary.ts';
import { nameKey } from '../../../catalog/names.ts';
import {
  type Ability,
  type Advisor,
  bareLine,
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
import { labelOf, type Role } from '../columns.ts';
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
  return [...roles].flatMap((role) => {
    const [was, is] = [before, after].map(
      (records) =>
        records
          .slice(0, role === 'name' ? 1 : undefined)
          .flatMap((record) => shownText(record[role] ?? '') || [])
          .join(' / ') || NONE,
    );
    return was === is ? [] : { label: labelOf(table, role), was: was!, is: is! };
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

/** No table holds the diary, so only its lines are named. */
function ofDiary({ diary: before = [] }: Plan, { diary: after = [] }: Plan): Difference[] {
  const known = new Map(before.map((line) => [line.id, bareLine(line)]));
  const added = after.filter((line) => !dequal(bareLine(line), known.get(line.id)));
  for (const { id } of after) known.delete(id);
  return removedAndAdded(t('diary'), { removed: [...known.values()], added });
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
    const gone = new Map(before.map((row) => [keyOf(row), row]));
    const added: R[] = [];
    const changed = after.flatMap((row) => {
      const was = gone.get(keyOf(row));
      if (!gone.delete(keyOf(row))) added.push(row);
      if (!was || was === row) return [];
      const cells = changedCells(table, recordsOf(table, old, was), recordsOf(table, plan, row));
      const text = `${heading} · ${shortName(row)}: ${cells.map(cellText).join('; ')}`;
      return cells.length > 0 ? { text, isLoss: amountOf(table, row) < amountOf(table, was) } : [];
    });
    const removed = [...gone.values()];
    const victories = table === 'quests' ? removed.filter(({ id }) => won.has(id)) : [];
    return [
      ...victories.map((row) => ({
        text: `${heading} · ${t('merge.won', { name: shortName(row) })}`,
        isLoss: false,
      })),
      ...changed,
      ...removedAndAdded(heading, { removed: removed.filter((row) => !victories.includes(row)), added }),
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
