// The grid's behaviour: editing, moving and the commands on a selection.
import { useId, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../i18n/words.ts';
import { holdAsStep } from '../editing.ts';
import { beginDraft, takeDraft, useEditedCell } from '../inputs/draft.ts';
import { heldIn, type HeldText } from '../inputs/held-texts.ts';
import { notify } from '../messages/notices.tsx';
import { blockedByCell, cellText, isWritable, viewOf } from './cells.ts';
import { destinationOf, nextBlank, nextInput } from './keys.ts';
import { asTyped } from './offers.ts';
import { heldAt } from './ranges.ts';
import { sortedRows } from './sorting.ts';
import type { Change, Editing, Exit, GridColumn, GridProps, GridRow, Point, Typed } from './types.ts';
import { type GridTable, useGridTable } from './use-grid-table.ts';
import { useHeld } from './use-held.ts';

interface Sorting {
  columnId: string;
  order: 'ascending' | 'descending';
}

export interface GridModel<Row> extends GridProps<Row>, GridTable<Row> {
  editing: Editing<Row> | null;
  held: ReadonlyMap<string, HeldText>;
  /** The last sort, until the rows change. */
  sorting: Sorting | null;
  selectedRows: Row[];
  /** Draws the changes at once, so that `latest` has them. */
  apply(this: void, changes: Change<Row>[]): void;
  dropHeld(this: void): void;
  /** Null if the active cell takes no text. */
  startEditing(this: void, how: Editing<Row>['how']): Editing<Row> | null;
  /** Ends the edit with a picked text, with the draft's own text, or with no change. */
  closeEditor(this: void, ending: Typed | 'as-typed' | 'cancel', exit: Exit): void;
  /** Says whether there was a cell to go to. */
  leaveBy(this: void, exit: Exit): boolean;
  moveTo(this: void, active: Point, reach?: Point): void;
  /** Goes to the next missing figure, or else to the empty row. */
  askForBlank(this: void, after: Point): void;
  focusActive(this: void): void;
  toggle(this: void): void;
  sort(this: void, column: GridColumn<Row>): void;
  /** The model as of the latest render, for after a change has been applied. */
  latest(this: void): GridModel<Row>;
}

const hasFocus = (): boolean => document.activeElement !== document.body;

function whyLocked<Row>(column: GridColumn<Row>, row: Row | null): string {
  if (column.kind === 'computed') return t('locked.computed', { column: column.label });
  if (!row) return t('locked.newRow');
  const { isLocked, hint } = column.view(row);
  return isLocked ? (hint ?? t('locked.row')) : t('locked.tick');
}

/** `focusCell` scrolls to `shown`, and says whether the cell has an input to take the focus. */
export function useGrid<Row extends GridRow>(
  props: GridProps<Row>,
  focusCell: (point: Point, shown?: Point) => boolean,
): GridModel<Row> {
  const { name, rows, columns, commands } = props;
  const grid = useGridTable(rows, columns, props.makeId);
  const { slots, active, area } = grid;
  const [held, owner] = [useHeld(props), useId()];
  const begun = useEditedCell(owner) as Editing<Row> | null;
  const [sorted, setSorted] = useState<(Sorting & { rows: readonly Row[] }) | null>(null);
  /** Where a run of Tabs began. Enter returns there, as in Excel. */
  const tabOrigin = useRef<number | null>(null);
  /** The player is filling in new rows, and has moved only by Tab and Enter since. */
  const isAdding = useRef(false);
  const current = useRef<GridModel<Row>>(null);
  const latest = (): GridModel<Row> => current.current!;
  const focusActive = (): void => void focusCell(latest().active, latest().reach);

  const [slot, column] = [slots[active.row]!, columns[active.column]!];
  const heldHere = heldAt(held, slot, column);
  // An edit belongs to the cell that it began in. If that cell goes, no other takes it over.
  const isOpenOn = (editing: Editing<Row>): boolean =>
    editing.slot.id === slot.id && editing.columnId === column.id;
  const sorting = sorted?.rows === rows ? sorted : null;
  const selected = slots.slice(area.top, area.bottom + 1);

  function apply(changes: Change<Row>[], alongside?: () => void): void {
    flushSync(() => {
      alongside?.();
      if (changes.length > 0) props.onChange(changes);
    });
  }

  function moveTo(to: Point, reach?: Point): void {
    tabOrigin.current = null;
    isAdding.current = false;
    flushSync(() => grid.select(to, reach));
    focusActive();
  }

  /** Where the key leads, and where a run of Tabs then began. */
  function wayOut(exit: Exit): { to: Point; origin: number | null } | null {
    const origin = tabOrigin.current ?? active.column;
    if (exit === 'enter' || exit === 'shift-enter')
      return { to: { row: active.row + (exit === 'enter' ? 1 : -1), column: origin }, origin: null };
    const to =
      exit === 'tab' || exit === 'shift-tab'
        ? nextInput(slots, columns, active, exit === 'tab' ? 1 : -1)
        : destinationOf(exit, false, active, props);
    return to && { to, origin: exit === 'tab' && to.row === active.row ? origin : null };
  }

  function leaveBy(exit: Exit): boolean {
    const way = wayOut(exit);
    if (!way) return false;
    const goesOn = isAdding.current && way.origin !== null;
    moveTo(way.to);
    tabOrigin.current = way.origin;
    isAdding.current = goesOn;
    return true;
  }

  function askForBlank(after: Point): void {
    const blank = nextBlank(rows, columns, after);
    moveTo(blank ?? { row: rows.length, column: 0 });
    tabOrigin.current = blank && 0;
    isAdding.current = blank !== null;
  }

  function startEditing(how: Editing<Row>['how']): Editing<Row> | null {
    if (!isWritable(column, slot.row) || column.kind === 'check') {
      if (slot.row && how !== 'replace' && column.activate) column.activate(slot.row);
      else if (how === 'replace' || (column.kind !== 'check' && column.kind !== 'computed'))
        notify(whyLocked(column, slot.row));
      return null;
    }
    const view = viewOf(column, slot.row);
    const editing: Editing<Row> = {
      owner,
      table: name,
      rowId: slot.row?.id ?? '',
      columnId: column.id,
      over: view.value,
      blocks: blockedByCell(props, column, slot.id),
      save: () => latest().closeEditor('as-typed', 'away'),
      slot,
      how,
      initial: how === 'replace' ? '' : (heldHere?.text ?? cellText(view)),
      suggestions: column.suggestions?.(slot.row) ?? [],
      exits: [wayOut('enter'), wayOut('tab')].flatMap((way) => way?.to ?? []),
    };
    grid.select(active);
    beginDraft(editing, editing.initial);
    return editing;
  }

  function closeEditor(ending: Typed | 'as-typed' | 'cancel', exit: Exit): void {
    const draft = takeDraft(owner);
    if (!draft) return;
    const editing = draft.cell as Editing<Row>;
    const { columnId, how, initial } = editing;
    const { id: rowId, row } = editing.slot;
    const entered = ending === 'as-typed' ? { ...asTyped(draft), isTabbed: exit === 'tab' } : ending;
    const typed = entered === 'cancel' ? null : entered;
    // An untouched text is not written back, since another tab may have changed the cell.
    const isChanged = typed && (typed.isPicked || heldHere || how === 'replace' || typed.text !== initial);
    const changes = isChanged ? [{ rowId, columnId, row, ...typed }] : [];
    if (!isOpenOn(editing)) return props.onChange(changes);
    const beginsRow = !row && active.column === 0 && ['enter', 'tab', 'stay'].includes(exit);
    if (props.isQuickEntry && isChanged && (beginsRow || (isAdding.current && exit === 'enter'))) {
      apply(changes);
      return latest().askForBlank(active);
    }
    // A new row, or a new type of effect, changes which cell comes next. Any other move is drawn with the edit.
    const way = row && (column.kind === 'number' || !exit.endsWith('tab')) ? wayOut(exit) : null;
    // The focus moves before the edit is drawn, since moving it afterwards lays the page out at once.
    const isMoved = way !== null && focusCell(way.to);
    apply(changes, () => way && grid.select(way.to));
    if (way) tabOrigin.current = way.origin;
    if (way?.origin === null) isAdding.current = false;
    // A picked name fills in what it can, and typing goes on in the first figure that is still missing.
    const added = !row && typed?.isPicked && !exit.endsWith('tab') ? latest().slots[active.row]?.row : null;
    const blank = added ? latest().columns.findIndex(({ view }) => view(added).tone === 'blank') : -1;
    if (blank >= 0) {
      latest().moveTo({ row: active.row, column: blank });
      tabOrigin.current = active.column;
    } else if (exit !== 'away' && !(isMoved && hasFocus()) && (way || !latest().leaveBy(exit))) focusActive();
  }

  function sort(by: GridColumn<Row>): void {
    const { sort: reorder } = commands;
    if (!reorder) return;
    const own = rows.filter((row) => !commands.belongsToRowAbove?.(row));
    const ascending = sortedRows(own, by, false);
    const isDescending = ascending.every((row, index) => row === own[index]);
    flushSync(() => reorder(isDescending ? sortedRows(own, by, true) : ascending));
    setSorted({ columnId: by.id, order: isDescending ? 'descending' : 'ascending', rows: latest().rows });
  }

  const model: GridModel<Row> = {
    ...props,
    ...grid,
    editing: begun && isOpenOn(begun) ? begun : null,
    held,
    sorting,
    selectedRows: selected.flatMap(({ row }) => row ?? []),
    apply,
    moveTo,
    leaveBy,
    askForBlank,
    startEditing,
    closeEditor,
    sort,
    focusActive,
    latest,
    dropHeld: () =>
      holdAsStep(
        name,
        heldIn(name).filter((text) => text !== heldHere),
      ),
    toggle() {
      if (column.kind !== 'check' || !isWritable(column, slot.row)) return;
      const text = viewOf(column, slot.row).isChecked ? '' : 'x';
      const ticked = selected.filter(({ row }) => isWritable(column, row));
      apply(ticked.map(({ id, row }) => ({ rowId: id, columnId: column.id, row, text })));
    },
  };
  useLayoutEffect(() => {
    current.current = model;
  });
  return model;
}
