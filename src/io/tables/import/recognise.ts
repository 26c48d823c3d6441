// Tells which table a sheet holds, by its name, its headers and what stands under them.
import { KNOWN_OWNERS } from '../../../catalog/entries.ts';
import { KNOWN_MONSTERS } from '../../../catalog/monsters.ts';
import { bestiaryOf } from '../../../catalog/bestiary.ts';
import { nameKey } from '../../../catalog/names.ts';
import { OWNER_LISTS, type Plan, TABLE_IDS, type TableId } from '../../../core/plan.ts';
import { type Role, TABLES } from '../columns.ts';
import { textOfLine } from '../describe.ts';
import { wordsOf } from '../headers.ts';
import { byGuide, headerFinder, headerOf, isNumeric, type Layout } from '../layout.ts';
import { filledCells, type Sheet } from '../sheet.ts';
import { hasOwnHeader, linesOfLayout } from '../table.ts';
import { findType } from '../words.ts';
import { headedLayout, sampleOf, vocabularyFor } from './find-layout.ts';

const MONSTERS = 'prisery|prisera|monsters?|monstra|potvory';
const SHEET_NAMES: Record<TableId, string> = {
  spells: 'kouzla|kuzla|svitky|zvitky|spells?|scrolls?',
  items:
    'predmety|veci|vybava|vybaveni|vybavenie|vystroj|vyzbroj|prevleky|prezlecenie|inventar|items?|gear|equipment|inventory',
  abilities: 'ability|abilities|schopnosti|dovednosti|skills',
  advisors: 'poradci|poradcovia|radci|advis[eo]rs?',
  bestiary: `bestiar|bestiary|${MONSTERS}`,
  quests: 'questy|quests|mapa|map',
  groups: `questy?|quests?|${MONSTERS}`,
  variants: 'varianty|variants',
  hero: 'hrdina|postava|hero|character',
  rules: 'pravidla|nastaveni|rules|settings',
};

/** Each column that the header names counts as 1. */
const WEIGHTS = {
  likelyHeader: 0.6,
  ownHeader: 20,
  sheetName: 4,
  tellingHeader: 3,
  knownNames: 2,
  typeWords: 2,
  byKind: 3,
  percentages: -3,
  expected: 1.5,
  usual: 0.3,
};

export function isNamedFor(table: TableId, sheetName: string): boolean {
  return new RegExp(`\\b(${SHEET_NAMES[table]})\\b`).test(wordsOf(sheetName));
}

export function knownKeys(table: TableId, plan: Plan): Set<string> {
  const list = OWNER_LISTS.find((each) => each === table);
  if (!list && !TABLES[table].hasMarks) return new Set();
  const [entries, rows] = list ? [KNOWN_OWNERS[list], plan[list]] : [KNOWN_MONSTERS, bestiaryOf(plan)];
  return new Set([...entries.map(({ names }) => names.cs), ...rows.map(({ name }) => name)].map(nameKey));
}

/** Whether the columns could make such a table at all. `isSaid`: the sheet's name or its header says that they do. */
function fits(table: TableId, has: (role: Role) => boolean, isSaid: boolean, figures: number): boolean {
  if (table === 'groups') return (has('count') || (has('quest') && isSaid)) && (has('name') || has('attack'));
  if (table === 'hero') return has('attack') && has('defence') && figures <= 2;
  if (table === 'rules')
    return TABLES.rules.columns.some((column) => column !== 'name' && column !== 'note' && has(column));
  if (table === 'variants') return isSaid && (has('spells') || has('items'));
  if (table === 'quests') return isSaid && has('name');
  return isSaid || (has('name') && (table !== 'bestiary' || has('attack') || has('defence')));
}

interface Match {
  table: TableId;
  score: number;
  isOwn: boolean;
  /** Something besides general words such as “Name” and “Price” speaks for it. */
  isEvident: boolean;
}

function matchOf(sheet: Sheet, table: TableId, layout: Layout, plan: Plan, expected?: TableId): Match | null {
  const header = headerOf(linesOfLayout(sheet, layout), layout)!;
  const textsAt = sampleOf(sheet, layout);
  const textsOf = (role: Role): string[] => textsAt(layout.roles.indexOf(role));
  const hasTypes = textsOf('type').some(findType);
  const vocabulary = vocabularyFor(table, plan);
  const claims = header.cells
    .map(vocabulary)
    .flatMap((claim, position) =>
      claim?.role === layout.roles[position] && claim && (claim.role !== 'type' || hasTypes) ? claim : [],
    );
  const has = (role: Role): boolean => layout.roles.includes(role);
  const [isNamed, isTelling] = [isNamedFor(table, sheet.name), claims.some((claim) => claim.isTelling)];
  const isOwn = hasOwnHeader(table, header);
  const figures = (['attack', 'defence', 'attackPercent', 'defencePercent'] as const).flatMap(textsOf);
  const isSaid = isNamed || isTelling || layout.targets !== undefined;
  if (!isOwn && table !== expected && !fits(table, has, isSaid, figures.length)) return null;

  const [names, known] = [textsOf('name'), knownKeys(table, plan)];
  const knownShare = names.filter((name) => known.has(nameKey(name))).length / (names.length || 1);
  const telling = figures.filter((text) => /[1-9]/.test(text));
  const signs: Record<Exclude<keyof typeof WEIGHTS, 'likelyHeader'>, number | boolean> = {
    ownHeader: isOwn,
    sheetName: isNamed,
    tellingHeader: isTelling,
    knownNames: knownShare,
    typeWords: hasTypes,
    byKind: layout.targets ? (table === 'items' ? 1 : 0.9) : 0,
    percentages:
      !TABLES[table].columns.includes('type') &&
      telling.filter((text) => text.includes('%')).length > telling.length / 2,
    expected: table === expected,
    usual: TABLES[table].hasMarks ?? (table === 'spells' && hasTypes),
  };
  const weights = [
    ...claims.map(({ rank }) => (rank % 2 === 0 ? 1 : WEIGHTS.likelyHeader)),
    ...Object.entries(signs).map(([sign, value]) => WEIGHTS[sign as keyof typeof signs] * Number(value)),
  ];
  return {
    table,
    isOwn,
    score: weights.reduce((sum, weight) => sum + weight),
    isEvident: isOwn || isNamed || isTelling || knownShare > 0 || figures.length > 0,
  };
}

export function isNamesAlone({ rows }: Sheet): boolean {
  return rows.map(filledCells).every((cells) => cells.length === 1 && !isNumeric(cells[0]!));
}

/** The tables that know most of the names in a list. Monsters with no counts are for a quest. */
function tablesKnowing({ rows }: Sheet, plan: Plan): TableId[] {
  const names = rows.map((line) => nameKey(textOfLine(line)));
  return [...OWNER_LISTS, 'groups' as const].filter((table) => {
    const known = knownKeys(table, plan);
    return names.filter((name) => known.has(name)).length > names.length / 2;
  });
}

export interface Recognition {
  /** The tables that fit best. Several fit equally well. */
  tables: TableId[];
  isOwn: boolean;
}

/** `expected` is the table that the player began from. A sheet among others must show more than a lone one. */
export function recognise(sheet: Sheet, plan: Plan, isLone: boolean, expected?: TableId): Recognition {
  const find = headerFinder(sheet.rows);
  const matches = TABLE_IDS.flatMap((table) => {
    const layout = headedLayout(sheet, table, plan, find);
    return (layout && matchOf(sheet, table, layout, plan, isLone ? expected : undefined)) ?? [];
  }).filter(({ isEvident }) => isEvident || isLone);
  const best = Math.max(...matches.map(({ score }) => score));
  const tables = matches.filter(({ score }) => score > best - 0.01).map(({ table }) => table);
  if (tables.length > 0)
    return { tables, isOwn: matches.some(({ table, isOwn }) => isOwn && tables.includes(table)) };
  const listed = isLone && !expected && isNamesAlone(sheet) ? tablesKnowing(sheet, plan) : [];
  if (listed.length > 0) return { tables: listed, isOwn: false };
  if (byGuide(sheet.rows) && (expected ?? 'groups') === 'groups') return { tables: ['groups'], isOwn: false };
  const named = TABLE_IDS.filter((table) => table !== 'groups' && isNamedFor(table, sheet.name));
  const lists = named.filter((table) => TABLES[table].columns.includes('type') || table === 'bestiary');
  return { tables: isLone && expected ? [expected] : lists, isOwn: false };
}
