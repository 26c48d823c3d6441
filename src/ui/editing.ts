// How the screen makes an edit, and tells the player what came of it.
import { t } from '../i18n/words.ts';
import type { Edit, Remark } from '../state/edits/edit.ts';
import { findDeleted, findEntry, type LibraryState } from '../state/entry.ts';
import type { EditResult, UndoStep } from '../state/library.ts';
import { library } from './app-state.ts';
import { targetText } from './wording/names.ts';
import { notify, notifyRefusal } from './messages/notices.tsx';

function remarkText(remark: Remark): string {
  return t(`remark.${remark.code}`, 'target' in remark ? { target: targetText(remark.target) } : {});
}

function canUndo(state: LibraryState, { planId, serial }: UndoStep): boolean {
  return (findEntry(state, planId)?.history.past.at(-1) ?? findDeleted(state, planId))?.serial === serial;
}

/** Its Undo takes back that step and no other, whichever plan is open by then. */
export function notifyWithUndo(text: string, step: UndoStep): void {
  const run = (): void => {
    if (!library.undo(step)) notify(t('undo.tooLate'), { isError: true });
  };
  const withdraw = notify(text, { action: { label: t('undo'), run } });
  const stop = library.store.subscribe((state) => {
    if (canUndo(state, step)) return;
    withdraw();
    stop();
  });
}

/** For fields and dialogs, which show a refusal themselves: it is thrown as InputError. `done` announces the edit. */
export function editOrThrow(planId: string, change: Edit, done?: string): EditResult {
  const result = library.edit(planId, change);
  const texts = new Set([...(done ? [done] : []), ...result.remarks.map(remarkText)]);
  if (result.step && texts.size > 0) notifyWithUndo([...texts].slice(0, 3).join(' '), result.step);
  return result;
}

/** For buttons: a refusal becomes a notice, and the result is then null. */
export function edit(planId: string, change: Edit, done?: string): EditResult | null {
  try {
    return editOrThrow(planId, change, done);
  } catch (error) {
    notifyRefusal(error);
    return null;
  }
}
