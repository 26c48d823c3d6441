import { createElement, useMemo } from 'react';
import type { Quest } from '../../core/plan.ts';
import { t } from '../../i18n/all-words.ts';
import type { Change } from '../../planner/changes.ts';
import { leftOutReason } from '../../planner/evening.ts';
import { offersFor, type QuestOffer } from '../../planner/offers.ts';
import type { Current } from '../../state/current.ts';
import { openDialog } from '../overlays/dialog.tsx';
import { ScrollsDialog } from '../spells/ScrollsDialog.tsx';
import { nameOf } from '../wording/names.ts';
import { type PricedOffer, useOffers } from './use-offers.ts';

export interface PlanAction {
  kind: QuestOffer['kind'] | 'scrolls';
  label: string;
  hint: string;
  /** What tonight would come to, where other quests may lose by it. */
  price: string;
  run(this: void): void;
}

export function actionOf({ kind }: QuestOffer, { price, take }: PricedOffer, quest: Quest): PlanAction {
  const key = kind === 'cheaper' || kind === 'safer' ? 'offer.deal' : (`offer.${kind}` as const);
  return {
    kind,
    label: t(`offer.${kind}`),
    hint: t(`${key}.hint`),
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
  const { evening } = shown;
  const changes = useMemo(
    () => quests.flatMap((quest) => offersFor(evening, quest).map(({ change }): Change => change)),
    [evening, quests],
  );
  const offers = useOffers(shown, changes);
  return useMemo(
    () => (quest) => [
      ...offersFor(evening, quest).flatMap((each) => {
        const offer = offers[changes.indexOf(each.change)];
        return offer ? actionOf(each, offer, quest) : [];
      }),
      ...scrollsAction(shown, quest),
    ],
    [shown, evening, changes, offers],
  );
}
