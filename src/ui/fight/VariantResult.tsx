import type { ReactNode } from 'react';
import { relativeChange } from '../../core/evaluate.ts';
import { costOf } from '../../core/fight.ts';
import { plain } from '../../core/numbers.ts';
import { findRow, type Plan, type Variant } from '../../core/plan.ts';
import { compareSafeOdds } from '../../core/safety.ts';
import { formatChance, formatChange, formatMargin, formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { bestOddsOf, evaluationOf, type Standing, standingOf } from '../../planner/standing.ts';
import type { Current } from '../../state/current.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { useDeferred } from '../app-state.ts';
import { GradeWord } from '../answer/Chance.tsx';
import { RefusalMark } from '../inputs/Refusals.tsx';
import { gradeWords, showsChance } from '../wording/standing-text.ts';

/** The variant as the deferred plan has it; none for the moment after it is added. */
export function useDeferredVariant({ id }: Variant): Pick<Current, 'plan' | 'columns'> & {
  variant?: ShownVariant;
  standing?: Standing;
} {
  const { plan, columns } = useDeferred();
  const variant = findRow(columns, id);
  return { plan, columns, variant, standing: variant && standingOf(plan, variant) };
}

function lossToBest(plan: Plan, columns: readonly ShownVariant[], variant: ShownVariant): string {
  const [own, best] = [standingOf(plan, variant).odds, bestOddsOf(plan, columns)];
  if (!own || !best || compareSafeOdds(own, best) >= 0) return '–';
  const change = relativeChange(best, own);
  return change !== null && change < 0 ? formatChange(change) : t('variant.worse');
}

export function VariantResult(props: { variant: Variant; isAlone: boolean }): ReactNode {
  const { plan, columns, variant, standing } = useDeferredVariant(props.variant);
  const { odds, grade = 'searching' } = standing ?? {};
  const isReal = !standing?.odds || showsChance(standing);
  const figures = [
    [t(isReal ? 'chance.short' : 'chance.would'), odds ? formatChance(odds) : '–'],
    [t('margin'), odds ? formatMargin(odds.ratio) : '–'],
    ...(props.isAlone ? [] : [[t('variant.gap'), variant ? lossToBest(plan, columns, variant) : '–']]),
    [
      t('column.cost'),
      variant ? formatNumber(plain(costOf(evaluationOf(plan, variant).fight.spells)), 10) : '–',
    ],
  ];
  return (
    <div className={`variant-result ${grade}`}>
      <p className="spread" title={standing && gradeWords(standing)}>
        <GradeWord grade={grade} />
        <RefusalMark questId={props.variant.quest} />
      </p>
      <dl className="variant-figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
