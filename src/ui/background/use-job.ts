import { startTransition, useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from 'react';
import { t } from '../../i18n/all-words.ts';
import { JobController } from '../../jobs/controller.ts';
import type { AnswerOf, JobName, RequestOf } from '../../jobs/jobs.ts';
import { notify } from '../messages/notices.tsx';

const LATE_MS = 500;
const REMEMBERED = 300;

/** By the question, so that a column or a sheet that comes back has its advice at once. */
const answers = new Map<string, unknown>();

function remember(key: string, answer: unknown): void {
  if (answers.size >= REMEMBERED) answers.delete(answers.keys().next().value!);
  answers.set(key, answer);
}

/** The jobs that are running, by the question. Those who ask the same share one. */
const running = new Map<string, { job: unknown; askers: number }>();

export interface JobState<Name extends JobName> {
  answer: AnswerOf<Name> | null;
  /** The answer is to an earlier question, and a new one is on its way. */
  isStale: boolean;
  /** Stale for long enough to show it. An answer that is back at once should not flicker. */
  isLate: boolean;
  /** The answer is to this question, and no more of it is to come. */
  isDone: boolean;
  /** Set while the job waits for the player to ask for it. */
  ask?: () => void;
  /** Set while a job that he can ask for runs. */
  stop?: () => void;
}

export interface JobOptions {
  /** The answer fills in as it is found. */
  wantsProgress?: boolean;
  /** The job stops, or does not start, until this is false again. */
  isHeld?: boolean;
  /** A long job waits to be asked for: `always`, or `again` after its first answer on a subject, for which opening it is the request. */
  waits?: 'always' | 'again';
}

function followVisibility(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange);
  return () => document.removeEventListener('visibilitychange', onChange);
}

interface Heard<Name extends JobName> {
  key: string;
  subject: string;
  answer: AnswerOf<Name> | null;
  isDone: boolean;
}

/** Asks the worker whenever the request differs. An old answer is kept meanwhile if it is about the same `subject`. */
export function useJob<Name extends JobName>(
  name: Name,
  request: RequestOf<Name> | null,
  priority: number,
  subject: string,
  { wantsProgress, isHeld, waits }: JobOptions = {},
): JobState<Name> {
  const key = useMemo(() => request && name + JSON.stringify(request), [name, request]);
  const [last, setLast] = useState<Heard<Name> | null>(null);
  const isKnown = key !== null && answers.has(key);
  if (isKnown && !(last?.key === key && last.isDone))
    setLast({ key, subject, answer: answers.get(key) as AnswerOf<Name>, isDone: true });

  const start = useEffectEvent((asked: string) => {
    if (isKnown || !request) return undefined;
    const shared = running.get(asked) ?? { job: new JobController(name, priority, wantsProgress), askers: 0 };
    const job = shared.job as JobController<Name>;
    running.set(asked, shared);
    shared.askers++;
    if (job.run?.status !== 'running') job.start(request);
    const unsubscribe = job.store.subscribe((run) => {
      if (!run) return;
      // A missing tip would otherwise read as "nothing is better".
      if (run.status === 'failed') notify(t('advice.failed'), { isError: true });
      else if (run.status === 'done') remember(asked, run.answer);
      startTransition(() =>
        setLast({ key: asked, subject, answer: run.answer, isDone: run.status !== 'running' }),
      );
    });
    return () => {
      unsubscribe();
      if (--shared.askers > 0) return;
      running.delete(asked);
      job.cancel();
    };
  });
  const [wish, setWish] = useState<{ subject: string; key: string | null } | null>(null);
  if (waits === 'again' && key && !isHeld && wish?.subject !== subject) setWish({ subject, key });
  const isWanted = !waits || wish?.key === key;
  // What the player has asked for goes on while he looks at the game.
  const isHidden = useSyncExternalStore(followVisibility, () => document.hidden) && !waits;
  useEffect(
    () => (key && isWanted && !isHeld && !isHidden ? start(key) : undefined),
    [key, isWanted, isHeld, isHidden],
  );

  const isFresh = last?.key === key;
  const isStale = key !== null && !isFresh;
  const [lateKey, setLateKey] = useState<string | null>(null);
  useEffect(() => {
    const timer = isStale ? setTimeout(() => setLateKey(key), LATE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [key, isStale]);

  const isDone = isFresh && last.isDone;
  const control = isWanted
    ? { stop: () => setWish({ subject, key: null }) }
    : { ask: () => setWish({ subject, key }) };
  return {
    ...(waits && key && !isDone && control),
    answer: key && (isFresh || last?.subject === subject) ? (last?.answer ?? null) : null,
    isStale,
    isDone,
    isLate: isStale && lateKey === key,
  };
}
