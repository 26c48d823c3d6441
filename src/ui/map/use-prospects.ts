import { startTransition, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { findRow, type Plan, type Quest } from '../../core/plan.ts';
import type { Prospects } from '../../advice/prospects.ts';
import { ask, knownAnswer } from '../../jobs/answers.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { mapQuestions } from '../../state/map-questions.ts';
import { orOwnVariant } from '../../state/replacing.ts';
import { questRequest } from '../../state/requests.ts';

const SECONDS_A_QUEST = 6;
const SLICE_MS = 8;

export type ProspectState = Prospects | 'working' | 'blank' | 'empty' | 'failed';

/** By quest. A large map has more answers than the shared cache remembers. Null is a failure. */
type Arrived = ReadonlyMap<string, { key: string; answer: Prospects | null }>;

function answerTo(key: string, questId: string, arrived: Arrived): Prospects | 'working' | 'failed' {
  const own = arrived.get(questId);
  return own?.key === key ? (own.answer ?? 'failed') : (knownAnswer<'prospects'>(key)?.answer ?? 'working');
}

/**
 * Works through the map in the background, a quest at a time, so an edit pays only for the rows in view.
 * A quest that an edit does not touch keeps its answer.
 */
export function useProspects(plan: Plan): (questId: string) => ProspectState {
  const questionOf = useMemo(() => mapQuestions(plan), [plan]);
  const [arrived, setArrived] = useState<Arrived>(new Map());

  const unansweredKey = useEffectEvent((quest: Quest): string | null => {
    const question = questionOf(quest);
    const isOpen = typeof question === 'object' && answerTo(question.key, quest.id, arrived) === 'working';
    return isOpen ? question.key : null;
  });

  useEffect(() => {
    let place = 0;
    let cancel: () => void;
    const carryOnLater = (): void => {
      const timer = setTimeout(carryOn);
      cancel = () => clearTimeout(timer);
    };
    const askAbout = ({ id }: Quest, key: string): void => {
      const request = { ...questRequest(plan, id)!, seconds: SECONDS_A_QUEST };
      const note = (answer: Prospects | null): void => {
        startTransition(() => setArrived((before) => new Map(before).set(id, { key, answer })));
        carryOn();
      };
      cancel = ask('prospects', request, key, PRIORITY.map, note, () => note(null));
    };
    function carryOn(): void {
      const end = performance.now() + SLICE_MS;
      while (place < plan.quests.length) {
        if (performance.now() > end) return carryOnLater();
        const quest = plan.quests[place++]!;
        const key = unansweredKey(quest);
        if (key) return askAbout(quest, key);
      }
    }
    carryOnLater();
    return () => cancel();
  }, [plan]);

  return useMemo(
    () => (questId) => {
      const quest = findRow(plan.quests, questId);
      const question = quest ? questionOf(quest) : 'working';
      const state = typeof question === 'string' ? question : answerTo(question.key, questId, arrived);
      if (typeof state === 'string') return state;
      return { ...state, sureWin: orOwnVariant(plan, questId, state.sureWin) };
    },
    [plan, questionOf, arrived],
  );
}
