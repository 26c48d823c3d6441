// Takes in a table of spells, items, abilities or advisors.
import { dequal } from 'dequal/lite';
import { KNOWN_OWNERS } from '../../../catalog/entries.ts';
import { catalogued } from '../../../catalog/names.ts';
import { hasCosts, OWNER_DEFAULTS, SPELL_DEFAULTS } from '../../../catalog/sample.ts';
import type { Source } from '../effect-type.ts';
import {
  type Ability,
  type Effect,
  type Item,
  MAX_FIGURE,
  type Owner,
  type OwnerList,
  type Plan,
  type Spell,
} from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { LIMITS } from '../../limits.ts';
import { type ColumnId, EFFECT_COLUMNS, TABLES, type ValueOf } from '../columns.ts';
import { ownerRecords } from '../export/records.ts';
import { withFurtherRows } from '../further-rows.ts';
import type { TableRow, ThingRows } from '../row.ts';
import { textOf } from '../sheet.ts';
import { BLANK, readName, saysNone } from '../texts.ts';
import { readByKind } from './by-kind.ts';
import { meet, type Task } from './draft.ts';
import { forOneLevel, hasTotals } from './levels.ts';
import { readEffects, withSignChecked } from './effects.ts';
import { takeLoadout } from './loadout.ts';
import { NamedRows } from './named-rows.ts';
import { repeatsAmong } from './repeated-spells.ts';

type OwnerIn<List extends OwnerList> = Plan[List][number];

/** What a row is read beside. */
interface Surroundings {
  before: Partial<Spell & Item & Ability> | undefined;
  known: Partial<Spell & Item & Ability> | undefined;
  areCostsGiven: boolean;
  /** The scrolls of a new spell in a table that counts none. */
  usualCount: number;
}

/** The columns in which a further row may differ from the first. */
const FURTHER_COLUMNS: readonly ColumnId[] = ['name', ...EFFECT_COLUMNS, 'effectNote'];

/** Fills in a value that the row leaves out. The plan's own value stays with no remark. */
function filled<T>(row: TableRow, column: ColumnId, before?: T, known?: T): T | undefined {
  if (before === undefined && known !== undefined) row.assume('from-catalogue', [column]);
  return before ?? known;
}

function withDefault(row: TableRow, column: ColumnId, value: number | undefined, usual: number): number {
  if (value === undefined && saysNone(row.text(column)))
    row.assume('default', [column], { role: column, value: usual });
  return value ?? usual;
}

/** In a fresh count of the stock or of the levels, an empty cell means none. */
function amountOf(
  row: TableRow,
  column: 'owned' | 'level',
  before: number | undefined,
  usual: number,
): number {
  if (row.text(column).includes(BLANK)) row.refuse(column, 'needs-number');
  return row.has(column)
    ? withDefault(row, column, row.value(column) ?? undefined, 0)
    : withDefault(row, column, before, usual);
}

/** Where the slots stand before the names, a player writes each only once, beside its first item. */
function slotAbove(row: TableRow): string | undefined {
  const { layout, lines } = row.table;
  const position = layout.roles.indexOf('slot');
  if (position < 0 || position > layout.roles.indexOf('name')) return undefined;
  const above = lines.slice(0, row.position).findLast(({ cells }) => (cells[position] ?? '') !== '');
  const text = above ? textOf(above.cells[position]!) : '';
  if (saysNone(text)) return undefined;
  row.assume('slot-above', ['slot']);
  return readName(text).slice(0, LIMITS.text);
}

/** Where an empty cell does more than leave the field as it is. Undefined leaves it. */
const READERS: {
  [Id in ColumnId]?: (row: TableRow, around: Surroundings) => ValueOf<Id> | null | undefined;
} = {
  stage: (row, { before, known }) => row.value('stage') ?? filled(row, 'stage', before?.stage, known?.stage),
  owned: (row, { before, usualCount }) => amountOf(row, 'owned', before?.count, usualCount),
  cost(row, { before, areCostsGiven }) {
    const cost = row.value('cost') ?? undefined;
    if (cost !== undefined || before) return cost;
    if (!areCostsGiven) return withDefault(row, 'cost', undefined, SPELL_DEFAULTS.cost);
    // Among spells that have a cost, a new one with none waits for it.
    row.assume('blank', ['cost']);
    return null;
  },
  keep: (row) => (row.has('keep') ? (row.value('keep') ?? 0) : undefined),
  slot(row, { before, known }) {
    if (row.cell('slot') !== '') return row.value('slot') ?? null;
    const slot = slotAbove(row) ?? filled(row, 'slot', before?.slot, known?.slot && t('slot.hand'));
    if (slot === undefined && !before) row.assume('no-slot', []);
    return slot;
  },
  notOwned: (row) => (row.has('notOwned') ? (row.value('notOwned') ?? false) : undefined),
  level: (row, { before }) => amountOf(row, 'level', before?.level, 1),
  maxLevel: (row, { before, known }) =>
    row.cell('maxLevel') === ''
      ? filled(row, 'maxLevel', before?.maxLevel, known?.maxLevel)
      : row.value('maxLevel'),
  active: (row) => (row.has('active') ? (row.value('active') ?? false) : undefined),
};

function checkFurther(list: OwnerList, [first, ...further]: ThingRows): void {
  for (const row of further) {
    if (list === 'spells') row.refuse('name', 'one-effect');
    const misplaced = TABLES[list].columns.find(
      (column) => !FURTHER_COLUMNS.includes(column) && ![first.text(column), ''].includes(row.text(column)),
    );
    if (misplaced) row.refuse(misplaced, 'further-only');
  }
}

export function takeOwners<List extends OwnerList>(list: List, task: Task): void {
  const { draft, table, outcomes } = task;
  const lines = withFurtherRows(task.rows);
  const repeats = repeatsAmong(list === 'spells' && !table.isOwn ? lines : [], draft.plan.spells);
  const repeated = new Set([...repeats.values()].flat());
  const things = lines.filter(([first]) => !repeated.has(first));
  const owners = new NamedRows<OwnerIn<List>>(draft.plan[list], things, (owner) => ownerRecords(list, owner));
  const listsFurther = table.isOwn || Boolean(table.layout.targets) || things.some((rows) => rows.length > 1);
  const holdsTotals = list === 'abilities' && hasTotals(task.rows);
  const areCostsGiven =
    hasCosts(draft.plan.spells) ||
    task.rows.some((row) => /\d/.test(row.text('cost')) && row.text('cost') !== String(SPELL_DEFAULTS.cost));
  // Beside a stock that the player has counted, a spell that nobody has counted is not owned.
  const usualCount = draft.before.spells.length > 0 ? 0 : SPELL_DEFAULTS.count;
  const taken = new Map<TableRow, Owner>();

  for (const rows of things) {
    const [first] = rows;
    checkFurther(list, rows);
    const before = owners.meet(first);
    const known = catalogued(KNOWN_OWNERS[list], first.name)?.fields as Partial<OwnerIn<List>> | undefined;
    const effects: Effect[] = [];
    const places = rows.map((row) => {
      const sources = [
        { effect: before?.effects[effects.length], code: 'kept' },
        { effect: known?.effects?.[effects.length], code: 'from-catalogue' },
      ].filter((source): source is Source => source.effect !== undefined);
      const byKind = table.layout.targets ? readByKind(row, list) : [];
      const read = byKind.length > 0 ? byKind : readEffects(row, list, sources);
      if (list === 'spells' && byKind.length > 1) row.refuse('name', 'one-effect');
      // What the plan has already, or what its own export brings into a new one, is meant.
      const isMeant = (effect: Effect): boolean =>
        (table.isOwn && draft.before[list].length === 0) ||
        Boolean(before?.effects.some((each) => dequal(each, effect)));
      effects.push(
        ...read.map((effect) => (isMeant(effect) ? effect : withSignChecked(row, effect, list === 'spells'))),
      );
      // A line that became two effects has no one record.
      return read.length > 1 && byKind.length === 0 ? -1 : effects.length - Math.max(1, read.length);
    });
    if (effects.length > LIMITS.effects) rows.at(-1)!.refuse('name', 'effect-count', { max: LIMITS.effects });
    // A table that never lists further effects does not take away those that were added in the planner.
    const kept = listsFurther ? [] : (before?.effects.slice(effects.length) ?? []);

    const around = { before, known, areCostsGiven, usualCount };
    const start = before ?? { id: draft.newId(), name: first.name, ...OWNER_DEFAULTS[list] };
    let owner = { ...first.into(start, READERS, around), effects } as OwnerIn<List>;
    if ('level' in owner) owner = forOneLevel(first, owner, known?.effects, holdsTotals);
    owner.effects = [...owner.effects, ...kept];
    for (const repeat of repeats.get(first) ?? []) {
      const count = (owner as Spell).count + amountOf(repeat, 'owned', undefined, usualCount);
      owner = { ...owner, count: Math.min(count, MAX_FIGURE) };
      repeat.assume('counts-added', []);
      outcomes.set(repeat.line.index, { record: {} });
    }
    const [change, records] = [owners.put(before, owner), ownerRecords(list, owner)];
    meet(draft, list, owner.id, rows);
    const earlier = before && ownerRecords(list, before);
    rows.forEach((row, index) =>
      outcomes.set(row.line.index, {
        ...(index === 0 && { change }),
        record: records[places[index]!] ?? {},
        earlier: earlier?.[places[index]!],
      }),
    );
    for (const row of [first, ...(repeats.get(first) ?? [])]) taken.set(row, owner);
  }
  draft.plan[list] = owners.result() as Plan[List];
  if (list === 'spells' || list === 'items') takeLoadout(list, taken, task);
}
