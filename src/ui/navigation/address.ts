// The browser's history. Each sheet that was shown has an entry, and an open dialog has one on top, so that Back closes it.
import { flushSync } from 'react-dom';
import { sheetInAddress, useSheet } from './sheet.ts';

const DIALOG_ENTRY = 'dialog';

/** Asks each open dialog to close, the topmost last. */
const closers: (() => void)[] = [];
/** The address of the current entry, while that is a dialog's. */
let dialogAddress: string | null = null;
/** The browser is moving between entries. That takes a moment, and an entry that is added meanwhile would be lost. */
let isStepping = false;

function hasLink(): boolean {
  return location.hash.startsWith('#plan');
}

/** Brings the history into line with the screen. A sheet that is shown under a dialog gets its entry when the dialog closes. */
function updateHistory(): void {
  if (isStepping) return;
  const hasDialog = closers.length > 0;
  if (history.state !== DIALOG_ENTRY) {
    if (sheetInAddress() !== useSheet.getState()) history.pushState(null, '', `#${useSheet.getState()}`);
    // A dialog may end by scrolling the page, which the step back must not undo.
    history.scrollRestoration = hasDialog ? 'manual' : 'auto';
    if (hasDialog) history.pushState(DIALOG_ENTRY, '');
  } else if (!hasDialog) {
    // The dialog was closed on the page, or Forward or a reload has led to the entry of one that is gone.
    isStepping = true;
    history.back();
  }
  dialogAddress = history.state === DIALOG_ENTRY ? location.href : null;
}

/** Gives the way to stop. A dialog that replaces another takes over its entry. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  updateHistory();
  return () => {
    closers.splice(closers.indexOf(close), 1);
    queueMicrotask(updateHistory);
  };
}

export function followAddress(openLink: (hash: string) => void): void {
  addEventListener('popstate', () => {
    const [left, wasOwnStep, close] = [dialogAddress, isStepping, closers.at(-1)];
    const isElsewhere = location.href !== left;
    const link = isElsewhere && hasLink() ? location.hash : null;
    isStepping = true;
    if (isElsewhere) useSheet.setState(sheetInAddress(), true);
    // A pasted link leaves the dialog open, and its entry becomes one more of the dialog's.
    if (link && close && left) history.replaceState(DIALOG_ENTRY, '', left);
    else if (close && !wasOwnStep) flushSync(close);
    if (link) openLink(link);
    isStepping = false;
    dialogAddress = history.state === DIALOG_ENTRY ? location.href : null;
    setTimeout(updateHistory);
  });
  useSheet.subscribe(() => {
    updateHistory();
    scrollTo({ top: 0 });
  });
  updateHistory();
  if (hasLink()) openLink(location.hash);
}
