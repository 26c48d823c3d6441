import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { exact, plain } from '../../core/numbers.ts';
import { t } from '../../i18n/all-words.ts';
import type { Current } from '../../state/current.ts';
import { SearchProgress } from '../background/SearchProgress.tsx';
import { nameOf } from '../wording/names.ts';
import { eveningJob, searchFurther, takeOffer } from '../../state/recommender.ts';

export function isProved({ evening: { isImproving, search } }: Current): boolean {
  return !isImproving && !search.hasFailed && !search.offer && search.gap.reward + search.gap.cost === 0;
}

/** For a search that has ended short of a proof: how far off it can be, and the way to go on. */
export function SearchStatus({ shown }: { shown: Current }): ReactNode {
  const run = useStore(eveningJob.store);
  const { isImproving, search } = shown.evening;
  if (isImproving || isProved(shown)) return null;
  const { offer, gap, hasFailed } = search;
  const line = (text: string, label: string, onClick: () => void): ReactNode => (
    <p role="status" className={offer || hasFailed ? 'message warning plan-note' : 'message plan-note'}>
      <span>{text}</span>
      <button type="button" onClick={onClick}>
        {label}
      </button>
    </p>
  );
  const progress = run?.status === 'running' && <SearchProgress run={run} onCancel={eveningJob.cancel} />;
  if (offer) {
    const reward = plain(exact.of(offer.reward).minus(search.reward));
    const cost = plain(exact.of(search.cost).minus(offer.cost));
    const text = t(`evening.offer.${reward > 0 ? 'reward' : 'cost'}`, {
      reward,
      cost,
      quest: nameOf(shown.quest ?? undefined),
    });
    return (
      <>
        {line(text, t('evening.offer.take'), takeOffer)}
        {progress}
      </>
    );
  }
  if (progress) return progress;
  if (hasFailed) return line(t('search.failed'), t('search.again'), searchFurther);
  const text = t(`evening.gap.${gap.reward > 0 ? 'reward' : 'cost'}`, { reward: gap.reward, cost: gap.cost });
  if (gap.lacksSolver) return line(`${t('evening.noSolver')} ${text}`, t('search.again'), searchFurther);
  return line(text, t('evening.further'), searchFurther);
}
