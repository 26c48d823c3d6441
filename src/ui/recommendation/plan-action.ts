import { createElement, useMemo } from 'react';
import { findRow, type Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import { PRIORITY } from '../../jobs/queue.ts';
import type { Change } from '../../planner/changes.ts';
import { type Evening, leftOutReason } from '../../planner/evening.ts';
import { offersFor, type QuestOffer } from '../../planner/offers.ts';
import { cheapestWinsRequest } from '../../planner/questions.ts';
import type { Current } from '../../state/current.ts';
import { useJob } from '../background/use-job.ts';
import { openDialog } from '../overlays/dialog.tsx';
import { ScrollsDialog } from '../spells/ScrollsDialog.tsx';
import { nameOf } from '../wording/names.ts';
import { dealText } from './plan-text.ts';
import { type PricedOffer, useOffers } from './use-offers.ts';

export interface PlanAction {
  kind: QuestOffer['kind'] | 'scrolls';
  label: string;
  hint: string;
  /** Set for a cheaper or safer loadout, to say how it differs. */
  deal?: string;
  /** What tonight would come to, where other quests may lose by it. */
  price: string;
  run(this: void): void;
}

export function actionOf(
  evening: Evening,
  quest: Quest,
  offer: QuestOffer,
  { price, take }: PricedOffer,
): PlanAction {
  const { kind } = offer;
  const key = kind === 'cheaper' || kind === 'safer' ? 'offer.deal' : (`offer.${kind}` as const);
  return {
    kind,
    label: t(`offer.${kind}`),
    hint: t(`${key}.hint`),
    deal: dealText(evening, quest, offer),
    price,
    run: () => void take(t(`${key}.done`, { name: nameOf(quest) })),
  };
}

export function scrollsAction({ planId, evening }: Current, quest: Quest): PlanAction[] {
  if (evening.plan.spells.length > 0 || leftOutReason(evening, quest)?.why !== 'too-weak') return [];
  const run = (): void => openDialog(createElement(ScrollsDialog, { planId }));
  return [{ kind: 'scrolls', label: t('scrolls.enter'), hint: t('scrolls.hint'), price: '', run }];
}

/** For each of the quests, the clicks that would give it a better plan. One that is still being weighed is left out. */
export function usePlanActions(shown: Current, quests: readonly Quest[]): (quest: Quest) => PlanAction[] {
  const { planId, evening } = shown;
  const request = useMemo(() => cheapestWinsRequest(evening, quests), [evening, quests]);
  const { answer } = useJob('cheapestWins', request, PRIORITY.verdict, planId, {
    isHeld: evening.isImproving,
  });
  const offers = useMemo(
    () => quests.flatMap((quest) => offersFor(evening, quest, findRow(answer ?? [], quest.id))),
    [evening, quests, answer],
  );
  const prices = useOffers(
    shown,
    useMemo(() => offers.map(({ change }): Change => change), [offers]),
  );
  return useMemo(
    () => (quest) => [
      ...offers.flatMap((offer, place) =>
        offer.change.choice.id === quest.id && prices[place]
          ? actionOf(evening, quest, offer, prices[place])
          : [],
      ),
      ...scrollsAction(shown, quest),
    ],
    [shown, evening, offers, prices],
  );
}
