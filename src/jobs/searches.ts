// The searches that the player asked for. One runs at a time in each worker.
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { AnswerOf, JobName, RequestOf } from './jobs.ts';
import { submit as submitToWorker } from './background.ts';
import { PRIORITY, type Submit } from './queue.ts';

export const SEARCH_SECONDS = 30;

export type SearchName = 'order' | 'cheapest';

export interface Search<Name extends JobName> {
  request: RequestOf<Name>;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  startedAt: number;
  /** The best so far, until the search is done. */
  answer: AnswerOf<Name> | null;
}

export interface Searches<Names extends JobName> {
  store: StoreApi<{ [Name in Names]?: Search<Name> }>;
  /** `hints` help the search and are no part of its question, so the answer outlives a change in them. */
  start<Name extends Names>(
    this: void,
    name: Name,
    request: RequestOf<Name>,
    hints?: Partial<RequestOf<Name>>,
  ): void;
  cancel(this: void): void;
}

export function createSearches<Names extends JobName>(submit: Submit): Searches<Names> {
  const store = createStore<{ [Name in Names]?: Search<Name> }>(() => ({}));
  let cancelRunning: (() => void) | null = null;
  const cancel = (): void => cancelRunning?.();

  function start<Name extends Names>(
    name: Name,
    request: RequestOf<Name>,
    hints?: Partial<RequestOf<Name>>,
  ): void {
    cancel();
    let search: Search<Name> = { request, status: 'running', startedAt: Date.now(), answer: null };
    const update = (change: Partial<Search<Name>>): void => {
      search = { ...search, ...change };
      if (search.status !== 'running') cancelRunning = null;
      store.setState((all) => ({ ...all, [name]: search }));
    };
    const withdraw = submit({
      name,
      request: { ...request, ...hints },
      priority: PRIORITY.asked,
      onProgress: (answer) => update({ answer }),
      onDone: (answer) => update({ answer, status: 'done' }),
      onError: () => update({ status: 'failed' }),
    });
    cancelRunning = () => {
      withdraw();
      update({ status: 'cancelled' });
    };
    update({});
  }

  return { store, start, cancel };
}

export const {
  store: searchStore,
  start: startSearch,
  cancel: cancelSearch,
} = createSearches<SearchName>(submitToWorker);

/** Equal as data. What an edit has left alone is the same object, and is not gone through. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b || !(a instanceof Object && b instanceof Object)) return a === b;
  const keys = Object.keys(a) as (keyof object)[];
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

export function isSameRequest(search: { request: unknown } | undefined, request: unknown): boolean {
  return isSame(search?.request, request);
}
