// Tells the lines that hold monsters from totals, remarks and repeated headers.
import { fold } from '../../core/targets.ts';
import { readingsOf } from '../numbers.ts';
import { countRoles, FIGURE_ROLES, type Layout, type Role, rolesIn } from './layout.ts';
import { type Cell, type Line, textOf } from './sheet.ts';

export type LineKind = 'group' | 'total' | 'maybe-total' | 'remark' | 'header';

const TOTAL =
  /^((celkem|soucet|celkovy soucet|mezisoucet)\b.*|((grand |sub)?totals?|sum|suma|spolu|dohromady|σ|∑)( \(.*| monsters| count| all)?)[\s:.]*$/;

export function cellFor(line: Line, { roles }: Layout, role: Role): Cell {
  const cell = line.cells[roles.indexOf(role)] ?? '';
  return typeof cell === 'object' ? textOf(cell) : cell;
}

function figuresOf(line: Line, layout: Layout): number[] {
  return FIGURE_ROLES.map((role) => {
    const cell = cellFor(line, layout, role);
    const values = typeof cell === 'number' ? [cell] : Object.values(readingsOf(cell));
    return values.length > 0 ? Math[role === 'count' ? 'max' : 'min'](...values) : NaN;
  });
}

function plainKindOf(line: Line, layout: Layout): LineKind {
  const { cells } = line;
  if (layout.basis === 'header' && countRoles(rolesIn(cells)) >= Math.max(2, countRoles(layout.roles) - 1))
    return 'header';
  const label = cellFor(line, layout, 'name') || cells.find((cell) => cell !== '');
  if (typeof label === 'string' && label.length < 60 && TOTAL.test(fold(label))) return 'total';
  const filled = layout.roles.filter((role, index) => role && (cells[index] ?? '') !== '');
  // A footnote is one text; a row of units under the header has no name.
  const isNameless = !/^[^([]/.test(String(cellFor(line, layout, 'name')));
  return (filled.length <= 1 || isNameless) && figuresOf(line, layout).every(Number.isNaN)
    ? 'remark'
    : 'group';
}

export function kindsOfLines(lines: readonly Line[], layout: Layout): LineKind[] {
  const kinds = lines.map((line) => plainKindOf(line, layout));
  const last = kinds.lastIndexOf('group');
  const above = lines
    .filter((_, index) => index < last && kinds[index] === 'group')
    .map((line) => figuresOf(line, layout));
  if (above.length === 0 || kinds.slice(last).includes('total')) return kinds;

  // A total that is not called one shows in its figures.
  const own = figuresOf(lines[last]!, layout);
  const adds = (column: number, isWeighted: boolean): boolean => {
    const sum = above.reduce(
      (total, figures) => total + figures[column]! * (isWeighted ? figures[0]! : 1),
      0,
    );
    return Math.abs(sum - own[column]!) <= 1e-6 * sum;
  };
  const statsAdd = (isWeighted: boolean): boolean => adds(1, isWeighted) && adds(2, isWeighted);
  if (cellFor(lines[last]!, layout, 'name') === '' && layout.roles.includes('name')) {
    if (adds(0, false) || statsAdd(true) || statsAdd(false)) kinds[last] = 'total';
  } else if (
    adds(0, false) &&
    above.length >= 2 &&
    (statsAdd(true) || (above.length > 2 && statsAdd(false)))
  ) {
    kinds[last] = 'maybe-total';
  }
  return kinds;
}
