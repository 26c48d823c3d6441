// Columns that read a typed text, and name the edit that it asks for.
import type { Plan, Row } from '../../core/plan.ts';
import { t } from '../../i18n/words.ts';
import { checkText } from '../../io/limits.ts';
import type { Notation } from '../../io/numbers.ts';
import { fail, snippet } from '../../io/problem.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { type ListAddress, moveRows, removeRows, sortRows } from '../../state/edits/rows.ts';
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

export interface Column<R> extends GridColumn<R> {
  isWhole?: boolean;
  /** Null if the text asks for no change. Throws InputError to refuse it. */
  edit?(this: void, row: R, text: string, input: Input): Edit | null;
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

export function typedTick(text: string): boolean {
  if (/^(|0|-|no|ne|false|nepravda)$/i.test(text)) return false;
  return /^(x|✓|yes|ano|true|pravda|\d+)$/i.test(text) || fail('not-yes-or-no', { value: snippet(text) });
}

export function tickView(isChecked: boolean): { value: string; isChecked: boolean } {
  return { value: isChecked ? 'x' : '', isChecked };
}

export function noteColumn<R>(
  holderOf: (row: R) => { note?: string } | null,
  change: (row: R, fields: { note: string | undefined }) => Edit,
): Column<R> {
  return {
    id: 'note',
    label: t('column.note'),
    kind: 'text',
    width: 120,
    grow: 2,
    view: (row) => ({ value: holderOf(row)?.note ?? '', isLocked: !holderOf(row) }),
    edit: (row, text) => change(row, { note: checkText(text) || undefined }),
  };
}

export function idsOf(rows: readonly Row[]): string[] {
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
