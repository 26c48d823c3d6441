const SLICE_MS = 8;

function nextTask(run: () => void): void {
  // Unlike a timer, a message is not held back for 4 ms, nor for a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    port1.close();
    run();
  };
  port2.postMessage(null);
}

export function afterPaint(run: () => void): void {
  if (document.hidden) nextTask(run);
  else requestAnimationFrame(() => nextTask(run));
}

/** Once the verdict is painted, goes through the things in slices that let keys through. Gives the way to cancel. */
export function inSlices<T>(
  things: readonly T[],
  work: (thing: T) => unknown,
  onDone: () => void,
): () => void {
  let isCancelled = false;
  let next = 0;
  const slice = (): void => {
    if (isCancelled) return;
    const end = performance.now() + SLICE_MS;
    while (next < things.length && performance.now() < end) work(things[next++]!);
    if (next < things.length) nextTask(slice);
    else onDone();
  };
  afterPaint(slice);
  return () => {
    isCancelled = true;
  };
}
