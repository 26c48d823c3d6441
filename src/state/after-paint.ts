import type { Current } from './current.ts';
import { evaluationOf } from './standing.ts';

const SLICE_MS = 8;

function nextTask(run: () => void): void {
  // Unlike a timer, a message is not held back for 4 ms, nor for a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = run;
  port2.postMessage(null);
}

/** Once the verdict is painted, works out the other variants in slices that let keys through. Gives the way to cancel. */
export function evaluateAfterPaint({ plan }: Current, onDone: () => void): () => void {
  let isCancelled = false;
  let next = 0;
  const slice = (): void => {
    if (isCancelled) return;
    const end = performance.now() + SLICE_MS;
    while (next < plan.variants.length && performance.now() < end) evaluationOf(plan, plan.variants[next++]!);
    if (next < plan.variants.length) nextTask(slice);
    else onDone();
  };
  if (document.hidden) nextTask(slice);
  else requestAnimationFrame(() => nextTask(slice));
  return () => {
    isCancelled = true;
  };
}
