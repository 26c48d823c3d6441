import type { ReactNode } from 'react';
import { SURE_WIN } from '../../core/plan.ts';
import { safetyOf } from '../../core/safety.ts';
import { t } from '../../i18n/all-words.ts';
import { formatPercent } from '../../i18n/format.ts';
import { useLive, usePlanId } from '../app-state.ts';
import { goToCell, tableName } from '../inputs/held-texts.ts';

/** Away from the Map, a plan that asks for less than a sure win says so. */
export function AskedChance(): ReactNode {
  const [planId, chance] = [usePlanId(), useLive(({ plan }) => safetyOf(plan).chance)];
  if (chance === SURE_WIN) return null;
  return (
    <p className="message warning">
      {t('evening.chance', { chance: formatPercent(chance / 100, 10) })}{' '}
      <button
        type="button"
        className="link"
        onClick={() => goToCell(tableName(planId, 'evening'), { rowId: '', columnId: 'chance' })}
      >
        {t('evening.chance.change')}
      </button>
    </p>
  );
}
