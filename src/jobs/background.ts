import { createQueue } from './queue.ts';
import { runnerOf } from './runner.ts';

export const submit = createQueue(() =>
  runnerOf(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
);
