// What clearing, filling, copying and pasting a selected area come to.
import type { Rows } from '../../io/tables/exchange.ts';
import { type HeldText, keyOfCell } from '../inputs/held-texts.ts';
import { cellText, copiedValue, isWritable, viewOf } from './cells.ts';
import type { Area, Change, GridColumn, Point, Slot } from './types.ts';

export interface Selected<Row> {
  slots: readonly Slot<Row>[];
  columns: readonly GridColumn<Row>[];
  area: Area;
  /** The refused texts, by `keyOfCell`. They are what the player sees, so they are what is filled and copied. */
  held: ReadonlyMap<string, HeldText>;
}

/** A column of NaN stands for a row's number, which is inside wherever its row is. */
export function isInside({ top, bottom, left, right }: Area, { row, column }: Point): boolean {
  return row >= top && row <= bottom && !(column < left || column > right);
}

export function heldAt<Row>(
  held: Selected<Row>['held'],
  { id, row }: Slot<Row>,
  column: GridColumn<Row>,
): HeldText | undefined {
  return held.get(keyOfCell({ rowId: row ? id : '', columnId: column.id }));
}

function changesIn<Row>(
  { slots, columns, area }: Selected<Row>,
  firstRow: number,
  textFor: (column: GridColumn<Row>) => string | null,
): Change<Row>[] {
  return slots.slice(firstRow, area.bottom + 1).flatMap(({ id, row }) =>
    columns.slice(area.left, area.right + 1).flatMap((column) => {
      const text = isWritable(column, row) ? textFor(column) : null;
      return text === null ? [] : [{ rowId: id, columnId: column.id, row, text }];
    }),
  );
}

export function clearing<Row>(selected: Selected<Row>): Change<Row>[] {
  return changesIn(selected, selected.area.top, () => '');
}

/** As in Excel: a range takes its top row, and a single row the one above it. */
export function fillingDown<Row>(selected: Selected<Row>): Change<Row>[] {
  const { top, bottom } = selected.area;
  const first = top === bottom ? top : top + 1;
  const source = selected.slots[first - 1];
  if (!source?.row) return [];
  const textFor = (column: GridColumn<Row>): string | null =>
    isWritable(column, source.row)
      ? (heldAt(selected.held, source, column)?.text ?? cellText(viewOf(column, source.row)))
      : null;
  return changesIn(selected, first, textFor).map((change) => ({ ...change, origin: 'fill' }));
}

export function copying<Row>({ slots, columns, area, held }: Selected<Row>): Rows {
  const copied = slots.slice(area.top, area.bottom + 1).filter(({ row }, index) => row || index === 0);
  return copied.map((slot) =>
    columns
      .slice(area.left, area.right + 1)
      .map((column) => heldAt(held, slot, column)?.text ?? copiedValue(viewOf(column, slot.row))),
  );
}

export interface Paste<Row> {
  changes: Change<Row>[];
  /** Filled cells that fell on computed columns or past the last. */
  unplaced: number;
}

/** As in Excel, it repeats along a selection that it fits a whole number of times. */
function extentOf(selected: number, pasted: number): number {
  return selected % pasted === 0 ? selected : pasted;
}

/** Rows past the last are added. `isOwn`: it was copied from a grid, whose computed cells came along. */
export function pasting<Row>(
  { slots, columns, area }: Selected<Row>,
  texts: readonly string[][],
  makeId: () => string,
  isOwn: boolean,
): Paste<Row> {
  const pastedWidth = Math.max(...texts.map((line) => line.length));
  const height = extentOf(area.bottom - area.top + 1, texts.length);
  const width = extentOf(area.right - area.left + 1, pastedWidth);
  const isFill = texts.length === 1 && pastedWidth === 1 && height * width > 1;
  const source = isOwn ? ({ origin: 'copy' } as const) : ({ origin: 'paste', isPasted: true } as const);
  // Whole rows that went through a spreadsheet bring their computed cells back too.
  const hasComputedCells = isOwn || (area.left === 0 && pastedWidth === columns.length);
  const paste: Paste<Row> = { changes: [], unplaced: 0 };
  for (let down = 0; down < height; down++) {
    const { id: rowId, row } = slots[area.top + down] ?? { id: makeId(), row: null };
    for (let across = 0; across < width; across++) {
      const [text, column] = [texts[down % texts.length]![across % pastedWidth], columns[area.left + across]];
      if (text === undefined || (isFill && column && !isWritable(column, row))) continue;
      if (column && column.kind !== 'computed')
        paste.changes.push({ rowId, columnId: column.id, row, text, ...source });
      else if (text.trim() !== '' && !(hasComputedCells && column)) paste.unplaced += 1;
    }
  }
  return paste;
}
