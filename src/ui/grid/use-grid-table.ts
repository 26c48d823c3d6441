import { type Cell, cellSelectionFeature, tableFeatures, useTable } from '@tanstack/react-table';
import { useMemo, useState } from 'react';
import { slotIndex } from './cells.ts';
import type { Area, GridColumn, GridRow, Point, Slot } from './types.ts';

const features = tableFeatures({ cellSelectionFeature });

export interface GridTable<Row> {
  /** The empty row is last. */
  slots: Slot<Row>[];
  active: Point;
  /** The corner of the selection that Shift moves. */
  reach: Point;
  area: Area;
  select(this: void, active: Point, reach?: Point): void;
  /** The table's own cell, which has the handlers that select with a mouse. */
  cellAt(this: void, point: Point): Cell<typeof features, Slot<Row>> | undefined;
}

/** The selection is kept by ids. The empty row has the id of the row it will become, so the selection stays on it. */
export function useGridTable<Row extends GridRow>(
  rows: readonly Row[],
  columns: readonly GridColumn<Row>[],
  makeId: () => string,
): GridTable<Row> {
  const [emptyId, setEmptyId] = useState(makeId);
  const isTaken = rows.some(({ id }) => id === emptyId);
  if (isTaken) setEmptyId(makeId());

  // Each edit makes new columns, and the table would build its own anew for them.
  const ids = JSON.stringify(columns.map(({ id }) => id));
  const definitions = useMemo(() => (JSON.parse(ids) as string[]).map((id) => ({ id })), [ids]);
  const slots = useMemo(
    (): Slot<Row>[] => [...rows.map((row) => ({ id: row.id, row })), { id: emptyId, row: null }],
    [rows, emptyId],
  );
  const table = useTable({
    features,
    columns: definitions,
    data: slots,
    getRowId: ({ id }) => id,
    autoResetCellSelection: false,
    enableMultiCellRangeSelection: false,
  });

  const [selection] = table.state.cellSelection;
  const pointOf = (rowId?: string, columnId?: string): Point => ({
    // When the selected row is gone, typing must not land in another, so the empty row takes its place.
    row: rowId === undefined ? 0 : slotIndex(slots, rowId),
    column: Math.max(
      0,
      columns.findIndex(({ id }) => id === columnId),
    ),
  });
  const active = pointOf(selection?.anchorRowId, selection?.anchorColumnId);
  const reach = slots.some(({ id }) => id === selection?.focusRowId)
    ? pointOf(selection?.focusRowId, selection?.focusColumnId)
    : active;
  const rowIdAt = ({ row }: Point): string => slots[Math.max(0, Math.min(row, slots.length - 1))]!.id;
  const columnIdAt = ({ column }: Point): string =>
    columns[Math.max(0, Math.min(column, columns.length - 1))]!.id;

  return {
    slots,
    active,
    reach,
    area: {
      top: Math.min(active.row, reach.row),
      bottom: Math.max(active.row, reach.row),
      left: Math.min(active.column, reach.column),
      right: Math.max(active.column, reach.column),
    },
    cellAt: ({ row, column }) => table.getRow(slots[row]!.id).getAllCells()[column],
    select: (from, to = from) =>
      table.selectCellRange({
        anchorRowId: rowIdAt(from),
        anchorColumnId: columnIdAt(from),
        focusRowId: rowIdAt(to),
        focusColumnId: columnIdAt(to),
      }),
  };
}
