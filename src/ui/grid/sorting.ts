import { language } from '../../i18n/language.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import type { GridColumn } from './types.ts';

/** As in Excel: numbers before texts, and empty cells last either way. Equal rows keep their order. */
export function sortedRows<Row>(rows: readonly Row[], column: GridColumn<Row>, isDescending: boolean): Row[] {
  const collator = new Intl.Collator(language(), { numeric: true });
  const compare = (a: Cell, b: Cell): number => {
    if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
    return typeof b === 'number' ? 1 : collator.compare(a, b);
  };
  return rows
    .map((row) => ({ row, value: column.view(row).value }))
    .sort(
      ({ value: a }, { value: b }) =>
        Number(a === '') - Number(b === '') || (isDescending ? compare(b, a) : compare(a, b)),
    )
    .map(({ row }) => row);
}
