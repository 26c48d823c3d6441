// Which columns each table has. The folder columns/ describes each of them, once.
import { FACTS, type Row, type Stat, type TableId } from '../../core/plan.ts';
import type { Language } from '../../i18n/language.ts';
import { t, type WordKey } from '../../i18n/words.ts';
import { type Column, type FieldColumn, type Headers, NAME, NOTE } from './columns/column.ts';
import { EFFECT_NOTE, PERCENT, targetColumn, typeColumn } from './columns/effects.ts';
import { COUNT, FACT_COLUMNS, MARK, MONSTER_NAME } from './columns/monsters.ts';
import { OWNER_COLUMNS } from './columns/owners.ts';
import { PLAN_COLUMNS } from './columns/plan.ts';

/** An effect's attack and defence have these labels and headers too. `effectFigureColumn` reads and writes them. */
export const COLUMNS = {
  name: NAME,
  note: NOTE,
  count: COUNT,
  ...FACT_COLUMNS,
  type: typeColumn('spells'),
  percent: PERCENT,
  against: targetColumn('spells'),
  effectNote: EFFECT_NOTE,
  ...OWNER_COLUMNS,
  ...PLAN_COLUMNS,
};

export type ColumnId = keyof typeof COLUMNS;
export type ValueOf<Id extends ColumnId> = ReturnType<(typeof COLUMNS)[Id]['parse']>;
export const COLUMN_IDS = Object.keys(COLUMNS) as ColumnId[];

export function columnOf<Id extends ColumnId>(id: Id): Column<ValueOf<Id>> {
  return COLUMNS[id] as Column<ValueOf<Id>>;
}

interface TableRule {
  columns: readonly ColumnId[];
  /** The label of its names' column, and the other headers that say what the table holds. */
  one?: WordKey;
  names?: Headers;
  /** It has a column of ticks for each spell that hits ticked monsters. */
  hasMarks?: true;
  /** It has one row, and is written down the sheet. */
  isSingle?: true;
}

export const EFFECT_COLUMNS = ['type', 'attack', 'defence', 'percent', 'against'] as const;
const NOTES = ['note', 'effectNote'] as const;
const MONSTER = {
  one: MONSTER_NAME.label,
  names: [
    'prisera|nazev prisery|monster name',
    'prisery|monster|monsters|monstrum|potvora|potvory|nepritel|nepriatel|enemy|creature|mob',
  ],
  hasMarks: true,
} as const;

export const TABLES: Record<TableId, TableRule> = {
  spells: {
    columns: [
      'name',
      'cast',
      ...EFFECT_COLUMNS,
      'stage',
      'owned',
      'cost',
      'maxPerFight',
      'anointing',
      'keep',
      ...NOTES,
      'forQuest',
    ],
    one: 'one.spells',
    names: [
      'svitek|scroll|nazev kouzla|nazev svitku|spell name|kuzlo|zvitok',
      'kouzla|kuzla|svitky|zvitky|spells|scrolls',
    ],
  },
  items: {
    columns: ['name', 'worn', ...EFFECT_COLUMNS, 'slot', 'notOwned', ...NOTES, 'forQuest'],
    one: 'one.items',
    names: ['nazev predmetu|item name', 'predmety|vec|vybava|vystroj|items|gear|equipment'],
  },
  abilities: {
    columns: ['name', 'level', ...EFFECT_COLUMNS, 'maxLevel', ...NOTES],
    one: 'one.abilities',
    names: ['schopnost|dovednost|nazev ability|skill', 'abilities|schopnosti|skills'],
  },
  advisors: {
    columns: ['name', 'active', ...EFFECT_COLUMNS, ...NOTES],
    one: 'one.advisors',
    names: ['adviser|radce|poradca', 'poradci|advisors'],
  },
  bestiary: { columns: ['name', ...FACTS, 'note'], ...MONSTER },
  quests: {
    columns: ['name', 'reward', 'chosen', 'baseline', 'note', 'castOn'],
    one: 'column.quest',
    names: ['', 'questy|quests'],
  },
  groups: { columns: ['quest', 'name', 'count', ...FACTS, 'note'], ...MONSTER },
  variants: { columns: ['quest', 'name', 'spells', 'items', 'alreadyCast', 'note'], one: 'variant' },
  hero: { columns: ['attack', 'defence', 'lastWorn'], isSingle: true },
  rules: {
    columns: [
      'name',
      'note',
      'luckPercent',
      'minAttackPercent',
      'luck',
      'targetedWeakening',
      'share',
      'chance',
      'allReadings',
      'reserve',
    ],
    one: 'column.plan',
    isSingle: true,
  },
};

/** A spell's ticks, by the spell's name. */
export type MarkRole = `mark:${string}`;
/** What a column of a file holds. A player may keep percentages beside the points, in columns of their own. */
export type Role = ColumnId | MarkRole | 'attackPercent' | 'defencePercent';

/** For each role that holds a figure of an effect, the field that it fills. */
export const EFFECT_FIELDS = new Map<Role, Stat | 'percent'>([
  ['percent', 'percent'],
  ['attack', 'attack'],
  ['attackPercent', 'attack'],
  ['defence', 'defence'],
  ['defencePercent', 'defence'],
]);

export function isColumn(role: Role): role is ColumnId {
  return Object.hasOwn(COLUMNS, role);
}

/** The table's columns that hold a field of the row. Attack and defence beside a type belong to an effect. */
export function fieldsOf(table: TableId): [ColumnId, FieldColumn<Row, unknown>][] {
  const { columns, isSingle } = TABLES[table];
  const ofEffect: readonly ColumnId[] = columns.includes('type') ? EFFECT_COLUMNS : [];
  const own = isSingle ? [] : columns.filter((id) => 'get' in COLUMNS[id] && !ofEffect.includes(id));
  return own.map((id) => [id, COLUMNS[id] as FieldColumn<Row, unknown>]);
}

/** The ticks stand before the note. */
export function columnsWith(table: TableId, marks: readonly MarkRole[]): Role[] {
  return TABLES[table].columns.flatMap((column) => (column === 'note' ? [...marks, column] : column));
}

export function markedSpellOf(role: Role | null): string | undefined {
  return role?.startsWith('mark:') ? role.slice('mark:'.length) : undefined;
}

export function labelOf(table: TableId, role: Role, language?: Language): string {
  if (isColumn(role)) return t((role === 'name' && TABLES[table].one) || COLUMNS[role].label, {}, language);
  const name = markedSpellOf(role);
  if (name !== undefined) return t(MARK.label, { name }, language);
  return `${t(role === 'attackPercent' ? 'column.attack' : 'column.defence', {}, language)} %`;
}
