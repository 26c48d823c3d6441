import type { ReactNode } from 'react';
import { safetyOf } from '../../core/safety.ts';
import { t } from '../../i18n/all-words.ts';
import { RANGES } from '../../io/limits.ts';
import { isBestThereIs } from '../../planner/recommendation.ts';
import { setAllReadings, setChance } from '../../state/edits/plan.ts';
import { eveningTotals } from '../../planner/evening-totals.ts';
import { isSearched } from '../../planner/evening.ts';
import { useDeferred, useLive } from '../app-state.ts';
import { edit, editOrThrow } from '../editing.ts';
import { Field } from '../inputs/Field.tsx';
import { figureText, typedFigure } from '../inputs/figures.ts';
import { tableName } from '../inputs/held-texts.ts';
import { SearchStatus } from '../recommendation/SearchStatus.tsx';

/** The evening's total, whether it is proved, and the chance that it is planned for. */
export function EveningLine(): ReactNode {
  const shown = useDeferred();
  const { planId, plan, evening } = shown;
  const chance = useLive((live) => safetyOf(live.plan).chance);
  const allReadings = useLive((live) => safetyOf(live.plan).allReadings);
  const totals = eveningTotals(evening);
  const isPlanned = plan.quests.some((quest) => isSearched(evening, quest));
  const proof = t(plan.quests.some(({ chosen }) => chosen) ? 'evening.provedAround' : 'evening.proved');
  return (
    <div className="evening">
      <p role="status" className="lead" aria-busy={evening.isImproving}>
        <strong>{t('evening.totals', { ...totals, count: plan.quests.length })}</strong>{' '}
        <span className="muted">
          {evening.isImproving
            ? t('evening.improving')
            : isPlanned && isBestThereIs(evening.recommendation) && proof}
        </span>
      </p>
      <label className="field-line">
        {t('column.chance')}{' '}
        <Field
          table={tableName(planId, 'evening')}
          field="chance"
          blocks={{ list: 'all' }}
          className="figure"
          inputMode="decimal"
          aria-label={t('column.chance')}
          value={figureText(chance)}
          onCommit={(text, notation) =>
            editOrThrow(planId, setChance(typedFigure(text, RANGES.percent, notation)))
          }
        />{' '}
        %
      </label>
      <label title={t('cheapest.readings.hint')}>
        <input
          type="checkbox"
          checked={allReadings}
          onChange={({ target }) => edit(planId, setAllReadings(target.checked))}
        />{' '}
        {t('cheapest.readings')}
      </label>
      <SearchStatus shown={shown} />
    </div>
  );
}
