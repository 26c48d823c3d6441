import type { ReactNode } from 'react';
import { t } from '../../i18n/all-words.ts';
import { costFor, isWon } from '../../planner/evening-totals.ts';
import { isBestThereIs } from '../../planner/recommendation.ts';
import { isSearched } from '../../planner/evening.ts';
import { useDeferred } from '../app-state.ts';
import { SearchStatus } from '../recommendation/SearchStatus.tsx';
import { totalsText } from '../recommendation/plan-text.ts';
import LogWarning from '../safety/LogWarning.tsx';
import { SafetyControl } from '../safety/SafetyControl.tsx';
import { hasEvening } from '../wording/standing-text.ts';

/** The evening's total, whether it is proved, and the safety that it is planned for. */
export function EveningLine(): ReactNode {
  const shown = useDeferred();
  const { plan, evening } = shown;
  const isPlanned = plan.quests.some((quest) => isSearched(evening, quest));
  const proof = t(plan.quests.some(({ chosen }) => chosen) ? 'evening.provedAround' : 'evening.proved');
  const uncounted = plan.quests.filter((quest) => quest.chosen && !isWon(evening, quest));
  const held = hasEvening(plan) ? costFor(evening, uncounted) : 0;
  return (
    <div className="evening">
      <p role="status" className="lead" aria-busy={evening.isImproving}>
        <strong>{totalsText(evening)}</strong>{' '}
        <span className="muted">
          {evening.isImproving
            ? t('evening.improving')
            : isPlanned && isBestThereIs(evening.recommendation) && proof}
        </span>
      </p>
      <SafetyControl />
      {held > 0 && <p className="message plan-note">{t('evening.held', { cost: held })}</p>}
      <SearchStatus shown={shown} />
      <LogWarning />
    </div>
  );
}
