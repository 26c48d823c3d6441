import { type ReactNode, useState } from 'react';
import { SURE_WIN } from '../../core/plan.ts';
import { safetyOf } from '../../core/safety.ts';
import { t } from '../../i18n/all-words.ts';
import { useDeferred } from '../app-state.ts';
import { totalsText } from '../recommendation/plan-text.ts';
import { safetyText } from '../wording/safety-text.ts';
import { SafetyControl } from './SafetyControl.tsx';

/** States the plan's safety, and unfolds its control. */
export function PlannedFor(): ReactNode {
  const { plan, evening } = useDeferred();
  const [isOpen, setIsOpen] = useState(false);
  const safety = safetyOf(plan);
  return (
    <>
      <p className={safety.chance < SURE_WIN ? 'planned-for doubt' : 'planned-for muted'}>
        {safetyText(safety)}{' '}
        <button type="button" className="link" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          {t(isOpen ? 'close' : 'safety.change')}
        </button>
      </p>
      {isOpen && (
        <>
          <p>{totalsText(evening)}</p>
          <SafetyControl isAsked />
        </>
      )}
    </>
  );
}
