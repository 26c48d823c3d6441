// Ties the library to the browser: storage, other tabs, links, dropped files, undo keys and the offline copy.
import { languageStore } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import { linkIn } from '../../io/link-text.ts';
import { isUnsaved } from '../../state/entry.ts';
import { startWithKeptView } from '../../state/kept-view.ts';
import { isPlanKey } from '../../state/storage.ts';
import { library } from '../app-state.ts';
import { saveDraft } from '../inputs/draft.ts';
import { showList } from '../navigation/sheet.ts';
import { isDialogFilled } from '../overlays/dialog.tsx';
import { useWantedCell } from '../inputs/held-texts.ts';
import { keepTypedTexts } from '../inputs/open-inputs.ts';
import { closePanel } from '../answer/searches/panel.ts';
import { followAddress } from '../navigation/address.ts';
import { followBackups } from '../plans/backups.ts';
import { importFiles, openLink } from '../files/files.ts';
import { showSettings } from '../rules/show-settings.tsx';

const RETRY_MS = 3000;
const OFFLINE_AFTER_MS = 500;

function followLibrary(): void {
  library.store.subscribe((state, before) => {
    if (state.view.planId !== before.view.planId || state.view.questId !== before.view.questId) closePanel();
  });
  languageStore.subscribe(() => library.refreshSample());
  addEventListener('storage', ({ key }) => {
    if (key === null || isPlanKey(key)) library.sync();
    library.saveUnsaved();
  });
  // A page that comes back from the history has missed its storage events.
  addEventListener('pageshow', ({ persisted }) => persisted && library.sync());
  // Room can be made where no event tells of it.
  setInterval(() => library.saveUnsaved(), RETRY_MS);
  addEventListener('beforeunload', (event) => {
    saveDraft();
    library.saveUnsaved();
    if (!isDialogFilled() && !library.store.getState().entries.some(isUnsaved)) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  });
}

/** A jump to a cell first opens the sheet or the dialog that has it. */
function followWantedCells(): void {
  useWantedCell.subscribe(({ wanted }) => {
    const list = wanted?.table.split('/')[1] ?? '';
    if (list === 'rules') showSettings();
    showList(list);
  });
}

function takeDrops(): void {
  const mark = (isOver: boolean): void => {
    if (isOver) document.body.dataset.drop = t('import.drop');
    else delete document.body.dataset.drop;
  };
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget ?? mark(false));
  addEventListener('drop', (event) => {
    mark(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void importFiles(files);
  });
}

/** Wherever the focus is. A link is of no use in a cell, but a dialog's text may hold one. */
function takePastedLinks(): void {
  const onPaste = (event: ClipboardEvent): void => {
    const link = linkIn(event.clipboardData?.getData('text/plain') ?? '');
    if (!link || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    event.stopPropagation();
    void openLink(link);
  };
  addEventListener('paste', onPaste, true);
}

function takeUndoKeys(): void {
  addEventListener('keydown', (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y')) return;
    // Text that is being typed has the browser's own undo.
    if (event.target instanceof Element && event.target.closest('dialog, [data-draft], .cell-editor')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) library.redo();
    else library.undo();
  });
}

/** Without it the app still works, only not offline. */
function startOfflineCopy(): void {
  import('./offline.ts').then(({ keepOffline }) => keepOffline()).catch(() => {});
}

export function startBrowser(): void {
  startWithKeptView(
    library,
    () => sessionStorage,
    () => localStorage,
  );
  followLibrary();
  followWantedCells();
  followBackups();
  keepTypedTexts();
  takeDrops();
  takePastedLinks();
  takeUndoKeys();
  followAddress((hash) => void openLink(hash));
  if (import.meta.env.PROD && 'serviceWorker' in navigator)
    addEventListener('load', () => setTimeout(startOfflineCopy, OFFLINE_AFTER_MS));
}
