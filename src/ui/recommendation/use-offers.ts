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
import { type JobOptions, type JobState, useJob } from '../background/use-job.ts';
import { nameOf } from '../wording/names.ts';
import { hasEvening } from '../wording/standing-text.ts';
import { editWithEvening } from './recommender.ts';

/** The time for all the changes together, and for each of them. */
const SECONDS = { unasked: { least: 0.25, each: 0.05 }, asked: { least: 0, each: 3 } };

const NONE: Outlook[] = [];

/** The evening after each change. Those that are not weighed yet are missing at the end. A long weighing `waits` to be asked for. */
export function useOutlooks(
  { planId, evening }: Current,
  changes: Change[],
  waits?: JobOptions['waits'],
): [Outlook[], JobState<'offers' | 'changes'>] {
  const request = useMemo(() => {
    const { least, each } = SECONDS[waits ? 'asked' : 'unasked'];
    const [known, seconds] = [foughtIn(evening.recommendation), Math.max(least, each * changes.length)];
    return changes.length > 0
      ? { question: evening.question, known, changes, seconds, isQuick: !waits }
      : null;
  }, [evening, changes, waits]);
  // The recommendation is about to change, and would have them weighed twice.
  const options = { wantsProgress: true, isHeld: evening.isImproving, waits };
  const job = useJob(waits ? 'changes' : 'offers', request, PRIORITY.sheet, planId, options);
  return [(!job.isStale && job.answer) || NONE, job];
}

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
  const [outlooks] = useOutlooks(shown, harmful);
  return useMemo(
    () =>
      changes.map((change) => {
        const after = outlooks[harmful.indexOf(change)];
        return after || !harmful.includes(change) ? priced(evening, change, after) : undefined;
      }),
    [evening, changes, harmful, outlooks],
  );
}
