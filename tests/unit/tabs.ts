// Tabs on one browser's storage, for the tests of the library.
import { samplePlan } from '../../src/catalog/sample.ts';
import { startWithKeptView } from '../../src/state/kept-view.ts';
import { Library } from '../../src/state/library.ts';
import { PlanStorage } from '../../src/state/storage.ts';

const sizeOf = (items) => [...items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);

function put(items, key, text) {
  if (text === null) items.delete(key);
  else items.set(key, text);
}

const placeOf = (items) => () => ({
  getItem: (key) => items.get(key) ?? null,
  setItem: (key, text) => items.set(key, text),
});

/**
 * Works as Chromium's does. Writes have one order, and each tab has a copy that hears of them late.
 * While a tab's own write to a key is on its way, it passes over earlier writes to that key.
 */
export class Browser {
  items = new Map();
  /** Apart from `items`, which then holds nothing but plans. */
  views = new Map();
  room = Infinity;
  tabs = [];

  get used() {
    return sizeOf(this.items);
  }

  /** With `isLate`, the tab sees other tabs' writes only when `deliver` is called. */
  openTab({ isLate = false, session = new Map() } = {}) {
    const [copy, inbox, events] = [new Map(this.items), [], []];
    const seen = isLate ? copy : this.items;
    const write = (key, text) => {
      const after = new Map(this.items);
      put(after, key, text);
      if (sizeOf(after) > Math.max(this.room, this.used)) throw new DOMException('', 'QuotaExceededError');
      put(this.items, key, text);
      put(copy, key, text);
      for (const each of this.tabs) each.inbox.push({ key, text, isOwn: each === tab });
    };
    const storage = {
      get length() {
        return seen.size;
      },
      key: (index) => [...seen.keys()][index],
      getItem: (key) => seen.get(key) ?? null,
      setItem: write,
      removeItem: (key) => seen.has(key) && write(key, null),
    };
    const library = new Library(
      new PlanStorage(() => storage),
      () => samplePlan('en'),
      (event) => events.push(event),
    );
    const tab = {
      library,
      session,
      inbox,
      events,
      get state() {
        return library.store.getState();
      },
      get planId() {
        return tab.state.view.planId;
      },
      edit: (change) => library.edit(tab.planId, change),
      /** Without `isAnnounced` the writes can be read, but their events have not fired yet. */
      deliver(count = Infinity, isAnnounced = true) {
        for (let left = count; left > 0 && inbox.length > 0; left--) {
          const { key, text, isOwn } = inbox.shift();
          if (isOwn || inbox.some((later) => later.isOwn && later.key === key)) continue;
          put(copy, key, text);
          if (isAnnounced) library.sync();
        }
      },
    };
    this.tabs.push(tab);
    startWithKeptView(library, placeOf(session), placeOf(this.views));
    return tab;
  }

  /** The tab after a reload, or on its return from another page. */
  reload(tab) {
    this.tabs = this.tabs.filter((each) => each !== tab);
    return this.openTab({ session: tab.session });
  }

  /** What a tab that is opened now finds. */
  reopen() {
    const { state } = this.openTab();
    this.tabs.pop();
    return state;
  }
}
