// A monster's cells, and a table of one quest's groups read by itself, with nothing filled in.
import { distinctKinds } from '../../catalog/terms.ts';
import type { Figure, Group, Size } from '../../core/plan.ts';
import { LIMITS } from '../limits.ts';
import { readSize } from '../schema.ts';
import { plainVocabulary } from './headers.ts';
import { byGuide, GROUP_FIGURES, guessLayout, headerFinder, type Layout } from './layout.ts';
import { type TableRow, takenRows } from './row.ts';
import type { Line, Sheet } from './sheet.ts';
import { type Corrections, openTable, type Table } from './table.ts';
import { readList, saysNone } from './texts.ts';

const FOUND_COLUMNS = ['name', ...GROUP_FIGURES, 'kinds', 'size'] as const;
/** A note is read only from a column that is said to hold one. */
export const MONSTER_COLUMNS = [...FOUND_COLUMNS, 'note'] as const;

const vocabulary = plainVocabulary('groups', FOUND_COLUMNS);

/** Undefined is what the row leaves out; null and an empty list are what it says it has not. */
export interface Traits {
  attack: Figure | undefined;
  defence: Figure | undefined;
  kinds: string[] | undefined;
  size: Size | null | undefined;
}

export function readTraits(row: TableRow): Traits {
  const kinds = row.read('kinds', (text) =>
    distinctKinds(readList(text).map((kind) => row.kind('kinds', kind))),
  );
  const size = row.read('size', (text) => (saysNone(text) ? null : readSize(text)));
  return { kinds, size, attack: row.number('attack'), defence: row.number('defence') };
}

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
  const groups = rows.map((row, position): Group => {
    const count = row.number('count') ?? null;
    const { kinds, size, attack = null, defence = null } = readTraits(row);
    const note = row.note('note', undefined);
    return {
      id: `g${position + 1}`,
      name: row.name,
      ...(kinds?.length && { kinds }),
      ...(size && { size }),
      count,
      attack,
      defence,
      ...(note && { note }),
    };
  });
  return { ...table, groups };
}
