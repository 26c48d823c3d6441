// A sheet under one layout: which lines are taken, and all that reading them finds.
import type { TableId } from '../../core/plan.ts';
import { LANGUAGES } from '../../i18n/language.ts';
import { LIMITS } from '../limits.ts';
import { type DecimalMark, type Notation, notationOf } from '../numbers.ts';
import { snippet } from '../problem.ts';
import { type Answers, answerTo, type Subject, subjectOfMark } from './answers.ts';
import { type ColumnId, COLUMNS, isColumn, labelOf, type Role, TABLES } from './columns.ts';
import { withoutUnit } from './columns/column.ts';
import type { Assumption, TableProblem } from './findings.ts';
import type { Vocabulary } from './headers.ts';
import { headerOf, labelAt, type Layout } from './layout.ts';
import { cellFor, isFigure, kindsOfLines, type LineKind, type Shape } from './line-kinds.ts';
import { columnLetter, type Line, type Sheet, textOf, TOO_LARGE, turned, widthOf } from './sheet.ts';

/** The player's answers to what a table leaves open. */
export interface Corrections {
  mark?: DecimalMark;
  /** By a line's number in the file, from 1. */
  isTaken?: Record<number, boolean>;
  skipsHidden?: boolean;
  /** What to read in place of a cell, by `keyOfCell`. */
  cells?: Record<string, string>;
  /** The plan's own, from earlier imports too. */
  answers?: Answers;
}

export const keyOfCell = (line: number, position: number): string => `${line} ${position}`;

/** The corrections with these lines taken or left out. */
export function withLinesTaken(
  corrections: Corrections,
  indexes: readonly number[],
  isTaken: boolean,
): Corrections {
  const answers = Object.fromEntries(indexes.map((index) => [index + 1, isTaken]));
  return { ...corrections, isTaken: { ...corrections.isTaken, ...answers } };
}

/** A word that is not understood, or that was explained. It is asked about once, for all its cells. */
export interface Word {
  subject: Subject;
  role: Role;
  lines: Set<number>;
  meaning?: string;
  /** Without an answer it is read as written, which may be wrong. This says why, at its first place. */
  doubt?: TableProblem;
}

export interface TableLine extends Line {
  kind: LineKind;
  isTaken: boolean;
  /** Its number or letter in the file. */
  label: string;
}

/** A position across a line. */
export interface Field {
  label: string;
  header: string;
  isFilled: boolean;
  isHidden: boolean;
}

export interface Table {
  id: TableId;
  layout: Layout;
  corrections: Corrections;
  /** The planner wrote its header. */
  isOwn: boolean;
  notation: Notation;
  /** What stands above the header. */
  titles: Line[];
  lines: TableLine[];
  fields: Field[];
  /** What is read from it is good only when this is empty. */
  problems: TableProblem[];
  /** By the key of their subject. */
  words: Map<string, Word>;
  assumptions: Assumption[];
}

/** These belong to one quest or variant, so only some exports have them. */
export const OPTIONAL_COLUMNS: readonly ColumnId[] = ['quest', 'cast', 'worn', 'forQuest'];
/** Most plans have no use for these, and an export then leaves them out. */
export const RARE_COLUMNS: readonly ColumnId[] = [
  'alreadyCast',
  'castOn',
  'chance',
  'allReadings',
  'reserve',
  'keep',
  'notOwned',
];

export function hasOwnHeader(id: TableId, header: Line | undefined): boolean {
  const columns = TABLES[id].columns.filter(
    (column) => ![...OPTIONAL_COLUMNS, ...RARE_COLUMNS].includes(column),
  );
  return LANGUAGES.some((each) =>
    columns.every((column) => header?.cells.includes(labelOf(id, column, each))),
  );
}

function notationIn(sheet: Sheet, lines: readonly Line[], layout: Layout, isOwn: boolean): Notation {
  const cells = layout.roles.flatMap((role) =>
    role && isFigure(role)
      ? lines.flatMap((line) => {
          const cell = cellFor(line, layout, role);
          const { unit, isWhole = false } = isColumn(role) ? COLUMNS[role] : {};
          return typeof cell === 'string' ? { text: withoutUnit(cell, { unit }), isWhole } : [];
        })
      : [],
  );
  const shown = notationOf(cells);
  if (shown.mark) return shown;
  // Where commas part the cells, a dot is the decimal mark. The planner writes semicolons only with commas.
  if (sheet.delimiter === ',') return { mark: '.', basis: 'language' };
  return isOwn && sheet.delimiter === ';' ? { mark: ',', basis: 'language' } : shown;
}

export function placeIn({ layout, fields }: Table, line: TableLine, position: number): string {
  const across = fields[position]?.label ?? '';
  return layout.isTurned ? line.label + across : across + line.label;
}

/** The fields that tie a problem to one cell, and to the name of its line. */
export function atCell(table: Table, line: TableLine, position: number, name: string): Partial<TableProblem> {
  return {
    place: placeIn(table, line, position),
    cell: [line.index, position],
    ...(name && { name: snippet(name) }),
  };
}

/** The indexes of the lines with a bad cell. */
export function faultyLines({ problems }: Table): Set<number> {
  return new Set(problems.flatMap(({ cell }) => cell?.[0] ?? []));
}

export function linesOfLayout(sheet: Sheet, { isTurned }: Pick<Layout, 'isTurned'>): Line[] {
  return isTurned ? turned(sheet.rows, sheet.hiddenColumns) : sheet.rows;
}

function mended(line: Line, { cells: texts = {} }: Corrections): Line {
  const own = Object.keys(texts).filter((key) => key.startsWith(`${line.index} `));
  if (own.length === 0) return line;
  const length = Math.max(line.cells.length, ...own.map((key) => Number(key.split(' ')[1]) + 1));
  return {
    ...line,
    cells: Array.from(
      { length },
      (_, position) => texts[keyOfCell(line.index, position)] ?? line.cells[position] ?? '',
    ),
  };
}

export function openTable(
  sheet: Sheet,
  id: TableId,
  layout: Layout,
  vocabulary: Vocabulary,
  corrections: Corrections,
  isKnown: Shape['isKnown'] = () => false,
): Table {
  const { isTurned, roles } = layout;
  const all = linesOfLayout(sheet, layout);
  const header = headerOf(all, layout);
  const body = all.slice(layout.header + 1).map((line) => mended(line, corrections));
  const isOwn = hasOwnHeader(id, header);
  const kinds = kindsOfLines(body, { table: id, layout, vocabulary, isOwn, isKnown });
  const lines = body.map((line, position): TableLine => {
    const kind = kinds[position]!;
    const isUsual = (kind === 'row' || kind === 'maybe-total') && !(line.isHidden && corrections.skipsHidden);
    return {
      ...line,
      kind,
      label: isTurned ? columnLetter(line.index) : String(line.index + 1),
      isTaken: corrections.isTaken?.[line.index + 1] ?? isUsual,
    };
  });
  const taken = lines.filter(({ isTaken }) => isTaken);
  const fields = Array.from({ length: widthOf(all) }, (_, position): Field => ({
    label: isTurned ? String(sheet.rows[position]!.index + 1) : columnLetter(position),
    header: labelAt(header, layout, position),
    isFilled: taken.some(({ cells }) => (cells[position] ?? '') !== ''),
    isHidden: Boolean(isTurned ? sheet.rows[position]!.isHidden : sheet.hiddenColumns?.includes(position)),
  }));
  const shown = notationIn(sheet, taken, layout, isOwn);
  const answered = shown.mark ? undefined : answerTo(corrections.answers, subjectOfMark(sheet.name));
  const mark = corrections.mark ?? ([',', '.'] as const).find((each) => each === answered);
  // The sheet had room for titles and totals as well.
  const [along, across] = [taken.length, fields.filter(({ isFilled }) => isFilled).length];
  const isTooLarge =
    (isTurned ? across : along) > LIMITS.tableRows || (isTurned ? along : across) > LIMITS.tableColumns;
  const table: Table = {
    id,
    layout,
    corrections,
    isOwn,
    notation: mark ? { mark, basis: 'stated' } : shown,
    titles: all.slice(0, Math.max(0, layout.header - (layout.targets ? 1 : 0))),
    lines,
    fields,
    problems: sheet.problem ? [sheet.problem] : isTooLarge ? [TOO_LARGE] : [],
    words: new Map(),
    assumptions: [],
  };

  for (const role of new Set(roles)) {
    const claims = [...fields.keys()].filter((position) => roles[position] === role);
    const columns = snippet(claims.map((position) => fields[position]!.label).join(', '));
    if (role && new Set(claims.map((position) => layout.targets?.[position])).size < claims.length)
      table.problems.push({ code: 'two-columns', details: { role, columns } });
  }
  for (const line of taken) {
    const name = textOf(cellFor(line, layout, 'name'));
    const refuse = (code: TableProblem['code'], position: number): void =>
      void table.problems.push({ code, details: {}, ...atCell(table, line, position, name) });
    if (line.kind === 'maybe-total' && corrections.isTaken?.[line.index + 1] === undefined)
      refuse('unclear-total', roles.indexOf('name'));
    // An unquoted decimal comma would shift every later figure by a column.
    const spill =
      header && sheet.delimiter === ',' && !isTurned
        ? line.cells.findIndex((cell, field) => field >= header.cells.length && cell !== '')
        : -1;
    if (spill >= 0) refuse('uneven-row', spill);
  }
  return table;
}
