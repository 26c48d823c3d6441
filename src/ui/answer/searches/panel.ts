// Which search panel is open. The searches themselves load with their panels.
import { create } from 'zustand';

export type SearchName = 'order' | 'cheapest';

/** `serial` grows with each opening, which brings the panel into view. */
export const usePanel = create<{ open: SearchName | null; serial: number }>(() => ({
  open: null,
  serial: 0,
}));

export function openPanel(name: SearchName): void {
  usePanel.setState(({ serial }) => ({ open: name, serial: serial + 1 }));
}

export function closePanel(): void {
  usePanel.setState({ open: null });
}
