import { create } from 'zustand';
import type { Cell } from '../../io/tables/sheet.ts';
import type { CellAddress, Rejection } from './types.ts';

export interface HeldText extends Rejection {
  /** The cell's value when the text was refused. Once that changes, the text is dropped. */
  over: Cell;
}

/** What was typed and refused, by grid. It is kept apart from the values, and outlives a folded table. */
export const useHeldTexts = create<Record<string, readonly HeldText[]>>(() => ({}));

export function holdTexts(grid: string, texts: readonly HeldText[]): void {
  if (texts.length > 0 || useHeldTexts.getState()[grid]?.length) useHeldTexts.setState({ [grid]: texts });
}

export function isAt(a: CellAddress, b: CellAddress): boolean {
  return a.rowId === b.rowId && a.columnId === b.columnId;
}

/** A cell that something outside its grid wants the focus on. */
export const useWantedCell = create<{ wanted: (CellAddress & { grid: string }) | null }>(() => ({
  wanted: null,
}));

export function goToCell(grid: string, address: CellAddress): void {
  useWantedCell.setState({ wanted: { grid, ...address } });
}
