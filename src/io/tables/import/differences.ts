// What an import or another version changes in a plan, as the tables would show it before and after.
import { dequal } from 'dequal/lite';
import { bestiaryOf } from '../../../catalog/bestiary.ts';
import { nameKey } from '../../../catalog/names.ts';
import {
  type DiaryLine,
  type Monster,
  type Owner,
  OWNER_LISTS,
  type Plan,
  type Row,
} from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { listOf } from '../../../i18n/lists.ts';
import { snippet } from '../../problem.ts';
import { labelOf, type Role, type TableId } from '../columns.ts';
import {
  heroRecords,
  markRoles,
  monsterRecord,
  ownerRecords,
  questRecords,
  rulesRecord,
  type TableRecord,
  variantRecords,
} from '../export/records.ts';
import { shownText } from '../shown-text.ts';
import { NONE } from '../texts.ts';

interface List<R> {
  table: TableId;
  /** The quest that the rows belong to. */
  within?: string;
  before: readonly R[];
  after: readonly R[];
  recordsOf: (plan: Plan, row: R) => TableRecord[];
  keyOf?: (row: R) => string;
}

/** A thing with several lines has each column's texts joined. */
function changedCells(table: TableId, before: TableRecord[], after: TableRecord[]): string[] {
  const roles = new Set([...before, ...after].flatMap((record) => Object.keys(record) as Role[]));
  return [...roles].flatMap((role) => {
    const [was, is] = [before, after].map(
      (records) =>
        records
          .slice(0, role === 'name' ? 1 : undefined)
          .flatMap((record) => shownText(record[role] ?? '') || [])
          .join(' / ') || NONE,
    );
    return was === is ? [] : `${labelOf(table, role)} ${was} → ${is}`;
  });
}

const nameOf = ({ name }: Row): string => snippet(name) || t('unnamed');

const nameAndNote = ({ name, note = '' }: Plan): TableRecord => ({ name, note });

/** A sentence for the rows that go, and one for the rows that come. */
function removedAndAdded(heading: string, rows: Record<'removed' | 'added', readonly Row[]>): string[] {
  return (['removed', 'added'] as const)
    .filter((key) => rows[key].length > 0)
    .map((key) => `${heading} · ${t(`table.difference.${key}`, { names: listOf(rows[key].map(nameOf)) })}`);
}

/** No table holds the diary, so only its lines are named. */
function ofDiary({ diary: before = [] }: Plan, { diary: after = [] }: Plan): string[] {
  const lacking = (lines: readonly DiaryLine[], among: readonly DiaryLine[]): DiaryLine[] => {
    const others = new Map(among.map((line) => [line.id, line]));
    return lines.filter((line) => !dequal(line, others.get(line.id)));
  };
  return removedAndAdded(t('diary'), { removed: lacking(before, after), added: lacking(after, before) });
}

/** A sentence for each row that changes, and one each for the rows that come and go. */
export function differencesOf(old: Plan, plan: Plan): string[] {
  function ofList<R extends Row>(list: List<R>): string[] {
    const { table, within, before, after, recordsOf, keyOf = ({ id }: R) => id } = list;
    if (before === after) return [];
    const heading = [t(`list.${table}`), within].filter(Boolean).join(', ');
    const gone = new Map(before.map((row) => [keyOf(row), row]));
    const added: R[] = [];
    const changed = after.flatMap((row) => {
      const was = gone.get(keyOf(row));
      if (!gone.delete(keyOf(row))) added.push(row);
      const cells = was && was !== row ? changedCells(table, recordsOf(old, was), recordsOf(plan, row)) : [];
      return cells.length > 0 ? `${heading} · ${nameOf(row)}: ${cells.join('; ')}` : [];
    });
    return [...changed, ...removedAndAdded(heading, { removed: [...gone.values()], added })];
  }
  const single = (table: TableId, recordsOf: (of: Plan) => TableRecord[]): string[] =>
    changedCells(table, recordsOf(old), recordsOf(plan)).map((text) => `${t(`list.${table}`)} · ${text}`);
  const monsters = [old, plan].flatMap((each) => [
    ...bestiaryOf(each),
    ...each.quests.flatMap(({ groups }) => groups),
  ]);
  const marks = markRoles(plan, monsters);
  const ofMonster = (_: Plan, monster: Monster): TableRecord[] => [monsterRecord(monster, marks)];
  const oldIds = new Set(old.bestiary.map(({ id }) => id));
  const storedIds = new Set(plan.bestiary.flatMap(({ id }) => (oldIds.has(id) ? id : [])));
  const ofQuests = plan.quests.flatMap(({ id, name, groups }) => {
    const within = nameOf({ id, name });
    const variantsIn = ({ variants }: Plan): Plan['variants'] => variants.filter(({ quest }) => quest === id);
    const before = old.quests.find((quest) => quest.id === id)?.groups ?? [];
    return [
      ...ofList({ table: 'groups', within, before, after: groups, recordsOf: ofMonster }),
      ...ofList({
        table: 'variants',
        within,
        before: variantsIn(old),
        after: variantsIn(plan),
        recordsOf: variantRecords,
      }),
    ];
  });
  return [
    ...changedCells('rules', [nameAndNote(old)], [nameAndNote(plan)]),
    ...ofDiary(old, plan),
    ...single('hero', heroRecords),
    ...OWNER_LISTS.flatMap((table) =>
      ofList<Owner>({
        table,
        before: old[table],
        after: plan[table],
        recordsOf: (_, owner) => ownerRecords(table, owner),
      }),
    ),
    ...ofList({ table: 'quests', before: old.quests, after: plan.quests, recordsOf: questRecords }),
    ...ofQuests,
    // The bestiary also knows the monsters on the map, under ids of their own.
    ...ofList({
      table: 'bestiary',
      before: bestiaryOf(old),
      after: bestiaryOf(plan),
      recordsOf: ofMonster,
      keyOf: ({ id, name }) => (storedIds.has(id) ? id : `name ${nameKey(name)}`),
    }),
    ...single('rules', (each) => [{ ...rulesRecord(each), name: '', note: '' }]),
  ];
}
