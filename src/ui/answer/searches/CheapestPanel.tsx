import { dequal } from 'dequal/lite';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { lacksReserve } from '../../../core/safety.ts';
import { listOf } from '../../../i18n/lists.ts';
import type { CheapestAnswer, CheapestRequest, Offer } from '../../../planner/planner.ts';
import { formatMargin, formatPercent } from '../../../i18n/format.ts';
import { t } from '../../../i18n/all-words.ts';
import { adoptVariant } from '../../../state/edits/variants.ts';
import { outdoes } from '../../../planner/replacing.ts';
import { chosenIn } from '../../../planner/variants.ts';
import { show, useDeferred } from '../../app-state.ts';
import { OfferButton } from '../../recommendation/OfferButton.tsx';
import { graded, noReserveText } from '../../wording/standing-text.ts';
import { Chance } from '../Chance.tsx';
import { leastCostText } from '../../wording/least-cost.ts';
import { nameOf, namesOf, variantName } from '../../wording/names.ts';
import { notify } from '../../messages/notices.tsx';
import { edit } from '../../editing.ts';
import { Boundary } from '../../errors/Boundary.tsx';
import { RefusalLink } from '../../inputs/Refusals.tsx';
import { foundVariant } from '../../variant-actions.ts';
import { CheapestForm } from './CheapestForm.tsx';
import { ConditionWarning } from './ConditionWarning.tsx';
import { LadderChart } from './LadderChart.tsx';
import { closePanel } from './panel.ts';
import { cheapestJob, searchCheapest, useWishes, wishedRequest, wishesFor } from './searches.ts';
import { PanelFrame } from './PanelFrame.tsx';

function CheapestResult({
  request,
  answer,
  isDone,
  isFresh,
}: {
  request: CheapestRequest;
  answer: CheapestAnswer;
  isDone: boolean;
  isFresh: boolean;
}): ReactNode {
  const { cast, safety } = request;
  const { reached, cost, odds, spells, items, skipped, missingPercent, ladder } = answer;
  const leftOut = [namesOf(request.spells, skipped.spells), namesOf(request.items, skipped.items)]
    .filter(Boolean)
    .join(', ');
  const deferred = useDeferred();
  const [{ planId }, quest] = [deferred, deferred.quest!.id];
  const save = (offer: Offer): void => {
    const found = adoptVariant(foundVariant(quest, offer), { isChosen: false, isShown: true });
    const result = edit(planId, found, t('cheapest.saved'));
    if (result && !result.step) notify(t('cheapest.there'));
    if (result && offer === answer) closePanel();
  };
  const chosen = deferred.quest && chosenIn(deferred.plan, deferred.quest);
  const better = chosen && outdoes(deferred.plan, chosen, answer) ? chosen : null;
  const kept = deferred.plan.spells.filter(({ keep, unpriced }) => keep || unpriced);
  const showPlan = (): void => {
    show({ questId: quest });
    closePanel();
  };
  return (
    <>
      <RefusalLink questId={quest} withEvening />
      {!reached && isDone && (
        <p className="message warning">
          {lacksReserve(odds, safety)
            ? noReserveText(deferred.plan)
            : t(answer.proved ? 'cheapest.notEnough' : 'cheapest.noneFound')}{' '}
          {missingPercent === null
            ? t('cheapest.hopeless')
            : t('cheapest.missing', { percent: formatPercent(missingPercent / 100) })}
        </p>
      )}
      <p className="row lead">
        <Chance shown={graded(answer)} /> <strong>{t('cheapest.cost', { cost })}</strong>
        <span className="muted">
          {t('margin')} {formatMargin(odds.ratio)}
        </span>
      </p>
      <ConditionWarning answer={answer} />
      {!answer.proved && <p>{leastCostText(answer.leastCost, safety.chance)}</p>}
      <dl className="loadout">
        {cast.length > 0 && [
          <dt key="label">{t('cast.already')}</dt>,
          <dd key="names">{namesOf(request.spells, cast, ' → ')}</dd>,
        ]}
        <dt>{t('cheapest.cast')}</dt>
        <dd>{namesOf(request.spells, spells.slice(cast.length), ' → ') || t('cast.none')}</dd>
        {request.items.length > 0 && [
          <dt key="wear">{t('cheapest.wear')}</dt>,
          <dd key="items">{namesOf(request.items, items) || t('noItems')}</dd>,
        ]}
      </dl>
      {leftOut && <p className="message warning">{t('cheapest.skipped', { names: leftOut })}</p>}
      {kept.length > 0 && <p className="muted">{t('cheapest.kept', { names: listOf(kept.map(nameOf)) })}</p>}
      {better && (
        <p className="muted">{t('cheapest.outdone', { name: variantName(deferred.plan, better) })}</p>
      )}
      <footer>
        {odds.winningRolls > 0 && !better && isFresh && (
          <OfferButton
            className="primary"
            change={{ choice: { id: quest, spells, items } }}
            label={t('variant.choose')}
            done={t('cheapest.reserved')}
            onTaken={showPlan}
          />
        )}
        <button type="button" onClick={() => save(answer)}>
          {t('search.keep')}
        </button>
      </footer>
      <Boundary>
        {ladder.length > 1 && <LadderChart ladder={ladder} safety={safety} onPick={save} />}
      </Boundary>
      {!answer.isLadderProved && (ladder.length > 1 || (isDone && answer.proved)) && (
        <p className="muted">{t('ladder.unproved')}</p>
      )}
    </>
  );
}

export default function CheapestPanel(): ReactNode {
  const deferred = useDeferred();
  const wishes = wishesFor(deferred, useWishes());
  const request = wishedRequest(deferred, wishes);
  const search = useStore(cheapestJob.store);
  return (
    <PanelFrame
      title={t('cheapest')}
      search={search}
      isStale={!dequal(search?.request, request)}
      onAgain={request && searchCheapest}
      form={<CheapestForm wishes={wishes} />}
    >
      {search?.answer && deferred.quest && (
        <CheapestResult
          request={search.request}
          answer={search.answer}
          isDone={search.status === 'done'}
          isFresh={dequal(search.request, request)}
        />
      )}
    </PanelFrame>
  );
}
