// The grid's behaviour: editing, moving and the commands on a selection.
import { useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { t } from '../../i18n/words.ts';
import { heldIn, type HeldText, holdTexts, isAt, keyOfCell } from '../inputs/held-texts.ts';
import { notify } from '../messages/notices.tsx';
import { editableText, isWritable, viewOf } from './cells.ts';
import { destinationOf, nextBlank, nextInput } from './keys.ts';
import { sortedRows } from './sorting.ts';
import type {
  Change,
  Editing,
  Exit,
  GridColumn,
  GridRow,
  Point,
  Rejection,
  RowCommands,
  Slot,
  Typed,
} from './types.ts';
import { type GridTable, useGridTable } from './use-grid-table.ts';
import { useApply, useHeld } from './use-held.ts';

export interface GridProps<Row> {
  /** Names this table among all, for its refused texts and for `goToCell`. */
  name: string;
  label: string;
  rows: readonly Row[];
  columns: readonly GridColumn<Row>[];
  placeholder: string;
  /** For a phone's button, where the placeholder does not fit one. */
  addLabel?: string;
  /** How many rows are shown before the table scrolls by itself. */
  rowsInView?: number;
  makeId: () => string;
  /** Applies the changes as one step, and gives back those that it refused. */
  onChange: (changes: Change<Row>[]) => Rejection[];
  commands: RowCommands<Row>;
  /** Says whether it took the pasted text as a whole table. */
  takesTable?: (text: string) => boolean;
  /** A name stands for most of its row. Tab completes it, and Enter leads through what new rows still lack. */
  isQuickEntry?: boolean;
}

interface Sorting {
  columnId: string;
  isDescending: boolean;
}

export interface GridModel<Row> extends GridProps<Row>, GridTable<Row> {
  editing: Editing<Row> | null;
  held: ReadonlyMap<string, HeldText>;
  /** The last sort, until the rows change. */
  sorting: Sorting | null;
  selectedRows: Row[];
  /** While a cell is edited: where Enter and Tab would lead. Their inputs are in the page already. */
  exits: Point[];
  heldAt(this: void, slot: Slot<Row>, column: GridColumn<Row>): HeldText | undefined;
  apply(this: void, changes: Change<Row>[]): void;
  dropHeld(this: void): void;
  /** Null if the active cell takes no text. */
  startEditing(this: void, how: Editing<Row>['how']): Editing<Row> | null;
  /** `typed` is null when the edit is cancelled. */
  closeEditor(this: void, editing: Editing<Row>, typed: Typed | null, exit: Exit): void;
  /** Says whether there was a cell to go to. */
  leaveBy(this: void, exit: Exit): boolean;
  moveTo(this: void, active: Point, reach?: Point): void;
  /** Goes to the next missing figure, or else to the empty row. */
  askForBlank(this: void, after: Point): void;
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

export interface Focus {
  active(this: void): void;
  /** Says whether that cell has an input to take it. */
  cell(this: void, point: Point): boolean;
}

export function useGrid<Row extends GridRow>(props: GridProps<Row>, focus: Focus): GridModel<Row> {
  const { name, rows, columns, commands } = props;
  const grid = useGridTable(rows, columns, props.makeId);
  const { slots, active, area } = grid;
  const [held, apply] = [useHeld(props), useApply(props)];
  const [begun, setBegun] = useState<Editing<Row> | null>(null);
  const [exits, setExits] = useState<Point[]>([]);
  const [sorted, setSorted] = useState<(Sorting & { rows: readonly Row[] }) | null>(null);
  /** Where a run of Tabs began. Enter returns there, as in Excel. */
  const tabOrigin = useRef<number | null>(null);
  /** The player is filling in new rows, and has moved only by Tab and Enter since. */
  const isAdding = useRef(false);
  const closed = useRef<Editing<Row>>(null);
  const current = useRef<GridModel<Row>>(null);
  const latest = (): GridModel<Row> => current.current!;

  const [slot, column] = [slots[active.row]!, columns[active.column]!];
  const heldAt: GridModel<Row>['heldAt'] = ({ row }, { id }) =>
    held.get(keyOfCell({ rowId: row?.id ?? '', columnId: id }));
  const heldHere = heldAt(slot, column);
  const sorting = sorted?.rows === rows ? sorted : null;
  const selected = slots.slice(area.top, area.bottom + 1);

  function moveTo(to: Point, reach?: Point): void {
    tabOrigin.current = null;
    isAdding.current = false;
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
    const { value } = viewOf(column, slot.row);
    const editing = {
      rowId: slot.id,
      columnId: column.id,
      row: slot.row,
      over: value,
      how,
      initial: how === 'replace' ? '' : (heldHere?.text ?? editableText(value)),
      suggestions: column.suggestions?.(slot.row) ?? [],
    };
    grid.select(active);
    setBegun(editing);
    setExits([wayOut('enter'), wayOut('tab')].flatMap((way) => way?.to ?? []));
    return editing;
  }

  function closeEditor(editing: Editing<Row>, typed: Typed | null, exit: Exit): void {
    if (closed.current === editing) return;
    closed.current = editing;
    const { rowId, columnId, row, how, initial } = editing;
    // An untouched text is not written back, since another tab may have changed the cell.
    const isChanged = typed && (typed.isPicked || heldHere || how === 'replace' || typed.text !== initial);
    const changes = isChanged ? [{ rowId, columnId, row, ...typed }] : [];
    const beginsRow = !row && active.column === 0 && ['enter', 'tab', 'stay'].includes(exit);
    if (props.isQuickEntry && isChanged && (beginsRow || (isAdding.current && exit === 'enter'))) {
      apply(changes, () => setBegun(null));
      return latest().askForBlank(active);
    }
    // A new row, or a new type of effect, changes which cell comes next. Any other move is drawn with the edit.
    const way = row && (column.kind === 'number' || !exit.endsWith('tab')) ? wayOut(exit) : null;
    // The focus moves before the edit is drawn, since moving it afterwards lays the page out at once.
    const isMoved = way !== null && focus.cell(way.to);
    apply(changes, () => {
      setBegun(null);
      if (way) grid.select(way.to);
    });
    if (way) tabOrigin.current = way.origin;
    if (way?.origin === null) isAdding.current = false;
    // A picked name fills in what it can, and typing goes on in the first figure that is still missing.
    const added = !row && typed?.isPicked && !exit.endsWith('tab') ? latest().slots[active.row]?.row : null;
    const blank = added ? latest().columns.findIndex(({ view }) => view(added).tone === 'blank') : -1;
    if (blank >= 0) {
      latest().moveTo({ row: active.row, column: blank });
      tabOrigin.current = active.column;
    } else if (exit !== 'away' && !(isMoved && hasFocus()) && (way || !latest().leaveBy(exit)))
      focus.active();
  }

  function sort(by: GridColumn<Row>): void {
    const own = rows.filter((row) => !commands.belongsToRowAbove?.(row));
    const ascending = sortedRows(own, by, false);
    const isDescending = ascending.every((row, index) => row === own[index]);
    flushSync(() => commands.sort(isDescending ? sortedRows(own, by, true) : ascending));
    setSorted({ columnId: by.id, isDescending, rows: latest().rows });
  }

  // An edit belongs to the cell that it began in. If that cell goes, no other takes it over.
  const open = begun && isAt(begun, { rowId: slot.id, columnId: column.id }) ? begun : null;
  const model: GridModel<Row> = {
    ...props,
    ...grid,
    editing: open,
    exits: open ? exits : [],
    held,
    sorting,
    selectedRows: selected.flatMap(({ row }) => row ?? []),
    heldAt,
    apply,
    moveTo,
    leaveBy,
    askForBlank,
    startEditing,
    closeEditor,
    sort,
    latest,
    dropHeld: () =>
      holdTexts(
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
