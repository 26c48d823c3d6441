// The text that is being typed. Only one input has the focus, so the page has one draft: a cell's, a form's or a field's.
import { useEffectEvent, useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { Cell } from '../../io/tables/sheet.ts';
import type { CellAddress, HeldText } from './held-texts.ts';

/** What a draft is for. It stays the same object from the first key to the last. */
export interface EditedCell extends CellAddress, Pick<HeldText, 'blocks'> {
  /** The grid or the input that draws it. */
  owner: string;
  table: string;
  /** The cell's value when the edit began. */
  over: Cell;
  /** Ends the edit as a click elsewhere would. */
  save(this: void): void;
}

export interface Draft {
  cell: EditedCell;
  text: string;
  /** How the text last changed. Null while it is still what the cell held. */
  by: 'key' | 'paste' | null;
  /** The suggestion that the arrows have moved to. */
  moved: number | null;
}

const useDraft = create<Draft | null>(() => null);

export const currentDraft = useDraft.getState;

/** Null unless the draft is this owner's. */
export function useOwnDraft(owner: string): Draft | null {
  return useDraft((draft) => (draft?.cell.owner === owner ? draft : null));
}

/** Unlike the draft, it does not change with each key. */
export function useEditedCell(owner: string): EditedCell | null {
  return useDraft((draft) => (draft?.cell.owner === owner ? draft.cell : null));
}

export function beginDraft(cell: EditedCell, text: string): void {
  saveDraft();
  useDraft.setState({ cell, text, by: null, moved: null }, true);
}

export function typeDraft(text: string, by: 'key' | 'paste' = 'key'): void {
  useDraft.setState((draft) => draft && { ...draft, text, by, moved: null }, true);
}

export function highlightSuggestion(moved: number): void {
  useDraft.setState((draft) => draft && { ...draft, moved }, true);
}

/** Ends the owner's draft, and gives it. Null if it has ended already, so no text is saved twice. */
export function takeDraft(owner: string): Draft | null {
  const draft = currentDraft();
  if (draft?.cell.owner !== owner) return null;
  useDraft.setState(null, true);
  return draft;
}

export function saveDraft(): void {
  currentDraft()?.cell.save();
}

/** An input that leaves the page is not blurred, and its text must not be lost. */
export function useSavingOnRemoval(cell: EditedCell | undefined): void {
  const latest = useEffectEvent(() => cell);
  useLayoutEffect(
    () => () => {
      const own = latest();
      // Saving draws the page again, which cannot begin while React is removing the input.
      if (own) queueMicrotask(() => currentDraft()?.cell === own && own.save());
    },
    [],
  );
}

export function changedBy({ nativeEvent }: { nativeEvent: Event }): 'key' | 'paste' {
  return (nativeEvent as InputEvent).inputType === 'insertFromPaste' ? 'paste' : 'key';
}
