import { dequal } from 'dequal/lite';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { ExplainedOrder, Place, Places } from '../../../advice/places.ts';
import { findRow, type Plan } from '../../../core/plan.ts';
import { formatChance, formatFactor, formatMargin } from '../../../i18n/format.ts';
import { t } from '../../../i18n/all-words.ts';
import { improveLoadout } from '../../../state/edits/improve.ts';
import { inSteps } from '../../../state/edits/steps.ts';
import { adoptVariant } from '../../../state/edits/variants.ts';
import { standingOf } from '../../../planner/standing.ts';
import type { ShownVariant } from '../../../planner/variants.ts';
import { useDeferred } from '../../app-state.ts';
import { graded } from '../../wording/standing-text.ts';
import { Chance } from '../Chance.tsx';
import { nameOf, namesOf } from '../../wording/names.ts';
import { notify } from '../../messages/notices.tsx';
import { RefusalMark } from '../../inputs/Refusals.tsx';
import { obstaclesOf } from '../../wording/stock-text.ts';
import { Warning } from '../../messages/Warning.tsx';
import { edit } from '../../editing.ts';
import { ConditionWarning } from './ConditionWarning.tsx';
import { closePanel } from './panel.ts';
import { findBestOrder, orderJob, shownOrderRequest } from './searches.ts';
import { PanelFrame } from './PanelFrame.tsx';

/** A place that moves the ratio by less than this is folded away. */
const SMALL = 1.01;

function PlaceList({ plan, places }: { plan: Plan; places: readonly Place[] }): ReactNode {
  return (
    <ul className="places">
      {places.map(({ first, second, factor, odds }) => {
        const pair = t('order.pair', {
          first: nameOf(findRow(plan.spells, first)),
          second: nameOf(findRow(plan.spells, second)),
        });
        return (
          <li key={`${first} ${second}`} className="spread">
            <span>{pair}</span>{' '}
            <strong title={t('order.factor')}>
              {factor !== null && factor > 1
                ? formatFactor(factor)
                : t('order.otherwise', { chance: formatChance(odds) })}
            </strong>
          </li>
        );
      })}
    </ul>
  );
}

function WhatMatters({ plan, why: { places, isComplete } }: { plan: Plan; why: Places }): ReactNode {
  const small = places.filter(({ factor }) => factor !== null && factor > 1 && factor < SMALL);
  const large = places.filter((place) => !small.includes(place));
  return (
    <div>
      <p className="muted">
        {t(
          large.length > 0
            ? 'order.matters'
            : places.length > 0
              ? 'order.little'
              : isComplete
                ? 'order.free'
                : 'order.partial',
        )}
      </p>
      <PlaceList plan={plan} places={large} />
      {small.length > 0 && (
        <details>
          <summary className="muted">{t('order.small', { count: small.length })}</summary>
          <PlaceList plan={plan} places={small} />
        </details>
      )}
      {!isComplete && places.length > 0 && <p className="muted">{t('order.partial')}</p>}
    </div>
  );
}

function OrderResult({ variant, answer }: { variant: ShownVariant; answer: ExplainedOrder }): ReactNode {
  const { planId, plan } = useDeferred();
  const standing = standingOf(plan, variant);
  const { spells, odds, why, isBetter } = answer;
  // Another order of the same scrolls meets the same obstacle.
  const better = {
    ...graded(answer),
    ...(standing.obstacle && odds.winningRolls > 0 && { grade: standing.obstacle }),
  };
  const apply = (): void => {
    if (edit(planId, improveLoadout(variant, { spells }), t('order.applied'))) closePanel();
  };
  const addColumns = (): void => {
    const { quest, items } = variant;
    const column = (name: string, order: string[], isShown: boolean): ReturnType<typeof adoptVariant> =>
      adoptVariant({ name, quest, spells: order, items }, { isChosen: false, isShown });
    const columns = [
      column(t('order'), spells, true),
      ...(why?.slip ? [column(t('order.slip'), why.slip.spells, false)] : []),
    ];
    const result = edit(planId, inSteps(columns), t('order.added'));
    if (result && !result.step) notify(t('order.there'));
    if (result) closePanel();
  };
  return (
    <>
      {isBetter ? (
        <p className="row lead">
          <Chance shown={standing} /> <ArrowRight /> <Chance shown={better} />
          <RefusalMark questId={variant.quest} />
          <span className="muted">{`${t('margin')} ${formatMargin(standing.answer?.ratio ?? null)} → ${formatMargin(odds.ratio)}`}</span>
        </p>
      ) : (
        <p className="lead">{t(answer.proved ? 'order.own' : 'order.noneYet')}</p>
      )}
      {obstaclesOf(plan, variant)
        .slice(0, 1)
        .map((text) => (
          <Warning key={text}>{text}</Warning>
        ))}
      {isBetter && !standing.obstacle && <ConditionWarning answer={answer} />}
      {isBetter && <p>{namesOf(plan.spells, spells, ' → ')}</p>}
      {why && <WhatMatters plan={plan} why={why} />}
      <footer>
        {isBetter && (
          <button type="button" className="primary" onClick={apply}>
            {t('order.apply')}
          </button>
        )}
        {(isBetter || why?.slip) && (
          <button type="button" onClick={addColumns}>
            {t(why?.slip ? 'order.compare' : 'search.keep')}
          </button>
        )}
      </footer>
    </>
  );
}

export default function OrderPanel(): ReactNode {
  const deferred = useDeferred();
  const { variant } = deferred;
  const search = useStore(orderJob.store);
  const request = shownOrderRequest(deferred);
  const isStale = !dequal(search?.request, request);
  return (
    <PanelFrame
      title={t('order')}
      search={search}
      isStale={isStale}
      onAgain={variant && request && (() => findBestOrder(variant))}
    >
      {search?.answer && variant && !isStale && <OrderResult variant={variant} answer={search.answer} />}
    </PanelFrame>
  );
}
