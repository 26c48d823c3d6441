import type { EVENING_JOBS } from './evening-jobs.ts';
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
// What is only weighed has another, which can be stopped without delaying the recommendation.
const weighing = eveningQueue();
const QUEUES: Partial<Record<JobName, Submit>> & Record<keyof typeof EVENING_JOBS, Submit> = {
  recommend: eveningQueue(),
  changes: weighing,
  strengths: weighing,
  eveningGains: weighing,
  capacities: weighing,
};

export const submit: Submit = (task) => (QUEUES[task.name] ?? advice)(task);
