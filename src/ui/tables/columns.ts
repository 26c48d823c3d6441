// Ties a described column to the rows of a table: the column reads and shows a cell, and the table names the edit.
import { type Plan, type Row } from '../../core/plan.ts';
import { kindsIn } from '../../core/targets.ts';
import { t } from '../../i18n/words.ts';
import type { CellContext, Column } from '../../io/tables/columns/column.ts';
import type { Edit, Remark } from '../../state/edits/edit.ts';
import { type ListAddress, moveRows, removeRows, sortRows } from '../../state/edits/rows.ts';
import type { Step } from '../../state/edits/steps.ts';
import { current } from '../app-state.ts';
import { edit } from '../editing.ts';
import { cellText } from '../grid/cells.ts';
import type { CellView, Change, GridColumn, RowCommands } from '../grid/types.ts';

/** How a text came into its cell. */
export interface Input extends Pick<Change<never>, 'isPicked' | 'origin'> {
  context: CellContext;
  /** As it was before the edit. */
  before: Plan;
  /** As the earlier cells of the same edit have left it. Only for reading. */
  plan: Plan;
  /** By column, all the texts that this edit writes into the row. */
  cells: ReadonlyMap<string, string>;
  /** For what the cell's edit does beyond the cell. */
  tell(this: void, remark: Remark): void;
}

/** One text of a column whose cells are read together. */
export interface ColumnCell<R> {
  row: R;
  text: string;
  input: Input;
  /** Takes an InputError, and turns the cell red. */
  refuse(this: void, error: unknown): void;
}

export interface EditableColumn<R> extends GridColumn<R> {
  isWhole?: boolean;
  /** Null if the text asks for no change. Throws InputError to refuse it. */
  edit?(this: void, row: R, text: string, input: Input): Edit | null;
  /** In place of `edit`, where the cells make one value, as those of the cast order do. */
  editTogether?(this: void, cells: readonly ColumnCell<R>[]): Step[];
}

const USUAL_WIDTHS = {
  text: { width: 120, grow: 2 },
  number: { width: 62 },
  one: { width: 84 },
  several: { width: 96, grow: 2 },
  check: { width: 58 },
};

export function viewIn<Value>({ format, kind }: Column<Value>, value: Value): CellView {
  const cell = format(value);
  if (typeof cell === 'object') return { value: cell.percent, isPercent: true };
  return { value: cell, ...(kind === 'check' && { isChecked: cell !== '' }) };
}

/** A text that the cell holds already is its value still, whatever reading it again would give. */
export function readIn<Value>(column: Column<Value>, value: Value, text: string, { context }: Input): Value {
  return text === cellText(viewIn(column, value)).trim() ? value : column.parse(text, context);
}

/** The grid's column for a described one, without its cells. */
export function headingOf<Value>(id: string, column: Column<Value>): Omit<EditableColumn<unknown>, 'view'> {
  const { label, kind, isWhole, options } = column;
  return {
    id,
    label: t(label),
    kind,
    isWhole,
    ...USUAL_WIDTHS[kind],
    suggestions: options && (() => options(kindsIn(current().plan))),
  };
}

export interface Binding<R, Value> extends Partial<Omit<GridColumn<R>, 'id' | 'kind' | 'view'>> {
  get(this: void, row: R): Value;
  set(this: void, row: R, value: Value, input: Input): Edit | null;
  /** What the cell shows besides its value. */
  look?(this: void, value: Value, row: R): Partial<CellView> | undefined;
}

export function bound<R, Value>(
  id: string,
  column: Column<Value>,
  { get, set, look, ...looks }: Binding<R, NoInfer<Value>>,
): EditableColumn<R> {
  return {
    ...headingOf(id, column),
    ...looks,
    view: (row) => ({ ...viewIn(column, get(row)), ...look?.(get(row), row) }),
    edit: (row, text, input) => set(row, readIn(column, get(row), text, input), input),
  };
}

function idsOf(rows: readonly Row[]): string[] {
  return rows.map(({ id }) => id);
}

/** `within` wraps each command's edit. */
export function listCommands<R extends Row>(
  planId: string,
  list: ListAddress,
  duplicate: (ids: string[]) => Edit,
  within = (change: Edit): Edit => change,
): RowCommands<R> {
  const run = (change: Edit, done?: string): unknown => edit(planId, within(change), done);
  return {
    duplicate: (rows) => run(duplicate(idsOf(rows))),
    move: (rows, step) => run(moveRows(list, idsOf(rows), step)),
    sort: (rows) => run(sortRows(list, idsOf(rows))),
    remove: (rows) => run(removeRows(list, idsOf(rows)), t('row.deleted', { count: rows.length })),
  };
}
