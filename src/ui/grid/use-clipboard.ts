import { type RefObject, useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { pastedText } from '../inputs/clipboard.ts';
import { copy, paste } from './clipboard.ts';
import { clearing } from './ranges.ts';
import type { GridModel } from './use-grid.ts';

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
      data.setData('text/plain', copy(grid));
      if (type === 'cut') grid.apply(clearing(grid));
      return;
    }
    const text = data && pastedText(data);
    if (typeof text !== 'string') return;
    // An open editor keeps ordinary text for itself. A range pasted there, as a phone must, goes to the grid.
    if (editing && data!.getData('text/plain') && !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    if (editing) grid.closeEditor('cancel', 'stay');
    const onChange: typeof grid.onChange = (...pasted) => flushSync(() => grid.onChange(...pasted));
    paste({ ...grid.latest(), onChange }, text, (cells) => {
      // A pasted range keeps the selection. After names and counts, entry goes on as if they were typed.
      const isList = grid.isQuickEntry && grid.area.left === 0 && cells?.every(({ length }) => length <= 2);
      if (isList && grid.latest().rows.length > grid.rows.length)
        grid.latest().askForBlank({ row: grid.area.top, column: 0 });
    });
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
