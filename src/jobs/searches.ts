// The searches that the player asked for. One runs at a time.
import { createStore } from 'zustand/vanilla';
import type { AnswerOf, RequestOf } from './jobs.ts';
import { submit } from './background.ts';
import { PRIORITY } from './queue.ts';

export const SEARCH_SECONDS = 30;

export type SearchName = 'order' | 'cheapest';

export interface Search<Name extends SearchName> {
  request: RequestOf<Name>;
  status: 'running' | 'done' | 'cancelled' | 'failed';
  startedAt: number;
  /** The best so far, until the search is done. */
  answer: AnswerOf<Name> | null;
}

export const searchStore = createStore<{ [Name in SearchName]?: Search<Name> }>(() => ({}));

let cancelRunning: (() => void) | null = null;

export function cancelSearch(): void {
  cancelRunning?.();
}

export function startSearch<Name extends SearchName>(name: Name, request: RequestOf<Name>): void {
  cancelSearch();
  let search: Search<Name> = { request, status: 'running', startedAt: Date.now(), answer: null };
  const update = (change: Partial<Search<Name>>): void => {
    search = { ...search, ...change };
    if (search.status !== 'running') cancelRunning = null;
    searchStore.setState({ [name]: search });
  };
  const cancel = submit({
    name,
    request,
    priority: PRIORITY.asked,
    onProgress: (answer) => update({ answer }),
    onDone: (answer) => update({ answer, status: 'done' }),
    onError: () => update({ status: 'failed' }),
  });
  cancelRunning = () => {
    cancel();
    update({ status: 'cancelled' });
  };
  update({});
}
