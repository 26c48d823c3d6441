import { useEffect, useMemo } from 'react';
import { heldIn, type HeldText, holdTexts, keyOfCell, useHeldTexts } from '../inputs/held-texts.ts';
import { valueUnder } from './cells.ts';
import type { GridProps, GridRow } from './types.ts';

const NONE: readonly HeldText[] = [];

type Cells<Row> = Pick<GridProps<Row>, 'name' | 'rows' | 'columns'>;

/** A refused text goes when its cell gets another value, or goes itself. */
export function dropOutdatedTexts<Row extends GridRow>({ name, rows, columns }: Cells<Row>): void {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const kept = heldIn(name).filter(({ rowId, columnId, over }) => {
    const [row, column] = [byId.get(rowId), columns.find(({ id }) => id === columnId)];
    return rowId === '' || (row && column && valueUnder(column.view(row))) === over;
  });
  if (kept.length < heldIn(name).length) holdTexts(name, kept);
}

/** The table's refused texts, by `keyOfCell`. */
export function useHeld<Row extends GridRow>({
  name,
  rows,
  columns,
}: Cells<Row>): ReadonlyMap<string, HeldText> {
  const held = useHeldTexts((all) => all[name] ?? NONE);
  useEffect(() => {
    if (held.length > 0) dropOutdatedTexts({ name, rows, columns });
  }, [name, held, rows, columns]);
  return useMemo(() => new Map(held.map((text) => [keyOfCell(text), text])), [held]);
}
