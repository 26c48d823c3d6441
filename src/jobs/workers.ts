import { createQueue, type Submit } from './queue.ts';
import { runnerOf } from './runner.ts';

const advice = createQueue(() =>
  runnerOf(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
);

// The evening may search for many seconds, so it has a worker of its own and the advice keeps coming.
const evening = createQueue(() =>
  runnerOf(new Worker(new URL('./evening-worker.ts', import.meta.url), { type: 'module' })),
);

export const submit: Submit = (task) => (task.name === 'recommend' ? evening : advice)(task);
