// Tells the lines that hold things from totals, remarks and repeated headers.
import { STATS, type TableId } from '../../core/plan.ts';
import { readingsOf } from '../numbers.ts';
import { COLUMNS, isColumn, type Role, TABLES } from './columns.ts';
import { countRoles, rolesIn, type Vocabulary } from './headers.ts';
import { GROUP_FIGURES, type Layout } from './layout.ts';
import { type Line, type SheetCell, textOf } from './sheet.ts';
import { isTotalLabel } from './texts.ts';

export type LineKind = 'row' | 'total' | 'maybe-total' | 'remark' | 'working' | 'header';

export interface Shape {
  table: TableId;
  layout: Layout;
  vocabulary: Vocabulary;
  /** The header is the planner's own, so no line under it is a total that is not called one. */
  isOwn: boolean;
  /** Whether a name that stands alone is that of a thing. */
  isKnown(this: void, name: string): boolean;
}

export function cellFor(line: Line, { roles }: Layout, role: Role): SheetCell {
  return line.cells[roles.indexOf(role)] ?? '';
}

export function isFigure(role: Role): boolean {
  return isColumn(role) ? COLUMNS[role].kind === 'number' : role.endsWith('Percent');
}

/** NaN where there is none. Of two readings, a count takes the larger. */
export function figureOf(cell: SheetCell, role: Role): number {
  if (typeof cell === 'object') return 'percent' in cell ? cell.percent : Infinity;
  const values = typeof cell === 'number' ? [cell] : Object.values(readingsOf(cell));
  return values.length > 0 ? Math[role === 'count' ? 'max' : 'min'](...values) : NaN;
}

function figureIn(line: Line, layout: Layout, role: Role): number {
  return figureOf(cellFor(line, layout, role), role);
}

/** Under a quest's total a player works out the fight, in lines of a label and one figure. */
function withoutWorkings(
  lines: readonly Line[],
  kinds: LineKind[],
  { table, layout, isKnown, isOwn }: Shape,
): LineKind[] {
  const total = kinds.lastIndexOf('total');
  if (table !== 'groups' || isOwn || total < 0 || !layout.roles.includes('attack')) return kinds;
  const isWorking = (line: Line): boolean =>
    STATS.some((stat) => Number.isNaN(figureIn(line, layout, stat))) &&
    !isKnown(textOf(cellFor(line, layout, 'name')));
  return kinds.map((kind, place) =>
    place > total && kind === 'row' && isWorking(lines[place]!) ? 'working' : kind,
  );
}

function plainKindOf(line: Line, { table, layout, vocabulary, isKnown }: Shape): LineKind {
  const { cells } = line;
  const named = countRoles(layout.roles);
  if (layout.basis === 'header' && countRoles(rolesIn(cells, vocabulary)) >= Math.max(2, named - 1))
    return 'header';
  const name = textOf(cellFor(line, layout, 'name'));
  const filled = layout.roles.flatMap((role, index) => (role && (cells[index] ?? '') !== '' ? role : []));
  const label = name || cells.find((cell) => cell !== '');
  if (typeof label === 'string' && isTotalLabel(label)) return 'total';
  if (
    layout.roles.some(
      (role, position) => role && isFigure(role) && !Number.isNaN(figureOf(cells[position] ?? '', role)),
    )
  )
    return 'row';
  if (TABLES[table].isSingle) return filled.length > 0 ? 'row' : 'remark';
  // A row of units under the header has no name.
  if (!/^[^([]/.test(name)) return 'remark';
  const needsOnlyName = table === 'quests' || table === 'variants' || named === 1;
  // A footnote or a subtitle is one text.
  return filled.length > 1 || needsOnlyName || isKnown(name) ? 'row' : 'remark';
}

/** A total that is not called one shows in its figures. */
function kindOfLast(last: Line, above: readonly Line[], { table, layout }: Shape): LineKind {
  const adds = (role: Role, isWeighted = false): boolean => {
    const sum = above.reduce(
      (total, line) =>
        total + (figureIn(line, layout, role) || 0) * (isWeighted ? figureIn(line, layout, 'count') : 1),
      0,
    );
    return Math.abs(sum - figureIn(last, layout, role)) <= 1e-6 * Math.abs(sum);
  };
  const isNameless = cellFor(last, layout, 'name') === '' && layout.roles.includes('name');
  if (table !== 'groups') {
    const figures = layout.roles.flatMap((role) =>
      role && isFigure(role) && cellFor(last, layout, role) !== '' ? role : [],
    );
    return isNameless && above.length > 1 && figures.every((role) => adds(role)) ? 'total' : 'row';
  }
  const statsAdd = (isWeighted: boolean): boolean =>
    GROUP_FIGURES.slice(1).every((role) => adds(role, isWeighted));
  if (isNameless) return adds('count') || statsAdd(true) || statsAdd(false) ? 'total' : 'row';
  return adds('count') && above.length >= 2 && (statsAdd(true) || (above.length > 2 && statsAdd(false)))
    ? 'maybe-total'
    : 'row';
}

export function kindsOfLines(lines: readonly Line[], shape: Shape): LineKind[] {
  const kinds = withoutWorkings(
    lines,
    lines.map((line) => plainKindOf(line, shape)),
    shape,
  );
  const last = kinds.lastIndexOf('row');
  const above = lines.filter((_, index) => index < last && kinds[index] === 'row');
  if (above.length === 0 || kinds.slice(last).includes('total')) return kinds;
  const kind = kindOfLast(lines[last]!, above, shape);
  return kind === 'maybe-total' && shape.isOwn ? kinds : kinds.with(last, kind);
}
