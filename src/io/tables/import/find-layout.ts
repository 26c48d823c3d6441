// The layout of a sheet that is to be read as a given table.
import { KNOWN_SPELLS } from '../../../catalog/entries.ts';
import { type Plan, STATS, type TableId } from '../../../core/plan.ts';
import { answerTo, type Subject } from '../answers.ts';
import { type ColumnId, columnsWith, type Role, TABLES } from '../columns.ts';
import { markRoles } from '../export/records.ts';
import { type Vocabulary, vocabularyOf } from '../headers.ts';
import {
  byGuide,
  GROUP_FIGURES,
  guessLayout,
  headerFinder,
  headerOf,
  isNumeric,
  labelAt,
  type Layout,
} from '../layout.ts';
import { type Sheet, textOf, widthOf } from '../sheet.ts';
import { linesOfLayout } from '../table.ts';
import { readList, saysNone } from '../texts.ts';
import { findStage, findType, isKnownTarget } from '../words.ts';
import { layoutByKind } from './by-kind.ts';

const LINES_SAMPLED = 200;

/** What the figures of a table with no header are taken for, in order. */
const GUESSED: Partial<Record<TableId, readonly ColumnId[]>> = {
  groups: GROUP_FIGURES,
  spells: ['attack', 'defence', 'owned', 'cost'],
  abilities: ['level', 'attack', 'defence'],
};

/** A column with no header goes by its sheet and its place. */
export function subjectOfColumn(table: TableId, sheet: Sheet, header: string, position: number): Subject {
  return { about: 'column', within: table, text: header || `${sheet.name}!${position + 1}` };
}

/** The role that the player gave a column. Null leaves the column out, and undefined is no answer. */
function answeredRole(table: TableId, plan: Plan, subject: Subject): Role | null | undefined {
  const meaning = answerTo(plan.importAnswers, subject);
  if (meaning === undefined) return undefined;
  return meaning === '' ? null : rolesFor(table, plan).find((role) => role === meaning);
}

/** The headers that the player has explained go first. */
export function vocabularyFor(table: TableId, plan: Plan): Vocabulary {
  const usual = usualVocabulary(table, plan);
  if (!plan.importAnswers) return usual;
  return (cell) => {
    if (typeof cell !== 'string' || cell === '') return undefined;
    const role = answeredRole(table, plan, { about: 'column', within: table, text: cell });
    return role === undefined ? usual(cell) : role === null ? undefined : { role, rank: -2 };
  };
}

function usualVocabulary(table: TableId, { spells }: Plan): Vocabulary {
  const needsTicks = ({ effects }: { effects?: Plan['spells'][number]['effects'] }): boolean =>
    Boolean(effects?.[0]?.against?.marked);
  return vocabularyOf(table, [
    ...spells.filter(needsTicks).map(({ name }) => name),
    ...KNOWN_SPELLS.filter(({ fields }) => needsTicks(fields)).flatMap(({ names }) => Object.values(names)),
  ]);
}

/** All that a column of this table can be said to hold. */
export function rolesFor(table: TableId, plan: Plan): Role[] {
  const { columns, hasMarks } = TABLES[table];
  const roles = columnsWith(table, hasMarks ? [...markRoles(plan, []).values()] : []);
  return columns.includes('type') ? [...roles, 'attackPercent', 'defencePercent'] : roles;
}

/** The first filled cells of each position under the header. */
export function sampleOf(sheet: Sheet, layout: Layout): (position: number) => string[] {
  const body = linesOfLayout(sheet, layout).slice(layout.header + 1, layout.header + 1 + LINES_SAMPLED);
  return (position) =>
    body.map(({ cells }) => textOf(cells[position] ?? '')).filter((text) => !saysNone(text));
}

function roleByContent(texts: readonly string[]): Role | null {
  const isMostly = (fits: (text: string) => unknown): boolean => texts.filter(fits).length > texts.length / 2;
  if (isMostly(findType)) return 'type';
  if (isMostly((text) => readList(text).every(isKnownTarget))) return 'against';
  return texts.some((text) => (findStage(text) ?? 'other') !== 'other' && !text.includes(' '))
    ? 'stage'
    : null;
}

/** “Typ”, “Druh” and “Cíl” mean many things, and a target that went unread would widen a bonus to everyone. */
function withContent(sheet: Sheet, table: TableId, layout: Layout): Layout {
  const { columns } = TABLES[table];
  if (!columns.includes('type')) return layout;
  const textsAt = sampleOf(sheet, layout);
  const width = widthOf(linesOfLayout(sheet, layout).slice(0, LINES_SAMPLED));
  const roles = Array.from({ length: width }, (_, position) => layout.roles[position] ?? null);
  for (const [position, role] of roles.entries()) {
    if (role !== null && role !== 'type' && role !== 'against') continue;
    const texts = textsAt(position);
    if (texts.length === 0 || (role === 'type' && texts.some(findType))) continue;
    const meant = roleByContent(texts) ?? (role === 'type' ? 'slot' : null);
    if (meant && !roles.includes(meant) && columns.some((column) => column === meant))
      roles[position] = meant;
  }
  return { ...layout, roles };
}

/** Null if no header names the table's columns. A list of names alone has a header of one word. */
export function headedLayout(
  sheet: Sheet,
  table: TableId,
  plan: Plan,
  find = headerFinder(sheet.rows),
): Layout | null {
  const vocabulary = vocabularyFor(table, plan);
  const byKind = TABLES[table].columns.includes('type') && layoutByKind(sheet.rows, vocabulary);
  if (byKind) return byKind;
  const found = find(vocabulary);
  if (found) return withContent(sheet, table, found);
  const claims = sheet.rows[0]?.cells.map(vocabulary) ?? [];
  if (!claims.some((claim) => claim?.isTelling)) return null;
  const roles = claims.map((claim) => claim?.role ?? null);
  return withContent(sheet, table, { isTurned: false, header: 0, roles, basis: 'header' });
}

export function guessedLayout(sheet: Sheet, table: TableId, plan: Plan, isTurned: boolean): Layout {
  const lines = linesOfLayout(sheet, { isTurned });
  const figures = GUESSED[table] ?? STATS.filter((stat) => TABLES[table].columns.includes(stat));
  return withContent(sheet, table, guessLayout(lines, isTurned, vocabularyFor(table, plan), figures));
}

function foundLayout(sheet: Sheet, table: TableId, plan: Plan): Layout {
  const layout = headedLayout(sheet, table, plan);
  if (!layout) return (table === 'groups' && byGuide(sheet.rows)) || guessedLayout(sheet, table, plan, false);
  if (TABLES[table].isSingle || layout.roles.includes('name')) return layout;
  // The names may stand under a word that we do not know.
  const textsAt = sampleOf(sheet, layout);
  const position = layout.roles.findIndex(
    (role, each) => !role && textsAt(each).some((text) => !isNumeric(text)),
  );
  return position < 0 ? layout : { ...layout, roles: layout.roles.with(position, 'name') };
}

/** The player's answers overrule what a column's content suggests. */
export function layoutFor(sheet: Sheet, table: TableId, plan: Plan): Layout {
  const layout = foundLayout(sheet, table, plan);
  if (!plan.importAnswers) return layout;
  const lines = linesOfLayout(sheet, layout);
  const header = headerOf(lines, layout);
  const answered = Array.from({ length: widthOf(lines) }, (_, position) =>
    answeredRole(table, plan, subjectOfColumn(table, sheet, labelAt(header, layout, position), position)),
  );
  const roles = answered.map((role, position) => {
    if (role !== undefined) return role;
    const found = layout.roles[position] ?? null;
    const isAnsweredElsewhere = answered.includes(found) && !layout.targets?.[position];
    return isAnsweredElsewhere ? null : found;
  });
  return { ...layout, roles };
}
