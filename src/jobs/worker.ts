import { type JobName, JOBS } from './jobs.ts';

export interface JobMessage {
  name: JobName;
  request: unknown;
  wantsProgress: boolean;
}

export interface JobReply {
  isFinal: boolean;
  answer: unknown;
}

type Job = (request: unknown, onProgress?: (soFar: unknown) => void) => unknown;

const reply = (message: JobReply): void => postMessage(message);

// Progress uses the worker's own port: Firefox holds back a MessageChannel's messages while the worker is busy.
// A job that throws reaches the page as the worker's `error` event.
addEventListener('message', ({ data: { name, request, wantsProgress } }: MessageEvent<JobMessage>) => {
  const onProgress = (soFar: unknown): void => reply({ isFinal: false, answer: soFar });
  const answer = (JOBS[name] as Job)(request, wantsProgress ? onProgress : undefined);
  reply({ isFinal: true, answer });
});
