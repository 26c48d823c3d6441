import { type RefObject, useEffect, useEffectEvent } from 'react';
import { decimalMark } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { readClipboard, writeClipboard } from '../../io/tables/exchange.ts';
import { pastedText } from '../inputs/clipboard.ts';
import { notify, notifyRefusal } from '../messages/notices.tsx';
import { clearing, copying, pasting, type Selected } from './ranges.ts';
import type { GridModel } from './use-grid.ts';

/** What was last copied here, and with which decimal mark. Its figures need no guessing when they come back. */
let copied: { cells: string; mark: string } | null = null;

function copy<Row>(grid: GridModel<Row>, data: DataTransfer): void {
  const text = writeClipboard(copying(grid), decimalMark());
  data.setData('text/plain', text);
  copied = { cells: JSON.stringify(readClipboard(text)), mark: decimalMark() };
}

type PasteTarget<Row> = Selected<Row> & Pick<GridModel<Row>, 'takesTable' | 'makeId' | 'apply'>;

/** Gives the cells that it placed, or null if the text was taken as a whole table. */
export function paste<Row>(grid: PasteTarget<Row>, text: string): string[][] | null {
  const cells = readClipboard(text);
  const isOwn = copied?.mark === decimalMark() && copied.cells === JSON.stringify(cells);
  if (!isOwn && grid.takesTable?.(text)) return null;
  const { changes, unplaced } = pasting(grid, cells, grid.makeId, isOwn);
  grid.apply(changes.map((change) => ({ ...change, isPasted: !isOwn })));
  if (unplaced > 0) notify(t('grid.unplaced', { count: unplaced }));
  return cells;
}

export function useClipboard<Row>(grid: GridModel<Row>, root: RefObject<HTMLElement | null>): void {
  const onClipboard = useEffectEvent((event: ClipboardEvent) => {
    const { clipboardData: data, type } = event;
    const { editing } = grid;
    if (!root.current?.contains(document.activeElement)) return;
    if (type !== 'paste') {
      if (editing) return;
      // Safari copies from an empty input only if the event before the copy is cancelled too.
      event.preventDefault();
      if (!data || type.startsWith('before')) return;
      copy(grid, data);
      if (type === 'cut') grid.apply(clearing(grid));
      return;
    }
    const text = data && pastedText(data);
    if (typeof text !== 'string') return;
    // An open editor keeps ordinary text for itself. A range pasted there, as a phone must, goes to the grid.
    if (editing && data!.getData('text/plain') && !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    if (editing) grid.closeEditor(editing, null, 'stay');
    try {
      const isList = paste(grid.latest(), text)?.every(({ length }) => length <= 2);
      // A pasted range keeps the selection. After names and counts, entry goes on as if they were typed.
      if (isList && grid.isQuickEntry && grid.area.left === 0 && grid.latest().rows.length > grid.rows.length)
        grid.latest().askForBlank({ row: grid.area.top, column: 0 });
    } catch (error) {
      notifyRefusal(error);
    }
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['beforecopy', 'beforecut', 'copy', 'cut', 'paste'])
      document.addEventListener(type, (event) => onClipboard(event as ClipboardEvent), {
        signal: listening.signal,
      });
    return () => listening.abort();
  }, []);
}
