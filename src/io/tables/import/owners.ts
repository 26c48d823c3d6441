// Takes in a table of spells, items, abilities or advisors.
import { KNOWN_OWNERS } from '../../../catalog/entries.ts';
import { catalogued } from '../../../catalog/names.ts';
import { SPELL_DEFAULTS } from '../../../catalog/sample.ts';
import { exact } from '../../../core/numbers.ts';
import {
  type Ability,
  type Effect,
  isOwned,
  isRemoval,
  type Owner,
  type OwnerList,
  type Plan,
} from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { LIMITS } from '../../limits.ts';
import { type ColumnId, TABLES } from '../columns.ts';
import { ownerRecords } from '../export/records.ts';
import type { TableRow } from '../row.ts';
import { textOf } from '../sheet.ts';
import { readName, saysNone } from '../texts.ts';
import { NamedRows, type Task } from './draft.ts';
import { readEffects, type Source } from './effects.ts';
import { withFurtherRows } from './further-rows.ts';
import { takeLoadout } from './loadout.ts';

type OwnerIn<List extends OwnerList> = Plan[List][number];
type OwnFields<List extends OwnerList> = Omit<OwnerIn<List>, keyof Owner>;
type Reader<List extends OwnerList> = (
  row: TableRow,
  before: OwnerIn<List> | undefined,
  known: Partial<OwnerIn<List>> | undefined,
) => OwnFields<List>;

const EFFECT_COLUMNS: readonly ColumnId[] = [
  'name',
  'type',
  'attack',
  'defence',
  'percent',
  'against',
  'effectNote',
];

/** For a value that the row leaves out. The plan's own needs no remark: it simply stays. */
function filled<T>(
  row: TableRow,
  column: ColumnId,
  before: T | undefined,
  known: T | undefined,
): T | undefined {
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

const READERS: { [List in OwnerList]: Reader<List> } = {
  spells: (row, before, known) => ({
    stage: row.value('stage') ?? filled(row, 'stage', before?.stage, known?.stage) ?? SPELL_DEFAULTS.stage,
    count: amountOf(row, 'owned', before?.count, SPELL_DEFAULTS.count),
    cost: withDefault(row, 'cost', row.value('cost') ?? before?.cost, SPELL_DEFAULTS.cost),
    maxPerFight: row.value('maxPerFight') ?? before?.maxPerFight ?? SPELL_DEFAULTS.maxPerFight,
    anointing: row.value('anointing') ?? before?.anointing ?? SPELL_DEFAULTS.anointing,
  }),
  items(row, before, known) {
    const isLacked = row.has('notOwned') ? row.value('notOwned') : before && !isOwned(before);
    const owned = isLacked ? false : before?.owned || undefined;
    if (row.cell('slot') !== '') return { slot: row.value('slot'), owned };
    const slot = slotAbove(row) ?? filled(row, 'slot', before?.slot, known?.slot && t('slot.hand'));
    if (slot === undefined && !before) row.assume('no-slot', []);
    return { slot: slot || undefined, owned };
  },
  abilities(row, before, known) {
    const top = row.value('maxLevel');
    return {
      level: amountOf(row, 'level', before?.level, 1),
      maxLevel:
        top === null ? undefined : (top ?? filled(row, 'maxLevel', before?.maxLevel, known?.maxLevel)),
    };
  },
  advisors: (row, before) => ({
    active: row.has('active') ? (row.value('active') ?? false) : (before?.active ?? true),
  }),
};

/** The planner multiplies an ability's figures by its level, which a player's sheet may have done already. */
function forOneLevel(row: TableRow, ability: Ability, known: readonly Effect[] = []): Ability {
  const [[effect], [usual]] = [ability.effects, known];
  const isWritten = (['attack', 'defence', 'attackPercent', 'defencePercent', 'percent'] as const).some(
    (role) => row.cell(role) !== '',
  );
  if (ability.level < 2 || !isWritten || row.table.isOwn || !effect) return ability;
  const isMultiplied =
    usual?.type === effect.type &&
    !isRemoval(usual) &&
    !isRemoval(effect) &&
    (['attack', 'defence'] as const).every(
      (stat) =>
        usual[stat] !== null && exact.of(usual[stat]).times(ability.level).toNumber() === effect[stat],
    );
  row.assume(isMultiplied ? 'all-levels' : 'per-level', ['attack', 'defence']);
  if (!isMultiplied) return ability;
  return {
    ...ability,
    effects: ability.effects.with(0, { ...effect, attack: usual.attack, defence: usual.defence }),
  };
}

function checkFurther(list: OwnerList, first: TableRow, further: readonly TableRow[]): void {
  for (const row of further) {
    if (list === 'spells') row.refuse('name', 'one-effect');
    const misplaced = TABLES[list].columns.find(
      (column) => !EFFECT_COLUMNS.includes(column) && ![first.text(column), ''].includes(row.text(column)),
    );
    if (misplaced) row.refuse(misplaced, 'further-only');
  }
}

export function takeOwners<List extends OwnerList>(list: List, task: Task): void {
  const { draft, table, outcomes } = task;
  const owners = new NamedRows<OwnerIn<List>>(draft.plan[list]);
  const things = withFurtherRows(task.rows);
  const listsFurther = table.isOwn || things.some((rows) => rows.length > 1);
  const taken = new Map<TableRow, Owner>();

  for (const rows of things) {
    const [first, ...further] = rows;
    checkFurther(list, first, further);
    const before = owners.meet(first);
    const known = catalogued(KNOWN_OWNERS[list], first.name)?.fields as Partial<OwnerIn<List>> | undefined;
    const effects: Effect[] = [];
    const places = rows.map((row) => {
      const sources = [
        { effect: before?.effects[effects.length], code: 'kept' },
        { effect: known?.effects?.[effects.length], code: 'from-catalogue' },
      ].filter((source): source is Source => source.effect !== undefined);
      const read = readEffects(row, list, sources);
      effects.push(...read);
      // A line that became two effects has no one record.
      return read.length > 1 ? -1 : effects.length - 1;
    });
    if (effects.length > LIMITS.effects) rows.at(-1)!.refuse('name', 'effect-count', { max: LIMITS.effects });
    // A table that never lists further effects does not take away those that were added in the planner.
    const kept = listsFurther ? [] : (before?.effects.slice(effects.length) ?? []);
    if (kept.length > 0) first.assume('effects-kept', []);

    let owner = {
      id: before?.id ?? draft.newId(),
      name: before?.name ?? first.name,
      note: first.valueOr('note', before?.note),
      ...READERS[list](first, before, known),
      effects: [...effects, ...kept],
    } as OwnerIn<List>;
    if ('level' in owner) owner = forOneLevel(first, owner, known?.effects);
    const [change, records] = [owners.put(before, owner), ownerRecords(list, owner)];
    const earlier = before && ownerRecords(list, before);
    rows.forEach((row, index) =>
      outcomes.set(row.line.index, {
        ...(index === 0 && { change }),
        record: records[places[index]!] ?? {},
        earlier: earlier?.[places[index]!],
      }),
    );
    taken.set(first, owner);
  }
  draft.plan[list] = owners.result() as Plan[List];
  if (list === 'spells' || list === 'items') takeLoadout(list, taken, task);
}
