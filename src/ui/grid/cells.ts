import { writeNumber } from '../../io/tables/exchange.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import { decimalMark, formatNumber } from '../../i18n/format.ts';
import type { CellView, GridColumn } from './types.ts';

export function viewOf<Row>(column: GridColumn<Row>, row: Row | null): CellView {
  return row ? column.view(row) : { value: '', isLocked: column.kind === 'check' };
}

export function isWritable<Row>(column: GridColumn<Row>, row: Row | null): boolean {
  return column.kind !== 'computed' && !viewOf(column, row).isLocked;
}

/** As it stands in the editor: with no thousands separator, which could be misread. */
export function editableText(value: Cell): string {
  return typeof value === 'number' ? writeNumber(value, decimalMark()) : value;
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
