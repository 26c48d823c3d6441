import { useShallow } from 'zustand/react/shallow';
import { type Range, RANGES } from '../../io/limits.ts';
import { gainfulAmong, relaxationsOf } from '../../planner/relaxing.ts';
import { JobControl } from '../background/JobControl.tsx';
import { Field } from '../inputs/Field.tsx';
import { type ReactNode, useMemo } from 'react';
import { DEFAULT_SAFETY, safetyOf } from '../../core/safety.ts';
import { t } from '../../i18n/all-words.ts';
import { formatPercent } from '../../i18n/format.ts';
import { eveningTotals } from '../../planner/evening-totals.ts';
import type { Current } from '../../state/current.ts';
import { setSafety } from '../../state/edits/plan.ts';
import { useDeferred, useLive, usePlanId } from '../app-state.ts';
import { edit, editOrThrow } from '../editing.ts';
import { figureText, typedFigure } from '../inputs/figures.ts';
import { tableName } from '../inputs/held-texts.ts';
import { editWithEvening } from '../recommendation/recommender.ts';
import { useOutlooks } from '../recommendation/use-offers.ts';
import { safetyText } from '../wording/safety-text.ts';
import { hasEvening } from '../wording/standing-text.ts';

/** Each lesser safety that would make tonight better, as a button that takes it. They are weighed on request. */
function Relaxations({ isAsked }: { isAsked: boolean }): ReactNode {
  const shown = useDeferred();
  const { evening } = shown;
  const { question, recommendation } = evening;
  const changes = useMemo(
    () =>
      (recommendation.status === 'settled' ? relaxationsOf(question.safety) : []).map((safety) => ({
        safety,
      })),
    [question, recommendation],
  );
  const [outlooks, job] = useOutlooks(shown, changes, isAsked ? 'again' : 'always');
  if (recommendation.status === 'failed' || (!question.safety.allReadings && question.safety.reserve === 0))
    return null;
  if (outlooks.length === 0 || outlooks.length < changes.length) {
    return (
      <p className="relaxations row">
        <JobControl job={job} label={t('safety.ask')} progress={[outlooks.length, changes.length]} />
      </p>
    );
  }
  const gainful = gainfulAmong(
    outlooks.map((outlook, place) => ({ ...outlook, ...changes[place]! })),
    eveningTotals(evening),
  );
  return (
    <p className="relaxations chips">
      <span className="muted">{t(gainful.length > 0 ? 'safety.less' : 'safety.noGain')}</span>
      {gainful.map(({ safety, reward, cost, assignments, proved }) => {
        const without = [
          safety.reserve < question.safety.reserve &&
            t(safety.reserve > 0 ? 'safety.reserve' : 'safety.without.reserve', {
              reserve: formatPercent(safety.reserve / 100),
            }),
          safety.allReadings !== question.safety.allReadings && t('safety.own'),
        ];
        const text = t(hasEvening(evening.plan) ? 'safety.gives' : 'safety.gives.one', {
          what: without.filter(Boolean).join(', '),
          reward,
          cost,
        });
        return (
          <button
            key={text}
            type="button"
            className="chip"
            onClick={() => editWithEvening(setSafety(safety), assignments, `${safetyText(safety)}.`)}
          >
            {proved ? text : t('estimate', { text })}
          </button>
        );
      })}
    </p>
  );
}

function PercentField({
  field,
  label,
  range,
}: {
  field: 'chance' | 'reserve';
  label: string;
  range: Range;
}): ReactNode {
  const [planId, value] = [usePlanId(), useLive(({ plan }) => safetyOf(plan)[field])];
  return (
    <label className="field-line">
      {label}{' '}
      <Field
        table={tableName(planId, 'evening')}
        field={field}
        blocks={{ list: 'all' }}
        className="figure"
        inputMode="decimal"
        aria-label={label}
        value={figureText(value)}
        onCommit={(text, notation) =>
          editOrThrow(planId, setSafety({ [field]: typedFigure(text, range, notation) ?? undefined }))
        }
      />{' '}
      %
    </label>
  );
}

/** `isAsked`: the player has opened it, and so wants to know what less safety would give. */
export function SafetyControl({ isAsked = false }: { isAsked?: boolean }): ReactNode {
  const planId = usePlanId();
  const { allReadings, reserve } = useLive(useShallow(({ plan }: Current) => safetyOf(plan)));
  return (
    <div className="safety-control" role="group" aria-label={t('safety')}>
      <PercentField field="chance" label={t('column.chance')} range={RANGES.percent} />
      <label title={t('safety.all.hint')}>
        <input
          type="checkbox"
          checked={allReadings}
          onChange={({ target }) => edit(planId, setSafety({ allReadings: target.checked }))}
        />{' '}
        {t('safety.all.label')}
      </label>
      <span title={t('safety.reserve.hint')}>
        <PercentField field="reserve" label={t('safety.reserve.label')} range={RANGES.reserve} />{' '}
        {reserve === DEFAULT_SAFETY.reserve && <small className="muted">{t('safety.assumed')}</small>}
      </span>
      <Relaxations isAsked={isAsked} />
    </div>
  );
}
