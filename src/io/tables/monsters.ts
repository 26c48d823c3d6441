import { nearKind } from '../../catalog/near.ts';
import { distinctKinds } from '../../catalog/terms.ts';
import type { Figure, Group } from '../../core/plan.ts';
import { checkRange, checkText, LIMITS, RANGES } from '../limits.ts';
import { type DecimalMark, type Notation, notationOf, readNumber } from '../numbers.ts';
import { fail, type Problem, problemOf, snippet } from '../problem.ts';
import { readSize } from '../schema.ts';
import { FIGURE_ROLES, type Layout, type Role, ROLES } from './layout.ts';
import { cellFor, kindsOfLines, type LineKind } from './line-kinds.ts';
import { type Cell, columnLetter, type Line, type Sheet, textOf, turned } from './sheet.ts';

/** The player's answers to what a table leaves open. */
export interface Corrections {
  mark?: DecimalMark;
  /** By a line's number in the file, from 1. */
  isTaken?: Record<number, boolean>;
  /** What to read for a kind that is near a known one: that one, or itself. */
  kinds?: ReadonlyMap<string, string>;
}

export interface ReadLine extends Line {
  kind: LineKind;
  isTaken: boolean;
  label: string;
}

export interface MonsterTable {
  groups: Group[];
  /** What stands above the header. */
  titles: Line[];
  lines: ReadLine[];
  /** Each position across a line: its letter or number, and its header. */
  fields: { label: string; header: string; isFilled: boolean }[];
  /** The groups are good only when this is empty. */
  problems: Problem[];
  /** Kinds that were read as written, and may be slips for a known one. The first place of each. */
  nearKinds: Problem[];
  /** Needed columns that the table lacks. Their figures stay blank. */
  missing: Role[];
}

const UNKNOWN = /^([-–—?]*|n\/a)$/i;

function notationIn(sheet: Sheet, lines: readonly Line[], layout: Layout): Notation {
  const cells = FIGURE_ROLES.flatMap((role) =>
    lines.flatMap((line) => {
      const text = cellFor(line, layout, role);
      return typeof text === 'string' ? { text, isWhole: role === 'count' } : [];
    }),
  );
  const shown = notationOf(cells);
  // Where commas part the cells, a dot is the decimal mark.
  return !shown.mark && sheet.delimiter === ',' ? { mark: '.', basis: 'language' } : shown;
}

export function readMonsters(sheet: Sheet, layout: Layout, corrections: Corrections = {}): MonsterTable {
  const all = layout.isTurned ? turned(sheet.rows) : sheet.rows;
  const [header, body] = [all[layout.header], all.slice(layout.header + 1)];
  const kinds = kindsOfLines(body, layout);
  const lines = body.map((line, position): ReadLine => {
    const kind = kinds[position]!;
    const label = layout.isTurned ? columnLetter(line.index) : String(line.index + 1);
    return {
      ...line,
      kind,
      label,
      isTaken: corrections.isTaken?.[line.index + 1] ?? (kind === 'group' || kind === 'maybe-total'),
    };
  });
  const taken = lines.filter(({ isTaken }) => isTaken);
  const fields = Array.from(
    { length: Math.max(0, ...all.map(({ cells }) => cells.length)) },
    (_, position) => ({
      label: layout.isTurned ? String(sheet.rows[position]!.index + 1) : columnLetter(position),
      header: textOf(header?.cells[position] ?? ''),
      isFilled: taken.some(({ cells }) => (cells[position] ?? '') !== ''),
    }),
  );

  const problems: Problem[] = [];
  function attempt<T>(where: Partial<Problem>, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      problems.push({ ...problemOf(error), ...where });
      return undefined;
    }
  }

  const { mark } = corrections;
  const notation: Notation = mark ? { mark, basis: 'stated' } : notationIn(sheet, taken, layout);
  function figureOf(cell: Cell, role: Role): Figure {
    const range = role === 'count' ? RANGES.count : RANGES.amount;
    if (typeof cell === 'number') return checkRange(cell, range);
    return UNKNOWN.test(cell) ? null : readNumber(cell, range, notation);
  }

  const nearKinds = new Map<string, Problem>();
  function groupOf(line: ReadLine, position: number): Group {
    const name = String(cellFor(line, layout, 'name'))
      .replace(/\s+/g, ' ')
      .normalize();
    const at = (field: number): Partial<Problem> => {
      const across = fields[field]?.label ?? '';
      return {
        place: layout.isTurned ? line.label + across : across + line.label,
        ...(name && { name: snippet(name) }),
      };
    };
    const read = <T>(role: Role, convert: (cell: Cell) => T): T | undefined =>
      attempt(at(layout.roles.indexOf(role)), () => convert(cellFor(line, layout, role)));
    const optional = <T>(role: Role, convert: (text: string) => T): T | undefined =>
      read(role, (cell) => (UNKNOWN.test(String(cell)) ? undefined : convert(String(cell))));
    const figure = (role: Role): Figure => read(role, (cell) => figureOf(cell, role)) ?? null;

    if (line.kind === 'maybe-total' && corrections.isTaken?.[line.index + 1] === undefined)
      read('name', () => fail('unclear-total', { line: line.index + 1 }));
    // An unquoted decimal comma would shift every later figure by a column.
    const spill =
      header && sheet.delimiter === ',' && !layout.isTurned
        ? line.cells.findIndex((cell, field) => field >= header.cells.length && cell !== '')
        : -1;
    if (spill >= 0) attempt(at(spill), () => fail('uneven-row'));
    const groupKinds = optional('kinds', (text) =>
      distinctKinds(
        distinctKinds(checkText(text).split(/[,;/+|\n]/)).map((kind) => corrections.kinds?.get(kind) ?? kind),
      ),
    );
    for (const value of groupKinds ?? []) {
      const near = nearKinds.has(value) || corrections.kinds?.has(value) ? undefined : nearKind(value);
      if (near)
        nearKinds.set(value, {
          code: 'near-kind',
          details: { value, near },
          ...at(layout.roles.indexOf('kinds')),
        });
    }
    const [size, note] = [optional('size', readSize), optional('note', checkText)];
    return {
      id: `g${position + 1}`,
      name: read('name', () => checkText(name)) ?? '',
      ...(groupKinds?.length && { kinds: groupKinds }),
      ...(size && { size }),
      count: figure('count'),
      attack: figure('attack'),
      defence: figure('defence'),
      ...(note && { note }),
    };
  }

  for (const role of ROLES) {
    const claims = fields.filter((_, position) => layout.roles[position] === role).map(({ label }) => label);
    if (claims.length > 1)
      problems.push({ code: 'two-columns', details: { role, columns: snippet(claims.join(', ')) } });
  }
  if (taken.length === 0) problems.push({ code: 'no-groups', details: {} });
  if (taken.length > LIMITS.rows) problems.push({ code: 'too-many', details: { max: LIMITS.rows } });
  const missing = (['name', ...FIGURE_ROLES] as const).filter((role) => !layout.roles.includes(role));
  const groups = taken.map(groupOf);
  return {
    groups,
    nearKinds: [...nearKinds.values()],
    titles: all.slice(0, Math.max(0, layout.header)),
    lines,
    fields,
    problems,
    missing,
  };
}
