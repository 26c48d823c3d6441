import { isWritable } from './cells.ts';
import type { GridColumn, GridProps, Point, Slot } from './types.ts';

const PAGE_ROWS = 10;

/** Where a moving key leads from a cell. Null for any other key. */
export function destinationOf<Row>(
  key: string,
  isJump: boolean,
  { row, column }: Point,
  { rows, columns }: GridProps<Row>,
): Point | null {
  const [lastFilled, lastColumn] = [Math.max(0, rows.length - 1), columns.length - 1];
  const destinations: Record<string, Point> = {
    ArrowUp: { row: isJump ? 0 : row - 1, column },
    ArrowDown: { row: isJump ? Math.max(row, lastFilled) : row + 1, column },
    ArrowLeft: { row, column: isJump ? 0 : column - 1 },
    ArrowRight: { row, column: isJump ? lastColumn : column + 1 },
    Home: { row: isJump ? 0 : row, column: 0 },
    End: { row: isJump ? lastFilled : row, column: lastColumn },
    PageUp: { row: row - PAGE_ROWS, column },
    PageDown: { row: row + PAGE_ROWS, column },
  };
  return destinations[key] ?? null;
}

/** The next cell that takes input, row after row. Null past either end of the table. */
export function nextInput<Row>(
  slots: readonly Slot<Row>[],
  columns: readonly GridColumn<Row>[],
  from: Point,
  step: -1 | 1,
): Point | null {
  for (
    let place = from.row * columns.length + from.column + step;
    place >= 0 && place < slots.length * columns.length;
    place += step
  ) {
    const [row, column] = [Math.floor(place / columns.length), place % columns.length];
    if (isWritable(columns[column]!, slots[row]!.row)) return { row, column };
  }
  return null;
}

/** The first figure that is missing after a cell, row after row. */
export function nextBlank<Row>(
  rows: readonly Row[],
  columns: readonly GridColumn<Row>[],
  from: Point,
): Point | null {
  for (let row = from.row; row < rows.length; row++) {
    const column = columns.findIndex(
      ({ view }, place) => (row > from.row || place > from.column) && view(rows[row]!).tone === 'blank',
    );
    if (column >= 0) return { row, column };
  }
  return null;
}
