import type { ReactNode } from 'react';
import { currentEvaluation, shownAnswer } from '../../state/current.ts';
import { useDeferred } from '../app-state.ts';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { Checklist } from './Checklist.tsx';
import { Safety } from './Safety.tsx';
import { usePanel } from './searches/panel.ts';
import { VerdictCard } from './VerdictCard.tsx';

const Charts = lazyPart(() => import('./Charts.tsx'));
const StepsTable = lazyPart(() => import('./StepsTable.tsx'));
const OrderPanel = lazyPart(() => import('./searches/OrderPanel.tsx'));
const CheapestPanel = lazyPart(() => import('./searches/CheapestPanel.tsx'));

function OpenPanel(): ReactNode {
  const open = usePanel((state) => state.open);
  const { variant } = useDeferred();
  return open && variant && (open === 'order' ? <OrderPanel /> : <CheapestPanel />);
}

function Steps(): ReactNode {
  const deferred = useDeferred();
  const answer = shownAnswer(deferred);
  return answer && <StepsTable fight={currentEvaluation(deferred)!.fight} answer={answer} />;
}

export function AnswerPane(): ReactNode {
  return (
    <div className="answer">
      <VerdictCard>
        <Safety />
      </VerdictCard>
      <OpenPanel />
      <Checklist />
      <Charts />
      <Steps />
    </div>
  );
}
