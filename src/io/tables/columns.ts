// The one description of each table's columns. The grid, the paste, the import and the export all go by it.
import type { Language } from '../../i18n/language.ts';
import { t, type WordKey } from '../../i18n/words.ts';
import { type Range, RANGES } from '../limits.ts';

/** Other headers than the label, parted by `|`. A likely one counts only when no column has a sure one. */
export type Headers = readonly [sure: string, likely?: string];

export interface ColumnRule {
  kind: 'text' | 'number' | 'one' | 'several' | 'check';
  /** An effect's figures have none here, since its type gives their range. */
  range?: Range;
  headers?: Headers;
}

const PIECES = 'pocet kusu|pocet ks|ks|kusu|kusy|mnozstvi|qty|quantity|amount';
const TYPES = 'typ|type';

const RULES = {
  name: { kind: 'text', headers: ['nazev|name', 'jmeno|meno|nazov'] },
  note: { kind: 'text', headers: ['', 'poznamky|pozn|popis|komentar|notes|comment|description'] },
  quest: { kind: 'text', headers: ['nazev questu|quest name', 'ukol|vyprava'] },

  count: { kind: 'number', range: RANGES.count, headers: ['', `pocet priser|${PIECES}`] },
  attack: { kind: 'number', range: RANGES.amount, headers: ['', 'att|atk|u'] },
  defence: { kind: 'number', range: RANGES.amount, headers: ['defense', 'def|obr|o'] },
  kinds: { kind: 'several', headers: ['druhy|kinds', `${TYPES}|rasa|race`] },
  size: { kind: 'one', headers: ['', 'velkost|vel'] },

  type: { kind: 'one', headers: [TYPES, 'efekt|effect|pusobi|pusobi na|na koho|acts on'] },
  percent: { kind: 'number', headers: ['', 'zabije|procenta|procento|percent|kills'] },
  against: { kind: 'several', headers: ['proti|target', 'proti komu|vs|versus|ciel'] },
  effectNote: { kind: 'text' },
  cast: { kind: 'check' },
  stage: { kind: 'one', headers: ['color|stage|skupina|group', 'farba|skola|zivel|school|element'] },
  owned: {
    kind: 'number',
    range: RANGES.count,
    headers: ['owned', `pocet|count|skladem|zasoba|stock|${PIECES}`],
  },
  cost: { kind: 'number', range: RANGES.amount, headers: ['price', 'cena za kus|cena za ks'] },
  maxPerFight: { kind: 'number', range: RANGES.count, headers: ['za boj|per fight|max per fight'] },
  anointing: { kind: 'number', range: RANGES.share },
  worn: { kind: 'check', headers: ['', 'nosim|nasazeno|equipped'] },
  slot: { kind: 'text', headers: ['misto', 'pozice|umisteni|position'] },
  level: { kind: 'number', range: RANGES.count, headers: ['lvl|uroven', 'lv|stupen'] },
  maxLevel: { kind: 'number', range: RANGES.count, headers: ['max lvl|max uroven', 'max'] },
  active: { kind: 'check', headers: ['', 'najaty|najat|mam|hired'] },

  reward: { kind: 'number', range: RANGES.amount },
  chosen: { kind: 'one' },
  baseline: { kind: 'one' },
  spells: { kind: 'several', headers: ['', 'svitky|scrolls'] },
  items: { kind: 'several', headers: ['', 'vybava|gear'] },
  alreadyCast: { kind: 'number', range: RANGES.count },
  lastWorn: { kind: 'several' },

  luckPercent: { kind: 'number', range: RANGES.luckPercent },
  minAttackPercent: { kind: 'number', range: RANGES.share },
  luck: { kind: 'one' },
  targetedWeakening: { kind: 'one' },
  share: { kind: 'one' },
} as const satisfies Record<string, ColumnRule>;

export type ColumnId = keyof typeof RULES;
export const COLUMNS: Record<ColumnId, ColumnRule> = RULES;
export const COLUMN_IDS = Object.keys(COLUMNS) as ColumnId[];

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

const EFFECT = ['type', 'attack', 'defence', 'percent', 'against'] as const;
const NOTES = ['note', 'effectNote'] as const;
const TRAITS = ['attack', 'defence', 'kinds', 'size'] as const;
const MONSTER = {
  one: 'column.monster',
  names: ['prisera|nazev prisery|monster name', 'prisery|monster|monsters|monstrum|potvora|nepritel|enemy'],
  hasMarks: true,
} as const;

/** In the order of an import: a table may name rows of those before it. */
const TABLE_RULES = {
  spells: {
    columns: ['name', 'cast', ...EFFECT, 'stage', 'owned', 'cost', 'maxPerFight', 'anointing', ...NOTES],
    one: 'one.spells',
    names: ['svitek|scroll|nazev kouzla|nazev svitku|spell name|kuzlo', 'kouzla|svitky|spells|scrolls'],
  },
  items: {
    columns: ['name', 'worn', ...EFFECT, 'slot', ...NOTES],
    one: 'one.items',
    names: ['nazev predmetu|item name', 'predmety|vec|vybava|items|gear'],
  },
  abilities: {
    columns: ['name', 'level', ...EFFECT, 'maxLevel', ...NOTES],
    one: 'one.abilities',
    names: ['schopnost|dovednost|nazev ability|skill', 'abilities'],
  },
  advisors: {
    columns: ['name', 'active', ...EFFECT, ...NOTES],
    one: 'one.advisors',
    names: ['adviser|radce|poradca', 'poradci|advisors'],
  },
  bestiary: { columns: ['name', ...TRAITS, 'note'], ...MONSTER },
  quests: {
    columns: ['name', 'reward', 'chosen', 'baseline', 'note'],
    one: 'column.quest',
    names: ['', 'questy|quests'],
  },
  groups: { columns: ['quest', 'name', 'count', ...TRAITS, 'note'], ...MONSTER },
  variants: { columns: ['quest', 'name', 'spells', 'items', 'alreadyCast', 'note'], one: 'variant' },
  hero: { columns: ['attack', 'defence', 'lastWorn'], isSingle: true },
  rules: {
    columns: ['name', 'note', 'luckPercent', 'minAttackPercent', 'luck', 'targetedWeakening', 'share'],
    one: 'column.plan',
    isSingle: true,
  },
} as const satisfies Record<string, TableRule>;

export type TableId = keyof typeof TABLE_RULES;
export const TABLES: Record<TableId, TableRule> = TABLE_RULES;
export const TABLE_IDS = Object.keys(TABLES) as TableId[];

/** A spell's ticks, by the spell's name. */
export type MarkRole = `mark:${string}`;
/** What a column of a file holds. A player may keep percentages beside the points, in columns of their own. */
export type Role = ColumnId | MarkRole | 'attackPercent' | 'defencePercent';

export function isColumn(role: Role): role is ColumnId {
  return Object.hasOwn(COLUMNS, role);
}

/** The ticks stand before the note. */
export function columnsWith(table: TableId, marks: readonly MarkRole[]): Role[] {
  return TABLES[table].columns.flatMap((column) => (column === 'note' ? [...marks, column] : column));
}

export function markedSpellOf(role: Role | null): string | undefined {
  return role?.startsWith('mark:') ? role.slice('mark:'.length) : undefined;
}

export function labelOf(table: TableId, role: Role, language?: Language): string {
  if (isColumn(role)) return t((role === 'name' && TABLES[table].one) || `column.${role}`, {}, language);
  const name = markedSpellOf(role);
  if (name !== undefined) return t('column.mark', { name }, language);
  return `${t(role === 'attackPercent' ? 'column.attack' : 'column.defence', {}, language)} %`;
}
