import { writeNumber } from '../../io/tables/exchange.ts';
import { type Cell, mayBeShare, type Percentage } from '../../io/tables/sheet.ts';
import { decimalMark, formatNumber } from '../../i18n/format.ts';
import type { HeldText } from '../inputs/held-texts.ts';
import type { CellView, GridColumn, GridProps, Slot } from './types.ts';

/** The place of a row among the slots. The empty row stands in for one that is gone. */
export function slotIndex<Row>(slots: readonly Slot<Row>[], rowId: string): number {
  return slots.findIndex(({ id, row }) => id === rowId || !row);
}

export function viewOf<Row>(column: GridColumn<Row>, row: Row | null): CellView {
  return row ? column.view(row) : { value: '', isLocked: column.kind === 'check' };
}

export function isWritable<Row>(column: GridColumn<Row>, row: Row | null): boolean {
  return column.kind !== 'computed' && !viewOf(column, row).isLocked;
}

/** A value as the editor shows it. It has no thousands separator, which could be misread. */
export function editableText(value: Cell): string {
  return typeof value === 'number' ? writeNumber(value, decimalMark()) : value;
}

/** What copying the cell gives. */
export function copiedValue({ value, isPercent }: CellView): Cell | Percentage {
  return isPercent && typeof value === 'number' && mayBeShare(value) ? { percent: value } : value;
}

/** The text that would give the cell its present value. */
export function cellText(view: CellView): string {
  return editableText(view.value) + (typeof copiedValue(view) === 'object' ? '%' : '');
}

/** A refused text stays for as long as this does. A tick's value may be a place, which changes with other rows. */
export function valueUnder({ value, isChecked }: CellView): Cell {
  return isChecked === undefined ? value : Number(isChecked);
}

export function shownText({ text, value }: CellView): string {
  return text ?? (typeof value === 'number' ? formatNumber(value, 10) : value);
}

export function tableOf<Row>(rows: readonly Row[], columns: readonly GridColumn<Row>[]): Cell[][] {
  return [
    columns.map(({ label }) => label),
    ...rows.map((row) => columns.map(({ view }) => view(row).value)),
  ];
}

export function blockedByCell<Row>(
  { blockedBy }: Pick<GridProps<Row>, 'blockedBy'>,
  column: GridColumn<Row>,
  rowId: string,
): HeldText['blocks'] {
  return column.isHarmless ? undefined : blockedBy?.(rowId);
}
