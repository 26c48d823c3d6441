// Ties the library to the browser: storage, other tabs, links, dropped files, undo keys and the offline copy.
import { languageStore } from '../../i18n/language.ts';
import { t } from '../../i18n/words.ts';
import type { View } from '../../state/library.ts';
import { planIdOf } from '../../state/storage.ts';
import { library } from '../app-state.ts';
import { notify } from '../common/notices.tsx';
import { closePanel } from '../searches/panel.ts';
import { importFile, openLink } from './files.ts';
import { keepOffline } from './offline.ts';

const VIEW_KEY = 'quest-planner:view';

/** Each tab keeps its own view over a reload; a new tab begins with the latest. */
function storedView(): View {
  try {
    const { planId, questId, variantId } = JSON.parse(
      sessionStorage.getItem(VIEW_KEY) ?? localStorage.getItem(VIEW_KEY) ?? '{}',
    ) as Partial<View>;
    return { planId: planId ?? '', questId, variantId };
  } catch {
    return { planId: '' };
  }
}

function storeView(view: View): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(VIEW_KEY, JSON.stringify(view));
  } catch {
    // No plan is lost by this, and the save of a plan reports the trouble.
  }
}

function followLibrary(): void {
  let hasAskedToPersist = false;
  library.store.subscribe((state, before) => {
    if (state.view !== before.view) storeView(state.view);
    if (state.view.planId !== before.view.planId) closePanel();
    if (state.forks > before.forks) notify(t('storage.forked'), { isError: true });
    // Firefox prompts for this, so it waits until there is something to keep.
    if (
      !hasAskedToPersist &&
      state.entries !== before.entries &&
      state.entries.some(({ revision }) => revision > 0)
    ) {
      hasAskedToPersist = true;
      navigator.storage?.persist?.().catch(() => {});
    }
  });
  languageStore.subscribe(() => library.refreshSample());
  addEventListener('storage', ({ key }) => {
    const id = planIdOf(key);
    if (id !== null) library.sync(id);
    if (key === null) library.syncAll();
  });
  // A page that comes back from the history has missed its storage events.
  addEventListener('pageshow', ({ persisted }) => persisted && library.syncAll());
  addEventListener('beforeunload', (event) => {
    if (library.store.getState().entries.some(({ isUnsaved }) => isUnsaved)) event.preventDefault();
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
    for (const file of event.dataTransfer?.files ?? []) {
      event.preventDefault();
      void importFile(file);
    }
  });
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

export function startBrowser(): void {
  library.start(storedView());
  followLibrary();
  takeDrops();
  takeUndoKeys();
  addEventListener('hashchange', () => void openLink());
  void openLink();
  keepOffline();
}
