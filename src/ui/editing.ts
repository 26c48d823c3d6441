// How the screen makes an edit, and tells the player what came of it.
import { listOf } from '../i18n/lists.ts';
import { t } from '../i18n/words.ts';
import { snippet } from '../io/problem.ts';
import { afterPaint } from '../state/after-paint.ts';
import type { Edit, Remark } from '../state/edits/edit.ts';
import { findDeleted, findEntry, type LibraryState } from '../state/entry.ts';
import type { EditResult, UndoStep } from '../state/library.ts';
import { current, library } from './app-state.ts';
import { type HeldText, holdTexts, planIdOf } from './inputs/held-texts.ts';
import { withModule } from './loading/lazy-parts.tsx';
import { useSheet } from './navigation/sheet.ts';
import { nameOf, targetText } from './wording/names.ts';
import { type Action, dropAction, notify, notifyRefusal } from './messages/notices.tsx';

const NAMES_LISTED = 4;
const MOST_SENTENCES = 4;

/** A sentence for each kind of remark, with the names that it concerns. */
function remarkTexts(remarks: readonly Remark[]): string[] {
  return [...new Map(remarks.toReversed().map((each) => [each.code, each])).values()]
    .reverse()
    .map((first) => {
      const names = [
        ...new Set(
          remarks.flatMap((each) =>
            each.code === first.code && 'name' in each ? snippet(nameOf(each)) : [],
          ),
        ),
      ];
      return t(`remark.${first.code}`, {
        names: listOf(names, NAMES_LISTED),
        ...('target' in first && { target: targetText(first.target) }),
        ...('count' in first && { count: first.count }),
        ...('meaning' in first && { text: snippet(first.text), meaning: first.meaning }),
      });
    });
}

function canUndo(state: LibraryState, { planId, serial }: UndoStep): boolean {
  return (findEntry(state, planId)?.history.past.at(-1) ?? findDeleted(state, planId))?.serial === serial;
}

function isDone(state: LibraryState, { planId, serial }: UndoStep): boolean {
  return findEntry(state, planId)?.history.past.some((step) => step.serial === serial) ?? false;
}

/** Its Undo takes back that step and no other, whichever plan is open by then. */
export function notifyWithUndo(text: string, step: UndoStep, more: Action[] = []): void {
  const run = (): void => {
    if (!library.undo(step)) notify(t('undo.tooLate'), { isError: true });
  };
  const action = { label: t('undo'), run };
  const withdraw = notify(text, { actions: [...more, action] });
  const follow = (state: LibraryState): void => {
    if (canUndo(state, step)) return;
    // The next edit may follow before the text is read.
    if (isDone(state, step)) dropAction(action);
    else withdraw();
    stop();
  };
  const stop = library.store.subscribe(follow);
  follow(library.store.getState());
}

/** Adds to the edit's notice what it has done to the chosen variants that are not on screen. */
function tellSetbacks(step: UndoStep, text: string, more?: Action[]): void {
  const { plan, history } = findEntry(library.store.getState(), step.planId)!;
  const shownId = useSheet.getState() === 'map' ? undefined : current().variant?.id;
  if (plan.quests.every(({ chosen }) => chosen === undefined || chosen === shownId)) return;
  const tell = (setbacks: string): void => {
    if (isDone(library.store.getState(), step)) notifyWithUndo(`${text} ${setbacks}`.trim(), step, more);
  };
  afterPaint(
    () =>
      void withModule(
        () => import('./recommendation/setback-text.ts'),
        ({ findSetbacks }) => findSetbacks(history.past.at(-1)!.plan, plan, shownId, tell),
      ),
  );
}

/** For fields and dialogs, which show a refusal themselves: it is thrown as InputError. `done` announces the edit, and `more` are that notice's other buttons. */
export function editOrThrow(planId: string, change: Edit, done?: string, more?: Action[]): EditResult {
  const result = library.edit(planId, change);
  const text = [...(done && result.step ? [done] : []), ...remarkTexts(result.remarks)]
    .slice(0, MOST_SENTENCES)
    .join(' ');
  if (text && result.step) notifyWithUndo(text, result.step, more);
  else if (text) notify(text);
  if (result.step) tellSetbacks(result.step, text, more);
  return result;
}

/** For buttons: a refusal becomes a notice, and the result is then null. */
export function edit(planId: string, change: Edit, done?: string, more?: Action[]): EditResult | null {
  try {
    return editOrThrow(planId, change, done, more);
  } catch (error) {
    notifyRefusal(error);
    return null;
  }
}

/** Changes a table's refused texts where no edit of the plan came with them, as a step that Undo takes back. */
export function holdAsStep(table: string, texts: readonly HeldText[]): void {
  library.changeScreen(planIdOf(table), () => holdTexts(table, texts));
}
