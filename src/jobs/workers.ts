import type { JobName } from './jobs.ts';
import { createQueue, type Submit } from './queue.ts';
import { runnerOf } from './runner.ts';

const advice = createQueue(() =>
  runnerOf(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
);

const eveningQueue = (): Submit =>
  createQueue(() =>
    runnerOf(new Worker(new URL('./evening-worker.ts', import.meta.url), { type: 'module' })),
  );

// An evening may take many seconds, so it has a worker of its own and the advice keeps coming.
// Evenings that are only weighed have another, which can be stopped without delaying the recommendation.
const QUEUES: Partial<Record<JobName, Submit>> = { recommend: eveningQueue(), whatIf: eveningQueue() };

export const submit: Submit = (task) => (QUEUES[task.name] ?? advice)(task);
