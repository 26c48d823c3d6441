import { printable } from '../../io/printable.ts';
import { type Rows, writeCsv } from '../../io/tables/exchange.ts';
import { download } from './browser-files.ts';
import { decimalMark } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import type { MenuItem } from '../overlays/menu.tsx';

const TYPES = {
  json: 'application/json',
  csv: 'text/csv',
  txt: 'text/plain',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

export function fileOf(name: string, extension: keyof typeof TYPES, content: BlobPart): File {
  const safeName =
    printable(name)
      .replace(/[\\/:*?"<>|]+/gu, ' ')
      .trim()
      .slice(0, 80) || 'plan';
  return new File([content], `${safeName}.${extension}`, { type: TYPES[extension] });
}

export function downloadFile(name: string, extension: keyof typeof TYPES, content: BlobPart): void {
  download(fileOf(name, extension, content));
}

/** Excel's language need not be the planner's, so both forms are offered, the likelier first. */
export function csvItems(name: string, write: (save: (rows: Rows) => void) => unknown): MenuItem[] {
  const marks = decimalMark() === ',' ? ([',', '.'] as const) : (['.', ','] as const);
  return marks.map((mark, index) => ({
    label: t(mark === ',' ? 'csv.czech' : 'csv.english'),
    startsGroup: index === 0,
    run: () => write((rows) => downloadFile(name, 'csv', writeCsv(rows, mark))),
  }));
}
