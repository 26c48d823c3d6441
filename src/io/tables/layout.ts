// Finds out how a table is laid out: where its header is, and what each column holds.
import { TABLE_IDS } from '../../core/plan.ts';
import { readingsOf } from '../numbers.ts';
import type { ColumnId, Role } from './columns.ts';
import { countRoles, plainVocabulary, rolesIn, type Vocabulary } from './headers.ts';
import { filledCells, type Line, type SheetCell, textOf, turned } from './sheet.ts';

export const GROUP_FIGURES = ['count', 'attack', 'defence'] as const;

export interface Layout {
  /** Whether each thing is a column. */
  isTurned: boolean;
  /** The header's position among the lines; -1 if there is none. */
  header: number;
  roles: (Role | null)[];
  /** `guide`: names over three rows of figures, as the wiki has them. `guess`: by the order of the columns alone. */
  basis: 'header' | 'guide' | 'guess';
  /** For a table by kind: at each attack and defence, the kind or size in the line above the header. */
  targets?: (string | undefined)[];
}

/** A table by kind has two lines of header, and its other columns may be named in either. */
export function headerOf(
  lines: readonly Line[],
  { header, targets }: Pick<Layout, 'header' | 'targets'>,
): Line | undefined {
  const [upper, lower] = [targets && lines[header - 1], lines[header]];
  if (!upper || !lower) return lower;
  const length = Math.max(upper.cells.length, lower.cells.length);
  return {
    ...lower,
    cells: Array.from({ length }, (_, position) => lower.cells[position] || (upper.cells[position] ?? '')),
  };
}

/** A column's header, with the kind above it. */
export function labelAt(header: Line | undefined, { targets }: Layout, position: number): string {
  return [targets?.[position], textOf(header?.cells[position] ?? '')].filter(Boolean).join(' ');
}

export const HEADER_DEPTH = 40;

export function isNumeric(cell: SheetCell): boolean {
  return typeof cell !== 'string' || Object.keys(readingsOf(cell)).length > 0;
}

/** The columns that could be a header, cut to the rows that could be in one. */
function firstColumns(rows: readonly Line[]): Line[] {
  return turned(rows.slice(0, 1000).map((row) => ({ ...row, cells: row.cells.slice(0, 100) })));
}

function byHeader(lines: readonly Line[], isTurned: boolean, vocabulary: Vocabulary): Layout | null {
  const [best] = lines
    .slice(0, HEADER_DEPTH)
    .map(({ cells }, header): Layout => ({
      isTurned,
      header,
      roles: rolesIn(cells, vocabulary),
      basis: 'header',
    }))
    .filter(({ roles }) => countRoles(roles) >= 2)
    .sort((a, b) => countRoles(b.roles) - countRoles(a.roles));
  if (!best) return null;
  // The corner above the names is often left empty.
  const first = lines[best.header + 1]?.cells.findIndex((cell) => cell !== '') ?? -1;
  const isCorner =
    first >= 0 && !lines[best.header]!.cells[first] && !isNumeric(lines[best.header + 1]!.cells[first]!);
  if (isCorner && vocabulary('name') && !best.roles.includes('name')) best.roles[first] = 'name';
  return best;
}

export function byGuide(rows: readonly Line[]): Layout | null {
  const beginsWithDigit = (cell: SheetCell): boolean => typeof cell !== 'string' || /^\d/.test(cell);
  const [titles, names, figures] = [rows.slice(0, -4), rows.at(-4), rows.slice(-3)];
  if (!names || titles.some((row) => filledCells(row).length > 1) || filledCells(names).some(isNumeric))
    return null;
  if (!figures.every((row) => filledCells(row).every(beginsWithDigit))) return null;
  return {
    isTurned: true,
    header: -1,
    roles: [...titles.map(() => null), 'name', ...GROUP_FIGURES],
    basis: 'guide',
  };
}

/** Along the lines as they are given. With no header, the figures take `figures` in order. */
export function guessLayout(
  lines: readonly Line[],
  isTurned: boolean,
  vocabulary: Vocabulary,
  figures: readonly ColumnId[],
): Layout {
  const known = byHeader(lines, isTurned, vocabulary);
  if (known) return known;
  const header = Math.max(lines.findIndex(({ cells }) => cells.some(isNumeric)) - 1, -1);
  const [forTexts, forFigures]: [Role[], Role[]] = [vocabulary('name') ? ['name'] : [], [...figures]];
  const body = lines.slice(header + 1);
  const isNumbered =
    body.length > 1 &&
    body.every(
      ({ cells }, place) =>
        /^\d+[.)]?$/.test(textOf(cells[0] ?? '')) && parseInt(textOf(cells[0]!), 10) === place + 1,
    );
  const roles = (body[0]?.cells ?? []).map((cell, position) =>
    cell === '' || (position === 0 && isNumbered)
      ? null
      : ((isNumeric(cell) ? forFigures : forTexts).shift() ?? null),
  );
  return { isTurned, header, roles, basis: 'guess' };
}

/** Finds a header across or down, for one vocabulary after another. */
export function headerFinder(rows: readonly Line[]): (vocabulary: Vocabulary) => Layout | null {
  const columns = firstColumns(rows);
  return (vocabulary) => {
    const [across, down] = [byHeader(rows, false, vocabulary), byHeader(columns, true, vocabulary)];
    return down && (!across || countRoles(down.roles) > countRoles(across.roles)) ? down : across;
  };
}

/** How many columns the best header names, whichever table it is of. */
export function headerStrength(rows: readonly Line[]): number {
  const find = headerFinder(rows);
  return Math.max(...TABLE_IDS.map((table) => countRoles(find(plainVocabulary(table))?.roles ?? [])));
}
