// An offer's words and its action both come from its change, and from the evening that was weighed for that change.
import { useMemo } from 'react';
import { t } from '../../i18n/all-words.ts';
import { listOf } from '../../i18n/lists.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import type { Change } from '../../planner/changes.ts';
import { isWon } from '../../planner/evening-totals.ts';
import { Evening } from '../../planner/evening.ts';
import { mayHarm } from '../../planner/offers.ts';
import type { Outlook } from '../../planner/outlook.ts';
import { foughtIn } from '../../planner/recommendation.ts';
import type { Current } from '../../state/current.ts';
import type { Edit } from '../../state/edits/edit.ts';
import { takeChange } from '../../state/edits/upgrades.ts';
import { useJob } from '../background/use-job.ts';
import { nameOf } from '../wording/names.ts';
import { hasEvening } from '../wording/standing-text.ts';
import { editWithEvening } from './recommender.ts';

/** All the offers on screen share this time, since they are weighed unasked. */
const UNASKED_SECONDS = 0.25;
const LEAST_SECONDS_EACH = 0.05;

/** The evening after each change. Those that are not weighed yet are missing at the end. */
export function useOutlooks(
  { planId, evening }: Current,
  changes: Change[],
  askedSeconds?: number,
): Outlook[] {
  const seconds = Math.max(askedSeconds ?? UNASKED_SECONDS, LEAST_SECONDS_EACH * changes.length);
  const isQuick = askedSeconds === undefined;
  const request = useMemo(
    () =>
      changes.length > 0
        ? { question: evening.question, known: foughtIn(evening.recommendation), changes, seconds, isQuick }
        : null,
    [evening, changes, seconds, isQuick],
  );
  // The recommendation is about to change, and would have them weighed twice.
  const isHeld = evening.isImproving;
  const { answer, isStale } = useJob(isQuick ? 'offers' : 'changes', request, PRIORITY.sheet, planId, {
    wantsProgress: true,
    isHeld,
  });
  return (!isStale && answer) || NONE;
}

const NONE: Outlook[] = [];

export interface PricedOffer {
  /** What tonight would come to. It is empty for an offer that harms nothing. */
  price: string;
  /** `change` is the offer's own, unless another edit does the same. */
  take(this: void, done: string, change?: Edit): boolean;
}

export function priced(evening: Evening, change: Change, after?: Outlook): PricedOffer {
  const { plan } = evening;
  const lost = plan.quests.filter(
    (quest) => after && hasEvening(plan) && isWon(evening, quest) && !after.won.includes(quest.id),
  );
  const totals = after && hasEvening(plan) && t('offer.tonight', { reward: after.reward, cost: after.cost });
  const price = [
    lost.length > 0 && t('offer.loses', { count: lost.length, quests: listOf(lost.map(nameOf)) }),
    totals && `${after.proved ? totals : t('estimate', { text: totals })}.`,
  ];
  return {
    price: price.filter(Boolean).join(' '),
    take: (done, edit = takeChange(change, t('variant.found'))) =>
      editWithEvening(edit, after?.assignments, done),
  };
}

/** Each change as an offer, or undefined while it is being weighed. The list must stay the same between renders. */
export function useOffers(shown: Current, changes: Change[]): (PricedOffer | undefined)[] {
  const { evening } = shown;
  const harmful = useMemo(() => changes.filter((change) => mayHarm(evening, change)), [evening, changes]);
  const outlooks = useOutlooks(shown, harmful);
  return useMemo(
    () =>
      changes.map((change) => {
        const after = outlooks[harmful.indexOf(change)];
        return after || !harmful.includes(change) ? priced(evening, change, after) : undefined;
      }),
    [evening, changes, harmful, outlooks],
  );
}
