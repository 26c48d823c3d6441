import { startTransition, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { t } from '../../i18n/words.ts';
import type { AnswerOf, JobName, RequestOf } from '../../jobs/jobs.ts';
import { ask, keyOf, knownAnswer } from '../../jobs/answers.ts';
import { useIsPainted } from '../loading/lazy-parts.tsx';
import { notify } from '../messages/notices.tsx';

const LATE_MS = 500;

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
  const key = useMemo(() => request && keyOf(name, request), [name, request]);
  const [last, setLast] = useState<{ key: string; subject: string; answer: AnswerOf<Name> | null } | null>(
    null,
  );
  const known = key ? knownAnswer<Name>(key) : undefined;
  if (key && known && last?.key !== key) setLast({ key, subject, answer: known.answer });

  const start = useEffectEvent((asked: string) => {
    if (known || !request) return undefined;
    const take = (answer: AnswerOf<Name> | null): void =>
      startTransition(() => setLast({ key: asked, subject, answer }));
    return ask(name, request, asked, priority, take, () => {
      // A missing tip would otherwise read as "nothing is better".
      notify(t('advice.failed'), { isError: true });
      take(null);
    });
  });
  const isPainted = useIsPainted();
  useEffect(() => (key && isPainted ? start(key) : undefined), [key, isPainted]);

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
