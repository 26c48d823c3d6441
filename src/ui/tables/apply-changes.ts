// Turns what was typed or pasted into a table into one undoable edit.
import { KIND_IDS } from '../../catalog/terms.ts';
import { findRow, type Plan } from '../../core/plan.ts';
import { kindsIn } from '../../core/targets.ts';
import { t } from '../../i18n/words.ts';
import { type Notation, notationOf } from '../../io/numbers.ts';
import { fail, type Problem, problemOf, snippet } from '../../io/problem.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { inSteps, type Step } from '../../state/edits/steps.ts';
import { nextSerial } from '../../state/history.ts';
import { current } from '../app-state.ts';
import { typedNotation } from '../inputs/figures.ts';
import type { Choice } from '../inputs/held-texts.ts';
import { notify, notifyRefusal, notifyUnsaved } from '../messages/notices.tsx';
import { editOrThrow } from '../editing.ts';
import { editableText } from '../grid/cells.ts';
import { splitValues } from '../grid/suggestions.ts';
import type { Change, Rejection } from '../grid/types.ts';
import type { EditableColumn } from './columns.ts';

export interface EditableTable<R> {
  columns: readonly EditableColumn<R>[];
  /** The row as the plan has it now. Throws InputError if it is gone. */
  rowAt(this: void, plan: Plan, rowId: string): R;
  addRow(this: void, rowId: string): Edit;
  /** Refuses the edit if the row's id may now name something else than was seen. */
  expectRow?(this: void, seen: R): Edit;
  /** For a new row, once its cells are in. */
  afterAdding?(this: void, rowId: string): Edit;
}

function choicesFor(text: string, { code, details }: Problem): Choice[] | undefined {
  if (code === 'ambiguous-number' && !text.startsWith('='))
    return [editableText(details.small!), String(details.large)].map((figure) => ({
      label: figure,
      text: figure,
    }));
  if (code !== 'near-kind') return undefined;
  const [value, near] = [String(details.value), String(details.near)];
  const mended = splitValues(text).map((each) => (each === value ? near : each));
  return [
    { label: t('kind.use', { near }), text: mended.join(', ') },
    { label: t('kind.keep', { value }), text },
  ];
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

function announceNewKinds(before: readonly string[]): void {
  const added = kindsIn(current().plan).filter((kind) => !KIND_IDS.includes(kind) && !before.includes(kind));
  if (added.length > 0) notify(t('kind.added', { value: snippet(added.join(', ')) }));
}

/** Gives back the texts that could not be read. If a row is gone or a limit is passed, nothing changes. */
export function applyChanges<R>(
  planId: string,
  table: EditableTable<R>,
  all: readonly Change<R>[],
): Rejection[] {
  const { columns, rowAt, addRow, expectRow, afterAdding } = table;
  const filled = new Set(all.filter(({ text }) => text.trim() !== '').map(({ rowId }) => rowId));
  const changes = all.filter(({ row, rowId }) => row || filled.has(rowId));
  if (changes.length === 0) return [];
  const notation = notationFor(changes, columns);
  const refused: Omit<Rejection, 'serial'>[] = [];

  const columnsByRow = new Map(changes.map(({ rowId }) => [rowId, new Set<string>()]));
  for (const { rowId, columnId } of changes) columnsByRow.get(rowId)!.add(columnId);

  const cellStep =
    ({ rowId, columnId, isPicked = false, isConfirmed = false, ...change }: Change<R>): Step =>
    (plan) => {
      const [row, column, text] = [rowAt(plan, rowId), findRow(columns, columnId), change.text.trim()];
      if (!column?.edit) return fail('gone');
      try {
        if (column.view(row).isLocked) return text === '' ? null : fail('locked-cell');
        return column.edit(row, text, {
          isPicked,
          isConfirmed,
          notation,
          plan,
          columnIds: columnsByRow.get(rowId)!,
        });
      } catch (error) {
        const problem = problemOf(error);
        refused.push({ rowId, columnId, text, problem, choices: choicesFor(text, problem) });
        return null;
      }
    };
  const rows = new Map(changes.map(({ rowId, row }) => [rowId, row]));
  // Ticks go last: what an item replaces depends on the slot that is pasted with it.
  const isTick = ({ columnId }: Change<R>): boolean => findRow(columns, columnId)?.kind === 'check';
  const steps = [
    ...[...rows].flatMap(([rowId, row]) => (row ? (expectRow?.(row) ?? []) : addRow(rowId))),
    ...changes.filter((change) => !isTick(change)).map(cellStep),
    ...changes.filter(isTick).map(cellStep),
    ...[...rows].flatMap(([rowId, row]) => (row ? [] : (afterAdding?.(rowId) ?? []))),
  ];

  try {
    const kindsBefore = kindsIn(current().plan);
    const serial = editOrThrow(planId, inSteps(steps)).step?.serial ?? nextSerial();
    if (current().planId === planId) announceNewKinds(kindsBefore);
    return refused.map((rejection) => ({ ...rejection, serial }));
  } catch (error) {
    const typed = changes.length === 1 ? changes[0]!.text : '';
    if (typed) notifyUnsaved(typed, problemOf(error));
    else notifyRefusal(error);
    return [];
  }
}
