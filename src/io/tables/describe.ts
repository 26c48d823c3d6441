// What reading a table found, in sentences, for the preview and the command alike.
import { group as groupBy } from 'd3-array';
import type { TableId } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { listOf } from '../../i18n/lists.ts';
import { describeProblem, withPlace } from '../../i18n/problems.ts';
import { tableFindingWords } from '../../i18n/words/table-findings.ts';
import { snippet } from '../problem.ts';
import { isColumn, labelOf, type Role } from './columns.ts';
import type { Assumption, TableFault, TableProblem } from './findings.ts';
import { cellFor } from './line-kinds.ts';
import { type Line, textOf } from './sheet.ts';
import { faultyLines, type Table, type TableLine } from './table.ts';

export const NAMES_LISTED = 12;

/** The player should look at these, since a wrong one changes a verdict. */
const DOUBTFUL: readonly Assumption['code'][] = [
  'decimal',
  'known-percent',
  'small-points',
  'strengthens',
  'weakens-hero',
  'listed-only',
  'no-slot',
  'one-quest',
  'per-level',
  'ticks-remembered',
  'ticks-left-out',
  'groups-kept',
];

const isFault = (code: string): code is TableFault => `fault.${code}` in tableFindingWords;

/** With `table`, a column is named by its label, and not by its id. */
export function describeTableProblem(problem: TableProblem, table?: TableId): string {
  const { code, details } = problem;
  if (!isFault(code)) return describeProblem({ ...problem, code });
  const role = table && details.role !== undefined && { role: labelOf(table, details.role as Role) };
  return withPlace(problem, t(`fault.${code}`, { ...details, ...role }));
}

export function textOfLine({ cells }: Line): string {
  return cells.map(textOf).join(' ').trim();
}

export interface Remark {
  text: string;
  isDoubtful: boolean;
}

/** A remark for each kind of assumption, with the rows that it was made for. Doubtful remarks come first. */
export function assumptionsOf(table: Table, most = NAMES_LISTED): Remark[] {
  // What is assumed of a line with a fault may only follow from that fault.
  const faulty = faultyLines(table);
  const alike = groupBy(
    table.assumptions.filter(({ index = -1 }) => !faulty.has(index)),
    ({ code, details }) => JSON.stringify([code, details]),
  );
  return Array.from(alike.values(), (all): Remark => {
    const { code, details } = all[0]!;
    const roles = new Set(all.flatMap((each) => each.roles.filter(isColumn)));
    const names = new Set(all.map(({ name }) => snippet(name || t('unnamed'))));
    const columns = Array.from(roles, (role) => labelOf(table.id, role)).join(', ');
    return {
      text: t(`assume.${code}`, { ...details, columns, names: listOf([...names], most) }),
      isDoubtful: DOUBTFUL.includes(code),
    };
  }).sort((a, b) => Number(b.isDoubtful) - Number(a.isDoubtful));
}

export function whyLeftOut({ kind, isHidden }: TableLine): string {
  return t(`table.line.${kind === 'row' && isHidden ? 'hidden' : kind}`);
}

export function titlesOf({ titles }: Table): string[] {
  return titles.map((line) => t('table.left.title', { text: snippet(textOfLine(line)) }));
}

export function leftOutLinesOf({ lines, layout }: Table): string[] {
  return lines
    .filter(({ isTaken }) => !isTaken)
    .map((line) =>
      t(layout.isTurned ? 'table.left.column' : 'table.left.row', {
        label: line.label,
        why: whyLeftOut(line),
        text: snippet(textOfLine(line)),
      }),
    );
}

const labelled = (label: string, text: string): string => (text ? `${label} (${snippet(text)})` : label);

export function leftOutFieldsOf({ fields, layout }: Table, most = NAMES_LISTED): string[] {
  const names = fields.flatMap(({ label, header, isFilled }, position) =>
    isFilled && !layout.roles[position] ? labelled(label, header) : [],
  );
  const key = layout.isTurned ? 'table.left.rows' : 'table.left.columns';
  return names.length > 0 ? [t(key, { names: listOf(names, most) })] : [];
}

/** What is taken although the player does not see it in Excel. */
export function hiddenPartsOf({ lines, fields, layout }: Table, most = NAMES_LISTED): string[] {
  const ofLines = lines.flatMap((line) =>
    line.isTaken && line.isHidden ? labelled(line.label, textOf(cellFor(line, layout, 'name'))) : [],
  );
  const ofFields = fields.flatMap(({ label, header, isHidden }, position) =>
    isHidden && layout.roles[position] ? labelled(label, header) : [],
  );
  const [rows, columns] = layout.isTurned ? [ofFields, ofLines] : [ofLines, ofFields];
  return [
    ...(rows.length > 0 ? [t('table.hidden.rows', { names: listOf(rows, most) })] : []),
    ...(columns.length > 0 ? [t('table.hidden.columns', { names: listOf(columns, most) })] : []),
  ];
}
