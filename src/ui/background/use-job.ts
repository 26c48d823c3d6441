import { startTransition, useEffect, useEffectEvent, useMemo, useState } from 'react';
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

export interface JobState<Name extends JobName> {
  answer: AnswerOf<Name> | null;
  /** The answer is to an earlier question, and a new one is on its way. */
  isStale: boolean;
  /** Stale for long enough to show it. An answer that is back at once should not flicker. */
  isLate: boolean;
}

/** Asks the worker whenever the request differs. An old answer is kept meanwhile if it is about the same `subject`. */
export function useJob<Name extends JobName>(
  name: Name,
  request: RequestOf<Name> | null,
  priority: number,
  subject: string,
): JobState<Name> {
  const key = useMemo(() => request && name + JSON.stringify(request), [name, request]);
  const [last, setLast] = useState<{ key: string; subject: string; answer: AnswerOf<Name> | null } | null>(
    null,
  );
  const isKnown = key !== null && answers.has(key);
  if (isKnown && last?.key !== key) setLast({ key, subject, answer: answers.get(key) as AnswerOf<Name> });

  const start = useEffectEvent((asked: string) => {
    if (isKnown || !request) return undefined;
    const job = new JobController(name, priority);
    job.start(request);
    job.store.subscribe((run) => {
      if (!run || run.status === 'cancelled') return;
      // A missing tip would otherwise read as "nothing is better".
      if (run.status === 'failed') notify(t('advice.failed'), { isError: true });
      else remember(asked, run.answer);
      startTransition(() => setLast({ key: asked, subject, answer: run.answer }));
    });
    return job.cancel;
  });
  useEffect(() => (key ? start(key) : undefined), [key]);

  const isFresh = last?.key === key;
  const isStale = key !== null && !isFresh;
  const [lateKey, setLateKey] = useState<string | null>(null);
  useEffect(() => {
    const timer = isStale ? setTimeout(() => setLateKey(key), LATE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [key, isStale]);

  return {
    answer: key && (isFresh || last?.subject === subject) ? (last?.answer ?? null) : null,
    isStale,
    isLate: isStale && lateKey === key,
  };
}
