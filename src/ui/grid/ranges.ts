// What clearing, filling, copying and pasting a selected area come to.
import type { Cell } from '../../io/tables/sheet.ts';
import { editableText, isWritable, viewOf } from './cells.ts';
import type { Area, Change, GridColumn, Slot } from './types.ts';

export interface Selected<Row> {
  slots: readonly Slot<Row>[];
  columns: readonly GridColumn<Row>[];
  area: Area;
}

function changesIn<Row>(
  { slots, columns, area }: Selected<Row>,
  firstRow: number,
  textFor: (column: GridColumn<Row>) => string | null,
): Change[] {
  return slots.slice(firstRow, area.bottom + 1).flatMap(({ id, row }) =>
    columns.slice(area.left, area.right + 1).flatMap((column) => {
      const text = isWritable(column, row) ? textFor(column) : null;
      return text === null ? [] : [{ rowId: id, columnId: column.id, text }];
    }),
  );
}

export function clearing<Row>(selected: Selected<Row>): Change[] {
  return changesIn(selected, selected.area.top, () => '');
}

/** As in Excel: a range takes its top row, and a single row the one above it. */
export function fillingDown<Row>(selected: Selected<Row>): Change[] {
  const { top, bottom } = selected.area;
  const first = top === bottom ? top : top + 1;
  const source = selected.slots[first - 1]?.row;
  return source
    ? changesIn(selected, first, (column) =>
        isWritable(column, source) ? editableText(column.view(source).value) : null,
      )
    : [];
}

export function copying<Row>({ slots, columns, area }: Selected<Row>): Cell[][] {
  const rows = slots.slice(area.top, area.bottom + 1).filter(({ row }, index) => row || index === 0);
  return rows.map(({ row }) =>
    columns.slice(area.left, area.right + 1).map((column) => viewOf(column, row).value),
  );
}

export interface Paste {
  changes: Change[];
  /** Filled cells that fell on computed columns or past the last. */
  unplaced: number;
}

/** One cell fills the whole selection. Rows past the last are added. */
export function pasting<Row>(
  selected: Selected<Row>,
  texts: readonly string[][],
  makeId: () => string,
): Paste {
  const { slots, columns, area } = selected;
  const isSingle = texts.length === 1 && texts[0]!.length === 1;
  if (isSingle && (area.top < area.bottom || area.left < area.right))
    return { changes: changesIn(selected, area.top, () => texts[0]![0]!), unplaced: 0 };
  const paste: Paste = { changes: [], unplaced: 0 };
  for (const [offset, line] of texts.entries()) {
    const rowId = slots[area.top + offset]?.id ?? makeId();
    for (const [across, text] of line.entries()) {
      const column = columns[area.left + across];
      if (column && column.kind !== 'computed') paste.changes.push({ rowId, columnId: column.id, text });
      else if (text.trim() !== '') paste.unplaced += 1;
    }
  }
  return paste;
}
