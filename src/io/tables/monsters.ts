// A monster's cells, and a table of one quest's groups read by itself, with nothing filled in.
import { factsOf } from '../../catalog/bestiary.ts';
import { compact, FACTS, type Group } from '../../core/plan.ts';
import { LIMITS } from '../limits.ts';
import { plainVocabulary } from './headers.ts';
import { byGuide, GROUP_FIGURES, guessLayout, headerFinder, type Layout } from './layout.ts';
import { takenRows } from './row.ts';
import type { Line, Sheet } from './sheet.ts';
import { type Corrections, openTable, type Table } from './table.ts';

const FOUND_COLUMNS = ['name', 'count', ...FACTS] as const;
/** A note is read only from a column that is said to hold one. */
export const MONSTER_COLUMNS = [...FOUND_COLUMNS, 'note'] as const;

const vocabulary = plainVocabulary('groups', FOUND_COLUMNS);

export function findMonsterLayout(rows: readonly Line[]): Layout {
  return (
    headerFinder(rows)(vocabulary) ?? byGuide(rows) ?? guessLayout(rows, false, vocabulary, GROUP_FIGURES)
  );
}

/** The sheets that look like tables of monsters or, if none does, all. Hidden ones come last. */
export function likelySheets(sheets: readonly Sheet[]): readonly Sheet[] {
  const likely = sheets.filter(({ rows }) => {
    const { basis, roles } = findMonsterLayout(rows);
    return basis !== 'guess' && roles.includes('count');
  });
  const candidates = likely.length > 0 ? likely : sheets;
  const visible = candidates.filter(({ isHidden }) => !isHidden);
  return visible.length > 0 ? visible : candidates;
}

export function readMonsters(
  sheet: Sheet,
  layout: Layout,
  corrections: Corrections = {},
): Table & { groups: Group[] } {
  const table = openTable(sheet, 'groups', layout, vocabulary, corrections);
  const rows = takenRows(table);
  if (rows.length === 0) table.problems.push({ code: 'no-groups', details: {} });
  if (rows.length > LIMITS.rows) table.problems.push({ code: 'too-many', details: { max: LIMITS.rows } });
  const groups = rows.map((row, position): Group =>
    compact({
      id: `g${position + 1}`,
      name: row.name,
      count: row.value('count') ?? null,
      ...factsOf(Object.fromEntries(FACTS.map((fact) => [fact, row.value(fact)]))),
      note: row.value('note'),
    }),
  );
  return { ...table, groups };
}
