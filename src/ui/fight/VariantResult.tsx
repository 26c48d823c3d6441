import type { ReactNode } from 'react';
import { compareOdds, relativeChange } from '../../core/evaluate.ts';
import { costOf } from '../../core/fight.ts';
import { plain } from '../../core/numbers.ts';
import { findRow, type Plan, type Variant } from '../../core/plan.ts';
import { formatChance, formatChange, formatMargin, formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { bestOf, evaluationOf, type Standing, standingOf } from '../../planner/standing.ts';
import type { Current } from '../../state/current.ts';
import type { ShownVariant } from '../../planner/variants.ts';
import { useDeferred } from '../app-state.ts';
import { GradeWord, showsChance } from '../answer/Chance.tsx';
import { RefusalMark } from '../inputs/Refusals.tsx';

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
  const leader = bestOf(plan, columns);
  const [own, best] = [standingOf(plan, variant).answer, leader && standingOf(plan, leader).answer];
  if (!own || !best || compareOdds(own, best) >= 0) return '–';
  const change = relativeChange(best, own);
  return change !== null && change < 0 ? formatChange(change) : t('variant.worse');
}

export function VariantResult(props: { variant: Variant; isAlone: boolean }): ReactNode {
  const { plan, columns, variant, standing } = useDeferredVariant(props.variant);
  const { answer = null, grade = 'searching' } = standing ?? {};
  const isReal = !answer || showsChance(answer, grade);
  const figures = [
    [t(isReal ? 'chance.short' : 'chance.would'), standing?.answer ? formatChance(standing.answer) : '–'],
    [t('margin'), standing?.answer ? formatMargin(standing.answer.ratio) : '–'],
    ...(props.isAlone ? [] : [[t('variant.gap'), variant ? lossToBest(plan, columns, variant) : '–']]),
    [
      t('column.cost'),
      variant ? formatNumber(plain(costOf(evaluationOf(plan, variant).fight.spells)), 10) : '–',
    ],
  ];
  return (
    <div className={`variant-result ${grade}`}>
      <p className="spread">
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
