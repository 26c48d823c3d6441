// The evening may search for half a minute, so it has a worker of its own and the advice keeps coming.
import { createQueue } from './queue.ts';
import { runnerOf } from './runner.ts';
import { createSearches } from './searches.ts';

export const eveningSearch = createSearches<'evening'>(
  createQueue(() =>
    runnerOf(new Worker(new URL('./evening-worker.ts', import.meta.url), { type: 'module' })),
  ),
);
