import { proxy, wrap } from 'comlink';
import type { RunJob } from './worker.ts';
import { createQueue } from './queue.ts';

export const submit = createQueue(() => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<RunJob>(worker);
  let failRunning: (error: Error) => void = () => {};
  worker.addEventListener('error', (event) => failRunning(new Error(event.message)));
  return {
    run: (name, request, onProgress) =>
      new Promise((resolve, reject) => {
        failRunning = reject;
        remote(name, request, onProgress && proxy(onProgress)).then(resolve, reject);
      }),
    stop: () => worker.terminate(),
  };
});
