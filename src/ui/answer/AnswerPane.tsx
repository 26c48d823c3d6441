import { Coins, Lightbulb, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../i18n/words.ts';
import { currentEvaluation, shownAnswer } from '../../state/current.ts';
import { current, useSettled } from '../app-state.ts';
import { openDialog } from '../common/dialog.tsx';
import { lazyPart } from '../common/lazy-parts.tsx';
import { findBestOrder, findCheapest, usePanel } from './searches/panel.ts';
import { Safety } from './Safety.tsx';
import { StepsTable } from './StepsTable.tsx';
import { VerdictCard } from './VerdictCard.tsx';

const Charts = lazyPart(() => import('./Charts.tsx'));
const AfterFightDialog = lazyPart(() => import('./LostDialog.tsx'), { isOverlay: true });
const OrderPanel = lazyPart(() => import('./searches/OrderPanel.tsx'));
const CheapestPanel = lazyPart(() => import('./searches/CheapestPanel.tsx'));

function Actions(): ReactNode {
  const settled = useSettled();
  const isAnswered = shownAnswer(settled) !== null;
  if (!settled.quest?.groups.length) return null;
  return (
    <div className="actions">
      <button type="button" className="primary" onClick={findCheapest}>
        <Coins /> {t('cheapest')}
      </button>
      <button
        type="button"
        disabled={!isAnswered || settled.variant!.spells.length < 2}
        onClick={() => findBestOrder(current().variant!)}
      >
        <Lightbulb /> {t('order')}
      </button>
      <button
        type="button"
        disabled={!isAnswered}
        onClick={() => openDialog(<AfterFightDialog opened={current()} />)}
      >
        <ScrollText /> {t('after')}
      </button>
    </div>
  );
}

function OpenPanel(): ReactNode {
  const open = usePanel((state) => state.open);
  return open && (open === 'order' ? <OrderPanel /> : <CheapestPanel />);
}

function Steps(): ReactNode {
  const settled = useSettled();
  const answer = shownAnswer(settled);
  return answer && <StepsTable fight={currentEvaluation(settled)!.fight} answer={answer} />;
}

export function AnswerPane(): ReactNode {
  return (
    <div className="answer">
      <VerdictCard>
        <Safety />
      </VerdictCard>
      <Actions />
      <OpenPanel />
      <Charts />
      <Steps />
    </div>
  );
}
