import { useEffect, useMemo, useState } from 'react';
import type { Plan } from '../../core/plan.ts';
import type { Prospects } from '../../advice/prospects.ts';
import { ask, keyOf, knownAnswer } from '../../jobs/answers.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { questRequest } from '../../state/requests.ts';

const SECONDS_A_SEARCH = 3;

export type ProspectState = Prospects | 'working' | 'blank' | 'empty' | 'failed';

/** Works through the map in the background. A quest that an edit does not touch keeps its answer. */
export function useProspects(plan: Plan): Map<string, ProspectState> {
  const questions = useMemo(
    () =>
      plan.quests.map(({ id, groups }) => {
        const searchable = groups.length > 0 ? questRequest(plan, id) : null;
        const request = searchable && { ...searchable, seconds: SECONDS_A_SEARCH };
        return { id, isEmpty: groups.length === 0, request, key: request ? keyOf('prospects', request) : '' };
      }),
    [plan],
  );
  const [arrived, setArrived] = useState<ReadonlyMap<string, { key: string; answer: Prospects | null }>>(
    new Map(),
  );

  useEffect(() => {
    const cancels = questions.map(({ id, request, key }) =>
      request && !knownAnswer(key)
        ? ask('prospects', request, key, PRIORITY.map, (answer) =>
            setArrived((before) => new Map(before).set(id, { key, answer })),
          )
        : null,
    );
    return () => cancels.forEach((cancel) => cancel?.());
  }, [questions]);

  return useMemo(() => {
    const stateOf = ({ id, isEmpty, request, key }: (typeof questions)[number]): ProspectState => {
      if (!request) return isEmpty ? 'empty' : 'blank';
      const own = arrived.get(id);
      return own?.key === key
        ? (own.answer ?? 'failed')
        : (knownAnswer<'prospects'>(key)?.answer ?? 'working');
    };
    return new Map(questions.map((question) => [question.id, stateOf(question)]));
  }, [questions, arrived]);
}
