// A worker's side of the talk with the page.
import type { JobName } from './jobs.ts';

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

// Progress uses the worker's own port: Firefox holds back a MessageChannel's messages while the worker is busy.
const reply = (message: JobReply): void => postMessage(message);

export function serve(jobs: Partial<Record<JobName, unknown>>): void {
  const run = async ({ name, request, wantsProgress }: JobMessage): Promise<void> => {
    const onProgress = (soFar: unknown): void => reply({ isFinal: false, answer: soFar });
    const answer = await (jobs[name] as Job)(request, wantsProgress ? onProgress : undefined);
    reply({ isFinal: true, answer });
  };
  // A rejected promise would stay in the worker. Reported, it reaches the page as the worker's `error` event.
  addEventListener('message', ({ data }: MessageEvent<JobMessage>) => void run(data).catch(reportError));
}
