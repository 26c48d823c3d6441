// Turns what was typed or pasted into a table into one undoable edit, and holds the texts that it refuses.
import { group as groupBy } from 'd3-array';
import { findRow, type Plan, rowById } from '../../core/plan.ts';
import { kindsIn } from '../../core/targets.ts';
import { type Notation, notationOf } from '../../io/numbers.ts';
import { fail, problemOf } from '../../io/problem.ts';
import type { Edit, Remark } from '../../state/edits/edit.ts';
import { inSteps, remark, type Step } from '../../state/edits/steps.ts';
import { findEntry } from '../../state/entry.ts';
import { library } from '../app-state.ts';
import { editOrThrow, holdAsStep } from '../editing.ts';
import { blockedByCell, valueUnder } from '../grid/cells.ts';
import type { Change, GridProps, GridRow } from '../grid/types.ts';
import { typedNotation } from '../inputs/figures.ts';
import { heldIn, type HeldText, holdTexts, keyOfCell, planIdOf } from '../inputs/held-texts.ts';
import { notifyRefusal, notifyUnsaved } from '../messages/notices.tsx';
import { choicesFor, contextOf } from './cell-context.ts';
import type { ColumnCell, EditableColumn } from './columns.ts';
import {
  isMatchedByName,
  matchByName,
  type NamedTable,
  type Placement,
  type RowChange,
} from './match-rows.ts';

export interface EditableTable<R> extends NamedTable<R>, Pick<GridProps<R>, 'blockedBy'> {
  name: string;
  columns: readonly EditableColumn<R>[];
  /** The row as the plan has it now. Throws InputError if it is gone. */
  rowAt(this: void, plan: Plan, rowId: string): R;
  addRow(this: void, rowId: string): Edit;
  sortRows(this: void, rowIds: string[]): Edit;
  /** Refuses the edit if the row's id may now name something else than was seen. */
  expectRow?(this: void, seen: R): Edit;
  /** For a new row, once its cells are in. */
  afterAdding?(this: void, rowId: string): Edit;
  /** In place of `placeLines`, for a table with rows that have no name. Throws InputError to refuse all. */
  place?(this: void, lines: readonly RowChange<R>[]): Placement<R>;
  /** Wraps the whole edit. */
  within?(this: void, change: Edit): Edit;
}

export function placeLines<R extends GridRow>(
  table: NamedTable<R>,
  lines: readonly RowChange<R>[],
  isByName = isMatchedByName(lines),
): Placement<R> {
  return isByName ? matchByName(table, lines) : { lines: [...lines], order: [], remarks: [] };
}

/** Empty cells make no new row. */
function linesOf<R>(changes: readonly Change<R>[]): RowChange<R>[] {
  return Array.from(
    groupBy(changes, ({ rowId }) => rowId),
    ([rowId, cells]) => ({ rowId, row: cells[0]!.row, cells }),
  ).filter(({ row, cells }) => row ?? cells.some(({ text }) => text.trim() !== ''));
}

/** A paste is read by the decimal mark that its own figures show. */
function notationFor<R>(changes: readonly Change<R>[], columns: readonly EditableColumn<R>[]): Notation {
  if (!changes.some(({ isPasted }) => isPasted)) return typedNotation();
  return notationOf(
    changes.flatMap(({ columnId, text }) => {
      const column = findRow(columns, columnId);
      return column?.kind === 'number' ? { text, isWhole: column.isWhole ?? false } : [];
    }),
  );
}

type Refusal = Omit<HeldText, 'over'>;

/** The steps that write the cells. Running them fills `refused`. */
function cellSteps<R extends GridRow>(
  { columns, rowAt }: EditableTable<R>,
  lines: readonly RowChange<R>[],
  before: Plan,
  refused: Refusal[],
): Step[] {
  const changes = lines.flatMap(({ cells }) => cells);
  const notation = notationFor(changes, columns);
  const written = lines.flatMap(({ rowId, cells }) => {
    const texts = new Map(cells.map(({ columnId, text }) => [columnId, text.trim()]));
    return cells.map((change) => ({
      rowId,
      change,
      texts,
      column: findRow(columns, change.columnId) ?? fail('gone'),
    }));
  });

  /** A cell, ready for its column's edit. A locked cell refuses any text, and gives null. */
  function open(
    plan: Plan,
    { rowId, change, texts, column }: (typeof written)[number],
    told: Remark[],
  ): ColumnCell<R> | null {
    const { columnId, origin, isPicked } = change;
    const [row, text] = [rowAt(plan, rowId), change.text.trim()];
    const refuse = (error: unknown): void => {
      const problem = problemOf(error);
      refused.push({ rowId, columnId, text, problem, choices: choicesFor(text, problem) });
    };
    const { isLocked, value } = column.view(row);
    if (isLocked && text !== '')
      refused.push({ rowId, columnId, text, problem: { code: 'locked-cell', details: {} } });
    if (isLocked) return null;
    const tell = (each: Remark): void => void told.push(each);
    const ownKinds = (): string[] => kindsIn(before);
    const context = contextOf(change, { notation, ownKinds, isFilled: value !== '', tell });
    return { row, text, refuse, input: { origin, isPicked, context, before, plan, cells: texts, tell } };
  }

  const single =
    (each: (typeof written)[number]): Step =>
    (plan) => {
      const told: Remark[] = [];
      const cell = open(plan, each, told);
      try {
        const change = cell && each.column.edit?.(cell.row, cell.text, cell.input);
        return change ? inSteps([change, ...told.map(remark)]) : null;
      } catch (error) {
        cell?.refuse(error);
        return null;
      }
    };
  const together = columns.flatMap((column): Step[] => {
    const own = column.editTogether ? written.filter((each) => each.column === column) : [];
    if (own.length === 0) return [];
    return [(plan) => inSteps(column.editTogether!(own.flatMap((each) => open(plan, each, []) ?? [])))];
  });
  const alone = written.filter(({ column }) => !column.editTogether);
  return [
    // A name may bring figures, which the row's other cells then overrule.
    ...alone.filter(({ column }) => column.id === 'name').map(single),
    ...alone.filter(({ column }) => column.id !== 'name' && column.kind !== 'check').map(single),
    // Ticks go last: what an item replaces depends on the slot that is pasted with it.
    ...alone.filter(({ column }) => column.kind === 'check').map(single),
    ...together,
  ];
}

/** If a row is gone or a limit is passed, nothing changes. `remarks` are told with the edit's own. */
export function applyChanges<R extends GridRow>(
  table: EditableTable<R>,
  changes: readonly Change<R>[],
  unplaced = 0,
  remarks: readonly Remark[] = [],
): void {
  const { name, columns, rowAt, addRow, sortRows, expectRow, afterAdding, within } = table;
  if (changes.length + unplaced === 0) return;
  const planId = planIdOf(name);
  const refused: Refusal[] = [];
  const held: HeldText[] = [];
  try {
    const { plan: before } = findEntry(library.store.getState(), planId) ?? fail('plan-deleted');
    const changedLines = linesOf(changes);
    const placement = table.place?.(changedLines) ?? placeLines(table, changedLines);
    const { lines, order } = placement;
    const steps: Step[] = [
      ...[...remarks, ...placement.remarks].map(remark),
      ...lines.flatMap(({ rowId, row }) => (row ? (expectRow?.(row) ?? []) : addRow(rowId))),
      ...cellSteps(table, lines, before, refused),
      ...lines.flatMap(({ rowId, row }) => (row ? [] : (afterAdding?.(rowId) ?? []))),
      ...(order.length > 0 ? [sortRows(order)] : []),
      ...(unplaced > 0 ? [remark({ code: 'cells-unplaced', count: unplaced })] : []),
      (plan) => {
        for (const each of refused) {
          const column = rowById(columns, each.columnId);
          const over = valueUnder(column.view(rowAt(plan, each.rowId)));
          held.push({ ...each, over, blocks: blockedByCell(table, column, each.rowId) });
        }
        return null;
      },
    ];
    const { step } = editOrThrow(planId, within ? within(inSteps(steps)) : inSteps(steps));

    const written = [
      ...changes.filter(({ row }) => !row),
      ...lines.flatMap(({ cells, row }) => cells.map((cell) => ({ ...cell, row }))),
    ];
    const changed = new Set(
      written.map(({ row, columnId }) => keyOfCell({ rowId: row?.id ?? '', columnId })),
    );
    const kept = heldIn(name).filter((text) => !changed.has(keyOfCell(text)));
    (step ? holdTexts : holdAsStep)(name, [...kept, ...held]);
  } catch (error) {
    const typed = changes.length === 1 ? changes[0]!.text : '';
    if (typed) notifyUnsaved(typed, problemOf(error));
    else notifyRefusal(error);
  }
}
