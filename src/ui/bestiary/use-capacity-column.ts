import { useMemo } from 'react';
import { factsOf } from '../../catalog/bestiary.ts';
import type { Facts, Monster } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { formatNumber } from '../../i18n/format.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { isRefused } from '../../planner/map-question.ts';
import { heroQuestion } from '../../planner/questions.ts';
import { useDeferred } from '../app-state.ts';
import { type JobState, useJob } from '../background/use-job.ts';
import type { EditableColumn } from '../tables/columns.ts';

const keyOf = (monster: Monster): string => JSON.stringify(factsOf(monster));

/** How many of each monster the hero surely beats. An answer is shown only for the very hero and facts that it was found for. */
export function useCapacityColumn(
  monsters: readonly Monster[],
): [EditableColumn<Monster>, JobState<'capacities'>] {
  const { planId, evening } = useDeferred();
  const question = useMemo(
    () => (isRefused(evening.refused, 'all') ? null : heroQuestion(evening.question)),
    [evening],
  );
  const hero = useMemo(() => JSON.stringify(question), [question]);
  const request = useMemo(() => {
    const distinct = new Map(monsters.map((monster): [string, Facts] => [keyOf(monster), factsOf(monster)]));
    return question && { question, monsters: [...distinct] };
  }, [question, monsters]);
  const options = { wantsProgress: true, isHeld: evening.isImproving, waits: 'again' } as const;
  const job = useJob('capacities', request, PRIORITY.sheet, planId + hero, options);
  const { answer, stop } = job;
  const isRunning = stop !== undefined;
  const column = useMemo(
    (): EditableColumn<Monster> => ({
      id: 'capacity',
      label: t('column.capacity'),
      hint: t('capacity.about'),
      kind: 'computed',
      width: 56,
      view(monster) {
        const capacity = answer?.get(keyOf(monster));
        if (!capacity) return { value: '', text: capacity === null || !isRunning ? '–' : '…', tone: 'muted' };
        const { count, proved } = capacity;
        if (count === Infinity) return { value: '∞', hint: t('capacity.any') };
        return { value: count, text: `${proved ? '' : '≥ '}${formatNumber(count)}` };
      },
    }),
    [answer, isRunning],
  );
  return [column, job];
}
