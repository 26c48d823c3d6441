import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { t } from '../../i18n/all-words.ts';
import { differenceOf, isProved } from '../../planner/assignment.ts';
import { isBestThereIs, totalsIn } from '../../planner/recommendation.ts';
import type { Current } from '../../state/current.ts';
import { SearchProgress } from '../background/SearchProgress.tsx';
import { nameOf } from '../wording/names.ts';
import { recommender } from './recommender.ts';

const TELLING_GAP = 0.25;

function StatusLine(props: {
  text: string;
  label: string;
  isWarning?: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <p role="status" className={props.isWarning ? 'message warning plan-note' : 'message plan-note'}>
      <span>{props.text}</span>
      <button type="button" onClick={props.onClick}>
        {props.label}
      </button>
    </p>
  );
}

const searchFurther = (): void => recommender.searchFurther();

/** For a search that has failed, or has ended short of a proof: how far off it can be, and the way to go on. A quiet one leaves out a mere lack of proof. */
export function SearchStatus({
  shown: { evening, quest },
  isQuiet,
}: {
  shown: Current;
  isQuiet?: boolean;
}): ReactNode {
  const run = useStore(recommender.job.store);
  const state = evening.recommendation;
  if (state.status === 'failed')
    return (
      <StatusLine text={t('search.failed')} label={t('search.again')} isWarning onClick={searchFurther} />
    );
  if (state.status !== 'settled' || isBestThereIs(state)) return null;
  const { offer, gap } = state;
  const progress = run?.status === 'running' && (
    <SearchProgress run={run} onCancel={recommender.job.cancel} />
  );
  if (offer) {
    const { reward, cost } = differenceOf(totalsIn(state, offer.assignments), totalsIn(state));
    const text = t(`evening.offer.${reward > 0 ? 'reward' : 'cost'}`, {
      reward,
      cost: -cost,
      quest: nameOf(quest ?? undefined),
    });
    const take = (): void => recommender.dispatch({ type: 'offer-taken' });
    return (
      <>
        <StatusLine text={text} label={t('evening.offer.take')} isWarning onClick={take} />
        {progress ||
          (!isQuiet && !isProved(offer.gap) && (
            <StatusLine
              text={t(offer.gap.lacksSolver ? 'evening.noSolver' : 'evening.gap')}
              label={t('evening.further')}
              onClick={searchFurther}
            />
          ))}
      </>
    );
  }
  if (progress) return progress;
  // A bound that is far off says nothing, and only frightens.
  const key = gap.reward > 0 ? 'reward' : 'cost';
  const isTelling = gap[key] <= TELLING_GAP * totalsIn(state)[key];
  const text = t(isTelling ? `evening.gap.${key}` : 'evening.gap', { reward: gap.reward, cost: gap.cost });
  if (isQuiet && !gap.lacksSolver) return null;
  return gap.lacksSolver ? (
    <StatusLine text={`${t('evening.noSolver')} ${text}`} label={t('search.again')} onClick={searchFurther} />
  ) : (
    <StatusLine text={text} label={t('evening.further')} onClick={searchFurther} />
  );
}
