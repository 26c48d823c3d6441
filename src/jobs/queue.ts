import type { AnswerOf, JobName, RequestOf } from './jobs.ts';

/** Lower goes first. What the player asked for also interrupts what is running. */
export const PRIORITY = { asked: 0, verdict: 1, sheet: 2, variants: 3, gear: 4 } as const;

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
  /** The job threw, or its worker died or hung. The next task gets a new worker. */
  onError(this: void): void;
}

/** Queues a task, and gives the way to cancel it. A cancelled task is never heard from again. */
export type Submit = <Name extends JobName>(task: Task<Name>) => () => void;

/** Only ending its worker stops a job, and a new worker costs more than a short job does. So such a job may run out. */
const SHORT_SECONDS = 2;
const GRACE_MS = { short: 2000, long: 120 };
/** For a job whose request names no time limit. */
const USUAL_SECONDS = 60;
/** How long a job may stay silent past its limit. */
const SPARE_SECONDS = 5;

export function createQueue(startRunner: () => Runner, { endsWhenIdle = false } = {}): Submit {
  let waiting: Task<JobName>[] = [];
  let runner: Runner | null = null;
  let running: { task: Task<JobName>; isWanted: boolean } | null = null;
  let watchdog: ReturnType<typeof setInterval> | undefined;

  function abort(): void {
    clearInterval(watchdog);
    runner?.stop();
    runner = running = null;
  }

  function advance(): void {
    const task = running ? undefined : waiting.sort((a, b) => a.priority - b.priority).shift();
    if (!task) return;
    const turn = (running = { task, isWanted: true });
    const finish = (tell: () => void, isBroken: boolean): void => {
      if (running !== turn) return;
      clearInterval(watchdog);
      if (isBroken) abort();
      running = null;
      if (turn.isWanted) tell();
      advance();
      if (endsWhenIdle && !running) abort();
    };
    const fail = (): void => finish(task.onError, true);

    // A worker that runs out of memory may end with no event at all.
    // Ticks are counted, not the clock, which runs on while a phone keeps the page and the worker asleep.
    const { seconds = USUAL_SECONDS } = task.request as { seconds?: number };
    let secondsLeft = seconds + SPARE_SECONDS;
    watchdog = setInterval(() => --secondsLeft <= 0 && fail(), 1000);

    const onProgress = (soFar: unknown): void => {
      if (running !== turn || !turn.isWanted) return;
      secondsLeft = Math.max(secondsLeft, SPARE_SECONDS);
      task.onProgress!(soFar as AnswerOf<JobName>);
    };
    runner ??= startRunner();
    runner
      .run(task.name, task.request, task.onProgress && onProgress)
      .then((answer) => finish(() => task.onDone(answer as AnswerOf<JobName>), false), fail);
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
      const { seconds = 0 } = task.request as { seconds?: number };
      setTimeout(
        () => {
          if (running !== turn) return;
          abort();
          advance();
        },
        GRACE_MS[seconds <= SHORT_SECONDS ? 'short' : 'long'],
      );
    };
  };
}
