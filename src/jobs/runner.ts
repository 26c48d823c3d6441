// The page's side of the talk with a worker.
import type { Runner } from './queue.ts';
import type { JobMessage, JobReply } from './serve.ts';

export function runnerOf(worker: Worker): Runner {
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
}
