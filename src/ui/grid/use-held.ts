import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Cell } from '../../io/tables/sheet.ts';
import { heldIn, type HeldText, holdTexts, keyOfCell, useHeldTexts } from '../inputs/held-texts.ts';
import type { CellAddress, Change, GridColumn, GridRow, Rejection } from './types.ts';

const NONE: readonly HeldText[] = [];

interface Cells<Row> {
  name: string;
  rows: readonly Row[];
  columns: readonly GridColumn<Row>[];
}

/** Undefined for a cell that the table does not have. */
function valuesIn<Row extends GridRow>({
  rows,
  columns,
}: Cells<Row>): (cell: CellAddress) => Cell | undefined {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ({ rowId, columnId }) => {
    const [row, column] = [byId.get(rowId), columns.find(({ id }) => id === columnId)];
    return rowId === '' ? '' : row && column?.view(row).value;
  };
}

/** The table's refused texts, by `keyOfCell`. One is dropped when its cell gets another value, or goes. */
export function useHeld<Row extends GridRow>({
  name,
  rows,
  columns,
}: Cells<Row>): ReadonlyMap<string, HeldText> {
  const held = useHeldTexts((all) => all[name] ?? NONE);
  useEffect(() => {
    if (held.length === 0) return;
    const valueAt = valuesIn({ name, rows, columns });
    const kept = held.filter((text) => valueAt(text) === text.over);
    if (kept.length < held.length) holdTexts(name, kept);
  }, [name, held, rows, columns]);
  return useMemo(() => new Map(held.map((text) => [keyOfCell(text), text])), [held]);
}

/** The changed cells let go of their earlier texts, and hold those that were refused now. */
function holdRefused<Row extends GridRow>(
  table: Cells<Row>,
  changes: readonly Change<Row>[],
  refused: readonly Rejection[],
): void {
  const before = heldIn(table.name);
  if (before.length + refused.length === 0) return;
  const changed = new Set(changes.map(({ row, columnId }) => keyOfCell({ rowId: row?.id ?? '', columnId })));
  const valueAt = valuesIn(table);
  holdTexts(table.name, [
    ...before.filter((text) => !changed.has(keyOfCell(text))),
    ...refused.map((rejection) => ({ ...rejection, over: valueAt(rejection) ?? '' })),
  ]);
}

/** Applies changes at once, with whatever else belongs in the same drawing, and holds the texts that were refused. */
export function useApply<Row extends GridRow>(
  table: Cells<Row> & { onChange: (changes: Change<Row>[]) => Rejection[] },
): (changes: Change<Row>[], alongside?: () => void) => void {
  const latest = useRef(table);
  useLayoutEffect(() => {
    latest.current = table;
  });
  return (changes, alongside) => {
    let refused: Rejection[] = [];
    flushSync(() => {
      alongside?.();
      if (changes.length > 0) refused = table.onChange(changes);
    });
    flushSync(() => holdRefused(latest.current, changes, refused));
  };
}
