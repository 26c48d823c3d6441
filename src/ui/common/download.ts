import { printable } from '../../io/printable.ts';
import { writeCsv } from '../../io/tables/exchange.ts';
import type { Cell } from '../../io/tables/sheet.ts';
import { download } from './browser-files.ts';
import { decimalMark } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import type { MenuItem } from './menu.tsx';

export function downloadText(name: string, extension: 'json' | 'csv' | 'txt', text: string): void {
  const safeName =
    printable(name)
      .replace(/[\\/:*?"<>|]+/gu, ' ')
      .trim()
      .slice(0, 80) || 'plan';
  const type = { json: 'application/json', csv: 'text/csv', txt: 'text/plain' }[extension];
  download(`${safeName}.${extension}`, new Blob([text], { type }));
}

/** Excel's language need not be the planner's, so both forms are offered, the likelier first. */
export function csvItems(name: string, table: () => Cell[][]): MenuItem[] {
  const marks = decimalMark() === ',' ? ([',', '.'] as const) : (['.', ','] as const);
  return marks.map((mark, index) => ({
    label: t(mark === ',' ? 'csv.czech' : 'csv.english'),
    startsGroup: index === 0,
    run: () => downloadText(name, 'csv', writeCsv(table(), mark)),
  }));
}
