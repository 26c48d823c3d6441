// Undo as the player sees it: a text that was refused is a step too.
import { type LibraryState, undoTarget } from '../state/entry.ts';
import { library, useLibrary } from './app-state.ts';
import { type HeldText, holdTexts, useHeldTexts } from './inputs/held-texts.ts';

function lastRefusal(held: Record<string, readonly HeldText[]>, { view }: LibraryState): number {
  const own = Object.entries(held).flatMap(([table, texts]) =>
    table.startsWith(`${view.planId}/`) ? texts : [],
  );
  return own.reduce((last, { serial }) => Math.max(last, serial), 0);
}

export function undo(): void {
  const [held, state] = [useHeldTexts.getState(), library.store.getState()];
  const [refusal, step] = [lastRefusal(held, state), undoTarget(state)];
  const serial = Math.max(refusal, step?.serial ?? 0);
  if (serial === 0) return;
  for (const [table, texts] of Object.entries(held))
    holdTexts(
      table,
      texts.filter((text) => text.serial !== serial),
    );
  if (step?.serial === serial) library.undo(step);
}

export function useCanUndo(): boolean {
  const held = useHeldTexts();
  return useLibrary((state) => undoTarget(state) !== null || lastRefusal(held, state) > 0);
}
