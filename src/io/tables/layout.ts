// Finds out how a table is laid out: where its header is, and what each column holds.
import { fold } from '../../core/targets.ts';
import { readingsOf } from '../numbers.ts';
import { type Line, type SheetCell as Cell, turned } from './sheet.ts';

export const ROLES = ['name', 'count', 'attack', 'defence', 'kinds', 'size', 'note'] as const;
export const FIGURE_ROLES = ['count', 'attack', 'defence'] as const;
export type Role = (typeof ROLES)[number];

export interface Layout {
  /** Whether each monster is a column. */
  isTurned: boolean;
  /** The header's position among the lines; -1 if there is none. */
  header: number;
  roles: (Role | null)[];
  /** `guide`: names over three rows of figures, as the wiki has them. `guess`: by the order of the columns alone. */
  basis: 'header' | 'guide' | 'guess';
}

const HEADER_DEPTH = 40;

/** Words that say what a column is, and words that do only when no column has one of those. */
const HEADERS: Partial<Record<Role, [sure: string, likely: string]>> = {
  name: [
    'nazev|prisera|name|nazev prisery|monster name',
    'jmeno|prisery|monster|monsters|monstrum|potvora|nepritel|enemy|meno|nazov',
  ],
  count: ['pocet|count', 'pocet kusu|pocet priser|pocet ks|ks|kusu|kusy|mnozstvi|qty|quantity|amount'],
  attack: ['utok|attack', 'att|atk|u'],
  defence: ['obrana|defence|defense', 'def|obr|o'],
  kinds: ['druh|druhy|kind|kinds', 'typ|type|rasa|race'],
  size: ['velikost|size', 'velkost|vel'],
};

const headerWords = new Map(
  ROLES.flatMap((role) =>
    (HEADERS[role] ?? []).flatMap((words, rank) =>
      words.split('|').map((word) => [word, { role, rank }] as const),
    ),
  ),
);

function headerOf(cell: Cell): { role: Role; rank: number } | undefined {
  if (typeof cell !== 'string' || cell.length > 60) return undefined;
  const tidy = (text: string): string => text.replace(/[^a-z0-9]+/g, ' ').trim();
  const whole = headerWords.get(tidy(fold(cell)));
  if (whole || /celk|total|sum/.test(fold(cell))) return whole;
  const withoutUnit = headerWords.get(tidy(fold(cell).replace(/[([/].*/, '')));
  return withoutUnit && { ...withoutUnit, rank: withoutUnit.rank + 2 };
}

/** Two columns with an equal claim both keep the role, for the reader to ask about. */
export function rolesIn(cells: readonly Cell[]): (Role | null)[] {
  const found = cells.map(headerOf);
  return found.map((own) =>
    own && !found.some((other) => other?.role === own.role && other.rank < own.rank) ? own.role : null,
  );
}

function isNumeric(cell: Cell): boolean {
  return typeof cell !== 'string' || Object.keys(readingsOf(cell)).length > 0;
}

export function countRoles(roles: Layout['roles']): number {
  return new Set(roles.filter(Boolean)).size;
}

function byHeader(lines: readonly Line[], isTurned: boolean): Layout | null {
  const candidates = lines
    .slice(0, HEADER_DEPTH)
    .map(({ cells }, header): Layout => ({ isTurned, header, roles: rolesIn(cells), basis: 'header' }));
  const [best] = candidates
    .filter(({ roles }) => countRoles(roles) >= 2)
    .sort((a, b) => countRoles(b.roles) - countRoles(a.roles));
  if (!best) return null;
  // The corner above the names is often left empty.
  const first = lines[best.header + 1]?.cells.findIndex((cell) => cell !== '') ?? -1;
  const isCorner =
    first >= 0 && !lines[best.header]!.cells[first] && !isNumeric(lines[best.header + 1]!.cells[first]!);
  if (isCorner && !best.roles.includes('name')) best.roles[first] = 'name';
  return best;
}

function byGuide(rows: readonly Line[]): Layout | null {
  const filled = ({ cells }: Line): Cell[] => cells.filter((cell) => cell !== '');
  const beginsWithDigit = (cell: Cell): boolean => typeof cell !== 'string' || /^\d/.test(cell);
  const [titles, names, figures] = [rows.slice(0, -4), rows.at(-4), rows.slice(-3)];
  if (!names || titles.some((row) => filled(row).length > 1) || filled(names).some(isNumeric)) return null;
  if (!figures.every((row) => filled(row).every(beginsWithDigit))) return null;
  return {
    isTurned: true,
    header: -1,
    roles: [...titles.map(() => null), 'name', ...FIGURE_ROLES],
    basis: 'guide',
  };
}

export function guessLayout(lines: readonly Line[], isTurned: boolean): Layout {
  const known = byHeader(lines, isTurned);
  if (known) return known;
  const header = lines.findIndex(({ cells }) => cells.some(isNumeric)) - 1;
  const [texts, figures]: [Role[], Role[]] = [['name'], [...FIGURE_ROLES]];
  const roles = (lines[header + 1]?.cells ?? []).map((cell) =>
    cell === '' ? null : ((isNumeric(cell) ? figures : texts).shift() ?? null),
  );
  return { isTurned, header: Math.max(header, -1), roles, basis: 'guess' };
}

export function findLayout(rows: readonly Line[]): Layout {
  const [across, down] = [byHeader(rows, false), byHeader(turned(rows), true)];
  if (down && (!across || countRoles(down.roles) > countRoles(across.roles))) return down;
  return across ?? byGuide(rows) ?? guessLayout(rows, false);
}
