import { type RefObject, useEffect, useEffectEvent } from 'react';
import { problemOf } from '../../io/problem.ts';
import { readClipboard, writeClipboard } from '../../io/tables/exchange.ts';
import { decimalMark } from '../../i18n/format.ts';
import { describeProblem } from '../../i18n/problems.ts';
import { t } from '../../i18n/words.ts';
import { notify } from '../common/notices.tsx';
import { clearing, copying, pasting } from './ranges.ts';
import type { GridModel } from './use-grid.ts';

function paste<Row>(grid: GridModel<Row>, text: string): void {
  if (grid.takesTable?.(text)) return;
  const { changes, unplaced } = pasting(grid, readClipboard(text), grid.makeId);
  grid.apply(changes);
  if (unplaced > 0) notify(t('grid.unplaced', { count: unplaced }));
}

/** Listens on the document, since Firefox and Safari send these events to the body when a cell has the focus. */
export function useClipboard<Row>(grid: GridModel<Row>, root: RefObject<HTMLElement | null>): void {
  const onClipboard = useEffectEvent((event: ClipboardEvent) => {
    const { clipboardData: data, type } = event;
    if (!data || !root.current?.contains(document.activeElement)) return;
    const text = data.getData('text/plain');
    // An open editor keeps ordinary text for itself. A range pasted there, as a phone must, goes to the grid.
    if (grid.editing && !(type === 'paste' && /[\t\n]/.test(text.trim()))) return;
    event.preventDefault();
    if (type !== 'paste') {
      data.setData('text/plain', writeClipboard(copying(grid), decimalMark()));
      if (type === 'cut') grid.apply(clearing(grid));
      return;
    }
    if (grid.editing)
      document.activeElement?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Escape', bubbles: true }));
    try {
      if (data.types.includes('text/plain')) paste(grid.latest(), text);
    } catch (error) {
      notify(describeProblem(problemOf(error)), { isError: true });
    }
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['copy', 'cut', 'paste'] as const)
      document.addEventListener(type, (event) => onClipboard(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
