import type { JobMessage, JobReply } from './worker.ts';
import { createQueue } from './queue.ts';

export const submit = createQueue(() => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return {
    // The queue runs one job at a time, so each job replaces the handlers of the last.
    run: (name, request, onProgress) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<JobReply>) =>
          data.isFinal ? resolve(data.answer) : onProgress?.(data.answer);
        worker.onerror = (event) => {
          // The task reports the failure, so it is not also an uncaught error of the page.
          event.preventDefault();
          reject(new Error(event.message));
        };
        worker.postMessage({ name, request, wantsProgress: onProgress !== undefined } satisfies JobMessage);
      }),
    stop: () => worker.terminate(),
  };
});
