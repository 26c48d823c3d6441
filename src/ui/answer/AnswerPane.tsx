import type { ReactNode } from 'react';
import { currentEvaluation, shownAnswer } from '../../state/current.ts';
import { useDeferred } from '../app-state.ts';
import { Boundaries } from '../errors/Boundary.tsx';
import { lazyPart } from '../loading/lazy-parts.tsx';
import { useSheet } from '../navigation/sheet.ts';
import { usePanel } from './searches/panel.ts';
import { VerdictCard } from './VerdictCard.tsx';

const Safety = lazyPart(() => import('./Safety.tsx'), { fallback: <div className="safety" /> });
const Checklist = lazyPart(() => import('./Checklist.tsx'));
const Charts = lazyPart(() => import('./Charts.tsx'));
const StepsTable = lazyPart(() => import('./StepsTable.tsx'));
const OrderPanel = lazyPart(() => import('./searches/OrderPanel.tsx'));
const CheapestPanel = lazyPart(() => import('./searches/CheapestPanel.tsx'));

function OpenPanel(): ReactNode {
  // The whole state is read, so that asking again also retries a panel that has failed.
  const { open } = usePanel();
  const { variant } = useDeferred();
  return open && variant && (open === 'order' ? <OrderPanel /> : <CheapestPanel />);
}

function Steps(): ReactNode {
  const deferred = useDeferred();
  const [evaluation, answer] = [currentEvaluation(deferred), shownAnswer(deferred)];
  return evaluation && answer && <StepsTable fight={evaluation.fight} answer={answer} />;
}

/** For the top of a phone's Fight, where the verdict, the casts and the two buttons must fit one screen. */
export function FightCard(): ReactNode {
  return (
    <div className="answer fight-card">
      <VerdictCard list={<Checklist />}>
        <Safety />
      </VerdictCard>
    </div>
  );
}

export function AnswerPane({ hasVerdict }: { hasVerdict: boolean }): ReactNode {
  const isFight = useSheet() === 'fight';
  return (
    <div className="answer">
      <Boundaries>
        {hasVerdict && (
          <VerdictCard>
            <Safety />
          </VerdictCard>
        )}
        <OpenPanel />
        {hasVerdict && <Checklist />}
        {isFight && <Charts />}
        <Steps />
      </Boundaries>
    </div>
  );
}
