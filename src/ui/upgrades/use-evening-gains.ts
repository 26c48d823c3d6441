import { useMemo } from 'react';
import type { EveningGains } from '../../planner/evening-gains.ts';
import type { Upgrade } from '../../catalog/upgrades.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { foughtIn } from '../../planner/recommendation.ts';
import type { Current } from '../../state/current.ts';
import { type JobState, useJob } from '../background/use-job.ts';

const SECONDS = 30;

export interface EveningGainsState extends Pick<JobState<'eveningGains'>, 'ask' | 'stop'> {
  /** Null until there is an answer for the evening on screen. An old one would promise what a click no longer gives. */
  gains: EveningGains | null;
  isDone: boolean;
  /** The search that it starts from has failed, so nothing was weighed. */
  hasFailed: boolean;
}

/** It takes many seconds, so it runs on request. It starts from the recommendation. */
export function useEveningGains({ planId, evening }: Current, upgrades: Upgrade[]): EveningGainsState {
  const request = useMemo(() => {
    const { question, recommendation } = evening;
    if (recommendation.status !== 'settled') return null;
    return {
      question,
      assignments: foughtIn(recommendation),
      gap: recommendation.gap,
      upgrades,
      seconds: SECONDS,
    };
  }, [evening, upgrades]);
  const options = { wantsProgress: true, waits: 'always' } as const;
  const { answer, isStale, isDone, ask, stop } = useJob(
    'eveningGains',
    request,
    PRIORITY.gear,
    planId,
    options,
  );
  const hasFailed = evening.recommendation.status === 'failed';
  return { gains: isStale ? null : answer, isDone: isDone || hasFailed, hasFailed, ask, stop };
}
