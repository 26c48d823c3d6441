import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { oddsOf } from '../../../core/evaluate.ts';
import { fightOf } from '../../../core/fight.ts';
import { findRow } from '../../../core/plan.ts';
import type { OrderAnswer, OrderRequest } from '../../../search/best-order.ts';
import { formatMargin } from '../../../i18n/format.ts';
import { t } from '../../../i18n/words.ts';
import { setLoadout } from '../../../state/edits/loadout.ts';
import { addVariant } from '../../../state/edits/variants.ts';
import { orderRequest } from '../../../state/requests.ts';
import { SEARCH_SECONDS, searchStore } from '../../../jobs/searches.ts';
import { useSettled } from '../../app-state.ts';
import { Chance } from '../../common/Chance.tsx';
import { nameOf } from '../../common/names.ts';
import { edit } from '../../editing.ts';
import { RefusalMark } from '../../common/Refusals.tsx';
import { closePanel, findBestOrder } from './panel.ts';
import { isSameRequest, PanelFrame } from './PanelFrame.tsx';

function OrderResult({
  request: { plan, variant },
  answer,
}: {
  request: OrderRequest;
  answer: OrderAnswer;
}): ReactNode {
  const own = oddsOf(fightOf(plan, variant));
  const { spells, isFree, isBetter, odds } = answer;
  const { planId, variant: shown } = useSettled();
  const apply = (): void => {
    if (edit(planId, setLoadout(shown!, { spells }), t('order.applied'))) closePanel();
  };
  const keepBoth = (): void => {
    if (edit(planId, addVariant({ ...shown!, name: t('order'), spells }))) closePanel();
  };
  const roleAt = (place: number): string => {
    if (place < (variant.alreadyCast ?? 0)) return t('cast.already');
    return isFree.length > 0 ? t(isFree[place] ? 'order.free' : 'order.matters') : '';
  };
  return (
    <>
      {isBetter ? (
        <p className="row lead">
          <Chance odds={own} /> <ArrowRight /> <Chance odds={odds} hasWord />
          <RefusalMark questId={variant.quest} />
          <span className="muted">
            {t('margin')} {formatMargin(own.ratio)} → {formatMargin(odds.ratio)}
          </span>
        </p>
      ) : (
        <p className="lead">{t(answer.proved ? 'order.own' : 'order.noneYet')}</p>
      )}
      <ol className="recipe" tabIndex={0} aria-label={t('cast.order')}>
        {spells.map((id, place) => (
          <li key={place} className={isFree[place] ? 'muted' : ''}>
            <span>{nameOf(findRow(plan.spells, id))}</span> <small>{roleAt(place)}</small>
          </li>
        ))}
      </ol>
      {isBetter && (
        <footer>
          <button type="button" className="primary" onClick={apply}>
            {t('order.apply')}
          </button>
          <button type="button" onClick={keepBoth}>
            {t('search.keep')}
          </button>
        </footer>
      )}
    </>
  );
}

export default function OrderPanel(): ReactNode {
  const { plan, variant } = useSettled();
  const search = useStore(searchStore, ({ order }) => order);
  const request = variant && orderRequest(plan, variant, SEARCH_SECONDS);
  return (
    <PanelFrame
      title={t('order')}
      search={search}
      isStale={!isSameRequest(search, request)}
      onAgain={request && (() => findBestOrder(variant))}
    >
      {search?.answer && <OrderResult request={search.request} answer={search.answer} />}
    </PanelFrame>
  );
}
