// The grid's behaviour: editing, moving and the commands on a selection.
import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { Exit } from './CellEditor.tsx';
import { editableText, isWritable, viewOf } from './cells.ts';
import { destinationOf, nextInput } from './keys.ts';
import { type HeldText, holdTexts, isAt, useHeldTexts } from './stores.ts';
import type { CellAddress, Change, GridColumn, GridRow, Point, Rejection, RowCommands } from './types.ts';
import { type GridTable, useGridTable } from './use-grid-table.ts';

const NONE: readonly HeldText[] = [];

export interface GridProps<Row> {
  /** Names this table among all, for its refused texts and for `goToCell`. */
  name: string;
  label: string;
  rows: readonly Row[];
  columns: readonly GridColumn<Row>[];
  placeholder: string;
  makeId: () => string;
  /** Applies the changes as one step, and gives back those that it refused. */
  onChange: (changes: Change[]) => Rejection[];
  commands: RowCommands;
  /** Says whether it took the pasted text as a whole table. */
  takesTable?: (text: string) => boolean;
}

export interface Focus {
  active(this: void): void;
  /** Says whether that cell is in the page. */
  cell(this: void, point: Point): boolean;
}

interface Editing {
  initial: string;
  isReplacing: boolean;
  selectsAll: boolean;
}

export interface GridModel<Row> extends GridProps<Row>, GridTable<Row> {
  editing: Editing | null;
  held: readonly HeldText[];
  address: CellAddress;
  selectedIds: string[];
  apply(this: void, changes: Change[]): void;
  dropHeld(this: void): void;
  startEditing(this: void, how: 'replace' | 'amend' | 'select'): void;
  closeEditor(this: void, text: string | null, exit: Exit, isPicked: boolean): void;
  /** Says whether there was a cell to go to. */
  leaveBy(this: void, exit: Exit): boolean;
  moveTo(this: void, active: Point, reach?: Point): void;
  toggle(this: void): void;
  /** The model as of the latest render, for after a change has been applied. */
  latest(this: void): GridModel<Row>;
}

export function useGrid<Row extends GridRow>(props: GridProps<Row>, focus: Focus): GridModel<Row> {
  const { name, rows, columns, onChange } = props;
  const grid = useGridTable(rows, columns, props.makeId);
  const { slots, active, area } = grid;
  const [editing, setEditing] = useState<Editing | null>(null);
  const held = useHeldTexts((all) => all[name] ?? NONE);
  /** Where a run of Tabs began. Enter returns there, as in Excel. */
  const tabOrigin = useRef<number | null>(null);
  const current = useRef<GridModel<Row>>(null);
  const latest = (): GridModel<Row> => current.current!;

  const [slot, column] = [slots[active.row]!, columns[active.column]!];
  const address = { rowId: slot.id, columnId: column.id };

  useEffect(() => {
    const kept = held.filter((text) => valueAt(rows, columns, text) === text.over);
    if (kept.length < held.length) holdTexts(name, kept);
  }, [name, held, rows, columns]);

  function apply(changes: Change[], alongside?: () => void): void {
    let refused: Rejection[] = [];
    flushSync(() => {
      alongside?.();
      if (changes.length > 0) refused = onChange(changes);
    });
    const now = latest();
    const fresh = refused.map((rejection) => ({
      ...rejection,
      over: valueAt(now.rows, now.columns, rejection) ?? '',
    }));
    holdTexts(name, [...now.held.filter((text) => !changes.some((change) => isAt(change, text))), ...fresh]);
  }

  function moveTo(to: Point, reach?: Point): void {
    tabOrigin.current = null;
    flushSync(() => grid.select(to, reach));
    focus.active();
  }

  /** Where the key leads, and where a run of Tabs then began. */
  function wayOut(exit: Exit): { to: Point; origin: number | null } | null {
    const origin = tabOrigin.current ?? active.column;
    if (exit === 'enter' || exit === 'shift-enter')
      return { to: { row: active.row + (exit === 'enter' ? 1 : -1), column: origin }, origin: null };
    const to =
      exit === 'tab' || exit === 'shift-tab'
        ? nextInput(slots, columns, active, exit === 'tab' ? 1 : -1)
        : destinationOf(exit, false, active, { lastRow: slots.length - 1, lastColumn: columns.length - 1 });
    return to && { to, origin: exit === 'tab' && to.row === active.row ? origin : null };
  }

  function leaveBy(exit: Exit): boolean {
    const way = wayOut(exit);
    if (!way) return false;
    moveTo(way.to);
    tabOrigin.current = way.origin;
    return true;
  }

  const heldHere = held.find((text) => isAt(text, address));
  const ownText = (): string => editableText(viewOf(column, slot.row).value);

  const model: GridModel<Row> = {
    ...props,
    ...grid,
    editing,
    held,
    address,
    selectedIds: slots.slice(area.top, area.bottom + 1).flatMap(({ row }) => row?.id ?? []),
    apply,
    moveTo,
    leaveBy,
    latest,
    dropHeld: () =>
      holdTexts(
        name,
        held.filter((text) => text !== heldHere),
      ),
    startEditing(how) {
      if (slot.row && how !== 'replace') column.activate?.(slot.row);
      if (!isWritable(column, slot.row) || column.kind === 'check') return;
      // At once, so that the key being pressed lands in the editor and a phone opens its keyboard.
      flushSync(() => {
        grid.select(active);
        setEditing({
          initial: how === 'replace' ? '' : (heldHere?.text ?? ownText()),
          isReplacing: how === 'replace',
          selectsAll: how === 'select',
        });
      });
    },
    closeEditor(text, exit, isPicked) {
      const isChanged = text !== null && (isPicked || heldHere || text !== ownText());
      // A new row, or a new type of effect, changes which cell comes next.
      const way = slot.row && (column.kind === 'number' || !exit.endsWith('tab')) ? wayOut(exit) : null;
      // Focusing first and drawing once spares a forced layout, which keeps the verdict within its frame.
      const isMoved = way !== null && focus.cell(way.to);
      apply(isChanged ? [{ ...address, text, isPicked }] : [], () => {
        setEditing(null);
        if (isMoved) grid.select(way.to);
      });
      if (isMoved) tabOrigin.current = way.origin;
      if (exit === 'away' || (isMoved && grid.table.state.sorting.length === 0)) return;
      if (isMoved || !latest().leaveBy(exit)) focus.active();
    },
    toggle() {
      if (column.kind !== 'check' || !isWritable(column, slot.row)) return;
      const text = viewOf(column, slot.row).isChecked ? '' : 'x';
      const ticked = slots.slice(area.top, area.bottom + 1).filter(({ row }) => isWritable(column, row));
      apply(ticked.map(({ id }) => ({ rowId: id, columnId: column.id, text })));
    },
  };
  useLayoutEffect(() => {
    current.current = model;
  });
  return model;
}

function valueAt<Row extends GridRow>(
  rows: readonly Row[],
  columns: readonly GridColumn<Row>[],
  { rowId, columnId }: CellAddress,
): HeldText['over'] | undefined {
  const row = rows.find(({ id }) => id === rowId);
  return row && columns.find(({ id }) => id === columnId)?.view(row).value;
}
