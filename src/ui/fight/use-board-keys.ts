import { type KeyboardEvent, type RefObject, useEffect } from 'react';

const CONTROLS = 'button:enabled, input';

/** The columns are one Tab stop. Left and right go from column to column, and up and down through a column's controls. */
export function useBoardKeys(board: RefObject<HTMLElement | null>): (event: KeyboardEvent) => void {
  // The controls come and go as advice arrives, with no render of the board.
  useEffect(() => {
    const frame = board.current;
    if (!frame) return undefined;
    const leaveTabOrder = (): void =>
      frame.querySelectorAll<HTMLElement>('button, input').forEach((control) => (control.tabIndex = -1));
    const observer = new MutationObserver(leaveTabOrder);
    observer.observe(frame, { childList: true, subtree: true });
    leaveTabOrder();
    return () => observer.disconnect();
  });
  return (event) => {
    const target = event.target as HTMLElement;
    const column = target.closest<HTMLElement>('.variant');
    // A spell that is being moved takes the arrows itself.
    if (!column || column.querySelector('.dragged')) return;
    const stops = [column, ...column.querySelectorAll<HTMLElement>(CONTROLS)];
    const sideways = target.matches('input')
      ? {}
      : { ArrowLeft: column.previousElementSibling, ArrowRight: column.nextElementSibling };
    const place = stops.indexOf(target);
    const ways: Record<string, Element | null | undefined> = {
      ...sideways,
      ArrowUp: stops[place - 1],
      ArrowDown: stops[place + 1],
    };
    const to = ways[event.key];
    if (!(to instanceof HTMLElement)) return;
    event.preventDefault();
    to.focus();
  };
}
