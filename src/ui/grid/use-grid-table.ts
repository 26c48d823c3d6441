import {
  cellSelectionFeature,
  type ColumnDef,
  createSortedRowModel,
  type ReactTable,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/react-table';
import { useMemo, useState } from 'react';
import type { Cell } from '../../io/tables/sheet.ts';
import { language } from '../../i18n/language.ts';
import { viewOf } from './cells.ts';
import type { Area, GridColumn, GridRow, Point, Slot } from './types.ts';

const features = tableFeatures({
  cellSelectionFeature,
  rowSortingFeature,
  sortedRowModel: createSortedRowModel(),
});

export interface GridTable<Row> {
  table: ReactTable<typeof features, Slot<Row>>;
  /** In the order shown, the empty row last. */
  slots: Slot<Row>[];
  active: Point;
  /** The corner of the selection that Shift moves. */
  reach: Point;
  area: Area;
  select(this: void, active: Point, reach?: Point): void;
}

function compareCells(a: Cell, b: Cell): number {
  return typeof a === 'number' && typeof b === 'number'
    ? a - b
    : String(a).localeCompare(String(b), language(), { numeric: true });
}

/** Sorting and selection. The empty row has the id of the row it will become, so the selection stays on that. */
export function useGridTable<Row extends GridRow>(
  rows: readonly Row[],
  columns: readonly GridColumn<Row>[],
  makeId: () => string,
): GridTable<Row> {
  const [emptyId, setEmptyId] = useState(makeId);
  const isTaken = rows.some(({ id }) => id === emptyId);
  if (isTaken) setEmptyId(makeId());

  const definitions = useMemo(
    () =>
      columns.map((column): ColumnDef<typeof features, Slot<Row>> => ({
        id: column.id,
        accessorFn: ({ row }) => {
          const { value } = viewOf(column, row);
          return value === '' ? undefined : value;
        },
        sortFn: (a, b, id) => compareCells(a.getValue<Cell>(id), b.getValue<Cell>(id)),
        sortUndefined: 'last',
        sortDescFirst: false,
      })),
    [columns],
  );
  const data = useMemo(
    () => [...rows.map((row) => ({ id: row.id, row })), { id: emptyId, row: null }],
    [rows, emptyId],
  );
  const table = useTable({
    features,
    columns: definitions,
    data,
    getRowId: ({ id }) => id,
    autoResetCellSelection: false,
    enableMultiCellRangeSelection: false,
    enableMultiSort: false,
  });

  const sorted = table.getRowModel().rows;
  const slots = useMemo(
    () => sorted.map(({ original }) => original).sort((a, b) => Number(!a.row) - Number(!b.row)),
    [sorted],
  );
  const [selection] = table.state.cellSelection;
  const pointOf = (rowId?: string, columnId?: string): Point => ({
    row: Math.max(
      0,
      slots.findIndex(({ id }) => id === rowId),
    ),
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
    table,
    slots,
    active,
    reach,
    area: {
      top: Math.min(active.row, reach.row),
      bottom: Math.max(active.row, reach.row),
      left: Math.min(active.column, reach.column),
      right: Math.max(active.column, reach.column),
    },
    select: (from, to = from) =>
      table.selectCellRange({
        anchorRowId: rowIdAt(from),
        anchorColumnId: columnIdAt(from),
        focusRowId: rowIdAt(to),
        focusColumnId: columnIdAt(to),
      }),
  };
}
