import type { EVENING_JOBS } from './evening-jobs.ts';
import type { JobName } from './jobs.ts';
import { createQueue, type Runner, type Submit } from './queue.ts';
import { runnerOf } from './runner.ts';

const advice = createQueue(() =>
  runnerOf(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
);

const startEveningWorker = (): Runner =>
  runnerOf(new Worker(new URL('./evening-worker.ts', import.meta.url), { type: 'module' }));

// An evening may take many seconds, so it has a worker of its own and the advice keeps coming.
const evening = createQueue(startEveningWorker);
// A long list must not delay the recommendation. It is seldom asked for, so its worker gives its memory back.
const lists = createQueue(startEveningWorker, { endsWhenIdle: true });

const QUEUES: Partial<Record<JobName, Submit>> & Record<keyof typeof EVENING_JOBS, Submit> = {
  recommend: evening,
  cheapestWins: evening,
  offers: evening,
  changes: lists,
  strengths: lists,
  eveningGains: lists,
  capacities: lists,
};

export const submit: Submit = (task) => (QUEUES[task.name] ?? advice)(task);
