import type { AnswerOf, JobName, RequestOf } from './jobs.ts';

/** Lower goes first. What the player asked for also interrupts what is running. */
export const PRIORITY = { asked: 0, verdict: 1, sheet: 2, variants: 3, gear: 4, map: 5 } as const;

export interface Runner {
  run(name: JobName, request: unknown, onProgress?: (soFar: unknown) => void): Promise<unknown>;
  stop(): void;
}

export interface Task<Name extends JobName> {
  name: Name;
  request: RequestOf<Name>;
  priority: number;
  onProgress?(this: void, soFar: AnswerOf<Name>): void;
  onDone(this: void, answer: AnswerOf<Name>): void;
  onError(this: void, error: unknown): void;
}

/** Queues a task, and gives the way to cancel it. A cancelled task is never heard from again. */
export type Submit = <Name extends JobName>(task: Task<Name>) => () => void;

// Most jobs end sooner than a new worker would start.
const GRACE_MS = 120;

export function createQueue(startRunner: () => Runner): Submit {
  let waiting: Task<JobName>[] = [];
  let runner: Runner | null = null;
  let running: { task: Task<JobName>; isWanted: boolean } | null = null;

  function abort(): void {
    runner?.stop();
    runner = running = null;
  }

  function advance(): void {
    const task = running ? undefined : waiting.sort((a, b) => a.priority - b.priority).shift();
    if (!task) return;
    const turn = (running = { task, isWanted: true });
    const ifWanted = (tell: () => void): void => {
      if (running === turn && turn.isWanted) tell();
    };
    const finish = (tell: () => void, isBroken: boolean): void => {
      if (running !== turn) return;
      if (isBroken) abort();
      running = null;
      if (turn.isWanted) tell();
      advance();
    };
    const { onProgress } = task;
    runner ??= startRunner();
    runner
      .run(
        task.name,
        task.request,
        onProgress && ((soFar) => ifWanted(() => onProgress(soFar as AnswerOf<JobName>))),
      )
      .then(
        (answer) => finish(() => task.onDone(answer as AnswerOf<JobName>), false),
        (error: unknown) => finish(() => task.onError(error), true),
      );
  }

  return (submitted) => {
    const task: Task<JobName> = submitted;
    if (
      task.priority === PRIORITY.asked &&
      running &&
      (running.task.priority > task.priority || !running.isWanted)
    ) {
      if (running.isWanted) waiting.unshift(running.task);
      abort();
    }
    waiting.push(task);
    queueMicrotask(advance);
    return () => {
      waiting = waiting.filter((each) => each !== task);
      const turn = running;
      if (turn?.task !== task) return;
      turn.isWanted = false;
      setTimeout(() => {
        if (running !== turn) return;
        abort();
        advance();
      }, GRACE_MS);
    };
  };
}
