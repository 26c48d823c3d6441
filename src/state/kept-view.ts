// What a tab shows, kept over a reload and a visit to another page. A new visit opens the plan edited last.
import { isUntouchedSample, type KeptView, lastEdited, type LibraryState, openEntry } from './entry.ts';
import type { Library } from './library.ts';

const VIEW_KEY = 'quest-planner:view';

/** Merely asking for a storage throws where it is blocked. */
type Place = () => Pick<Storage, 'getItem' | 'setItem'>;

function readView(place: Place): KeptView {
  try {
    return { planId: '', ...(JSON.parse(place().getItem(VIEW_KEY) ?? '{}') as Partial<KeptView>) };
  } catch {
    return { planId: '' };
  }
}

function writeView(place: Place, state: LibraryState): void {
  const entry = openEntry(state);
  const view: KeptView = { ...state.view, planId: entry.key, isSample: isUntouchedSample(entry) };
  const text = JSON.stringify(view);
  try {
    // Most edits leave the view as it is, and a write takes longer than a read.
    if (place().getItem(VIEW_KEY) !== text) place().setItem(VIEW_KEY, text);
  } catch {
    // No plan is lost by this, and the save of a plan reports the trouble.
  }
}

/** `ofTab` holds this tab's view, and `shared` the quest at which the plan edited last was left. */
export function startWithKeptView(library: Library, ofTab: Place, shared: Place): void {
  library.start(readView(ofTab), readView(shared));
  writeView(ofTab, library.store.getState());
  library.store.subscribe((state, before) => {
    const entry = openEntry(state);
    if (state.view === before.view && entry === openEntry(before)) return;
    writeView(ofTab, state);
    const isOwnDoing = entry.ownSave !== null || entry === openEntry(before);
    if (isOwnDoing && entry === lastEdited(state.entries)) writeView(shared, state);
  });
}
