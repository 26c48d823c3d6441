// Columns that read a typed text, and name the edit that it asks for.
import type { Figure, Plan, Row } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { checkText } from '../../io/limits.ts';
import type { Notation } from '../../io/numbers.ts';
import { fail, snippet } from '../../io/problem.ts';
import { type ColumnId, COLUMNS, labelOf, type TableId, TABLES } from '../../io/tables/columns.ts';
import { TICK } from '../../io/tables/ticks.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { type ListAddress, moveRows, removeRows, sortRows } from '../../state/edits/rows.ts';
import { typedFigure } from '../inputs/figures.ts';
import { edit } from '../editing.ts';
import { clearMatch, findSuggestions } from '../grid/suggestions.ts';
import type { GridColumn, RowCommands, Suggestion } from '../grid/types.ts';

/** How a text came into its cell. */
export interface Input {
  isPicked: boolean;
  isConfirmed: boolean;
  notation: Notation;
  /** As the earlier cells of the same step have left it. Only for reading. */
  plan: Plan;
  /** All the row's columns that are written in this step. */
  columnIds: ReadonlySet<string>;
}

export interface EditableColumn<R> extends GridColumn<R> {
  isWhole?: boolean;
  /** Null if the text asks for no change. Throws InputError to refuse it. */
  edit?(this: void, row: R, text: string, input: Input): Edit | null;
}

/** What the grid takes from the one description of the table. */
export function described(
  table: TableId,
  id: ColumnId,
): Pick<EditableColumn<never>, 'id' | 'label' | 'kind' | 'isWhole'> {
  const { kind, range } = COLUMNS[id];
  return { id, label: labelOf(table, id), kind, isWhole: range?.whole };
}

/** In the description's order. Columns that it does not have follow. */
export function inTableOrder<R>(table: TableId, columns: readonly EditableColumn<R>[]): EditableColumn<R>[] {
  const order: readonly string[] = TABLES[table].columns;
  const placeOf = ({ id }: EditableColumn<R>): number =>
    order.includes(id) ? order.indexOf(id) : order.length;
  return columns.toSorted((a, b) => placeOf(a) - placeOf(b));
}

/** In the range that an import of this column has. */
export function typedIn(id: ColumnId, text: string, { notation }: Input): Figure {
  return typedFigure(text, COLUMNS[id].range!, notation);
}

export interface Option<Value> extends Suggestion {
  value: Value;
}

/** By any of its spellings, or by a beginning that only it has. */
export function typedOption<Value>(
  text: string,
  options: readonly Option<Value>[],
  isFilled: boolean,
): Value {
  const found = findSuggestions(options, text);
  const match = clearMatch(found, text, isFilled);
  if (match) return match.value;
  return fail(found.length > 0 ? 'unclear-option' : 'not-one-of', {
    value: snippet(text),
    options: (found.length > 0 ? found : options).map((option) => option.text).join(', '),
  });
}

export function tickView(isChecked: boolean): { value: string; isChecked: boolean } {
  return { value: isChecked ? TICK : '', isChecked };
}

export function noteColumn<R>(
  table: TableId,
  holderOf: (row: R) => { note?: string } | null,
  change: (row: R, fields: { note: string | undefined }) => Edit,
): EditableColumn<R> {
  return {
    ...described(table, 'note'),
    width: 120,
    grow: 2,
    view: (row) => ({ value: holderOf(row)?.note ?? '', isLocked: !holderOf(row) }),
    edit: (row, text) => change(row, { note: checkText(text) || undefined }),
  };
}

function idsOf(rows: readonly Row[]): string[] {
  return rows.map(({ id }) => id);
}

export function listCommands<R extends Row>(
  planId: string,
  list: ListAddress,
  duplicate: (ids: string[]) => Edit,
): RowCommands<R> {
  return {
    duplicate: (rows) => edit(planId, duplicate(idsOf(rows))),
    move: (rows, step) => edit(planId, moveRows(list, idsOf(rows), step)),
    sort: (rows) => edit(planId, sortRows(list, idsOf(rows))),
    remove: (rows) => edit(planId, removeRows(list, idsOf(rows)), t('row.deleted', { count: rows.length })),
  };
}
