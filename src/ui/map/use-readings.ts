import { useMemo } from 'react';
import type { Odds } from '../../core/evaluate.ts';
import { type Fight, fightOf } from '../../core/fight.ts';
import type { Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import { isProved } from '../../planner/assignment.ts';
import { isBestThereIs } from '../../planner/recommendation.ts';
import { standingOf } from '../../planner/standing.ts';
import type { Current } from '../../state/current.ts';
import { changeUnderAll, playSafe, questsAtStake, safeQuestion } from '../../state/readings.ts';
import { useJob } from '../background/use-job.ts';
import type { PlanAction } from '../recommendation/plan-action.ts';
import { editWithEvening } from '../recommendation/recommender.ts';
import { someNames } from '../wording/names.ts';

const SECONDS = 4;

export interface ReadingsRisk {
  /** Under the worst reading of the unsure rules. */
  worst: Odds | undefined;
  /** Plans the evening under all readings. For a quest that would miss the asked chance under one. */
  offer?: PlanAction & { price: string | null };
}

/** The cheapest win has little to spare, so another reading of the unsure rules often makes it a gamble. */
export function useReadings(shown: Current): (quest: Quest) => ReadingsRisk {
  const { planId, evening } = shown;
  const request = useMemo(() => {
    const { plan, isImproving } = evening;
    const fights = (isImproving ? [] : plan.quests).flatMap((quest): [string, Fight][] => {
      const { variant } = evening.planOf(quest);
      return standingOf(plan, variant).answer ? [[quest.id, fightOf(plan, variant)]] : [];
    });
    return fights.length > 0 ? { fights } : null;
  }, [evening]);
  const found = useJob('worstOdds', request, PRIORITY.sheet, planId);
  const worst = found.isStale ? null : found.answer;
  const atStake = useMemo(() => (worst ? questsAtStake(evening, worst) : []), [evening, worst]);
  const safeRequest = useMemo(
    () =>
      atStake.length > 0
        ? {
            question: safeQuestion(evening, atStake),
            seconds: SECONDS,
            known: evening.recommendation.assignments,
          }
        : null,
    [evening, atStake],
  );
  const weighed = useJob('whatIf', safeRequest, PRIORITY.sheet, planId);
  const safe = weighed.isStale ? null : weighed.answer;
  const isExact = isBestThereIs(evening.recommendation) && safe !== null && isProved(safe.gap);

  return useMemo(() => {
    const { reward = 0, cost = 0 } = safe ? changeUnderAll(evening, atStake, safe) : {};
    const what = reward < 0 ? 'reward' : cost > 0 ? 'cost' : 'free';
    const price = t(`readings.${what}`, { reward: -reward, cost });
    const chosen = atStake.filter((quest) => quest.chosen).map(({ id }) => id);
    const letGo = chosen.length > 0 ? ` ${t('readings.letGo', { quests: someNames(atStake, chosen) })}` : '';
    const offer = {
      price: safe && (isExact ? price : t('estimate', { text: price })),
      hint: t('readings.take.hint') + letGo,
      run: (): void => editWithEvening(playSafe(atStake), safe?.assignments, t('readings.taken') + letGo),
    };
    return (quest) => ({
      worst: worst?.get(quest.id),
      offer: atStake.includes(quest)
        ? { ...offer, label: t(quest.chosen ? 'readings.take.chosen' : 'readings.take') }
        : undefined,
    });
  }, [evening, worst, atStake, safe, isExact]);
}
