// Columns that know how to write a typed text into the plan, and the one way that they are applied.
import { findRow, type Plan, type Row } from '../../core/plan.ts';
import { checkText } from '../../io/limits.ts';
import { fail, problemOf, snippet } from '../../io/problem.ts';
import { t } from '../../i18n/words.ts';
import { reconcile } from '../../state/repair.ts';
import { duplicateRow, moveRows, removeWhere, setOptional } from '../../state/edits/rows.ts';
import { edit, notifyWithUndo } from '../app-state.ts';
import { findSuggestions, isSpelled } from '../grid/suggestions.ts';
import type { Change, GridColumn, Rejection, RowCommands, Suggestion } from '../grid/types.ts';

export interface Writing {
  plan: Plan;
  /** The text was picked from the suggestions. */
  isPicked: boolean;
}

export interface Column<R> extends GridColumn<R> {
  /** `row` is part of the draft. Throws InputError before changing anything. */
  write?(this: void, row: R, text: string, writing: Writing): void;
}

/** All changes are one undoable step. `locate` finds a row in the draft and, if `mayAdd`, makes a missing one. */
export function applyChanges<R>(
  changes: readonly Change[],
  columns: readonly Column<R>[],
  locate: (plan: Plan, rowId: string, mayAdd: boolean) => R | undefined,
): Rejection[] {
  const refused: Rejection[] = [];
  const filledRows = new Set(changes.filter(({ text }) => text.trim() !== '').map(({ rowId }) => rowId));
  const isApplied = edit((plan) => {
    const located = new Map(
      [...new Set(changes.map(({ rowId }) => rowId))].map((id) => [id, locate(plan, id, filledRows.has(id))]),
    );
    for (const change of changes) {
      const [row, column] = [located.get(change.rowId), findRow(columns, change.columnId)];
      if (!row || !column?.write) continue;
      try {
        const text = change.text.trim();
        if (!column.view(row).isLocked) column.write(row, text, { plan, isPicked: change.isPicked ?? false });
        else if (text !== '') fail('locked-cell');
      } catch (error) {
        refused.push({ ...change, problem: problemOf(error) });
      }
    }
  });
  return isApplied ? refused : [];
}

export interface Option<Value> extends Suggestion {
  value: Value;
}

/** By any of its spellings, or by a beginning that only it has. */
export function typedOption<Value>(text: string, options: readonly Option<Value>[]): Value {
  const found = findSuggestions(options, text);
  const [first] = found;
  if (first && (found.length === 1 || isSpelled(first, text))) return first.value;
  return fail('not-one-of', {
    value: snippet(text),
    options: options.map((option) => option.text).join(', '),
  });
}

export function typedTick(text: string): boolean {
  if (/^(|0|-|no|ne|false|nepravda)$/i.test(text)) return false;
  return /^(x|✓|yes|ano|true|pravda|\d+)$/i.test(text) || fail('not-yes-or-no', { value: snippet(text) });
}

export function tickView(isChecked: boolean): { value: string; isChecked: boolean } {
  return { value: isChecked ? 'x' : '', isChecked };
}

export function noteColumn<R>(
  holderOf: (row: R) => { note?: string } | null,
  id = 'note',
  label = t('column.note'),
): Column<R> {
  return {
    id,
    label,
    kind: 'text',
    width: 120,
    grow: 2,
    view: (row) => ({ value: holderOf(row)?.note ?? '', isLocked: !holderOf(row) }),
    write: (row, text) => setOptional(holderOf(row)!, 'note', checkText(text)),
  };
}

export function listCommands(listIn: (plan: Plan) => Row[]): RowCommands {
  return {
    duplicate: (ids) => edit((plan) => ids.forEach((id) => duplicateRow(listIn(plan), id))),
    move: (ids, step) => edit((plan) => moveRows(listIn(plan), ids, step)),
    remove(ids) {
      if (ids.length === 0) return;
      edit((plan) => {
        removeWhere(listIn(plan), ({ id }) => ids.includes(id));
        reconcile(plan);
      });
      notifyWithUndo(t('row.deleted', { count: ids.length }));
    },
  };
}

export function gridName(planId: string, list: string, questId = ''): string {
  return [planId, list, questId].join('/');
}
