import { expose } from 'comlink';
import { type JobName, JOBS } from './jobs.ts';

type Job = (request: unknown, onProgress?: (soFar: unknown) => void) => unknown;

function run(name: JobName, request: unknown, onProgress?: (soFar: unknown) => void): unknown {
  return (JOBS[name] as Job)(request, onProgress);
}

export type RunJob = typeof run;

expose(run);
