import { memo, type ReactNode } from 'react';
import { Bar, BarChart, type BarShapeProps, ReferenceLine, XAxis, YAxis } from 'recharts';
import { differencesOf, isNegligible } from '../../advice/contributions.ts';
import { findRow, type Owner, type Plan } from '../../core/plan.ts';
import { formatFactor, formatMargin } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import type { Answered } from '../../state/current.ts';
import { nameOf, variantName } from '../wording/names.ts';
import { BAR_CHART, MARGIN_AXIS, marginOf, shortened, useScale } from './chart-parts.tsx';

const ROW_HEIGHT = 20;
const MARGIN = { top: 0, right: 62, bottom: 0, left: 132 };

/** A variant's own bar starts at the losing line. A thing's bar runs from the margin before it to the margin after. */
interface Datum {
  id: string;
  name: string;
  figure: string;
  span: [from: number, to: number];
  tone: 'total' | 'up' | 'down';
}

function barsOf(plan: Plan, baseline: Answered, variant: Answered): Datum[] {
  const [start, end] = [baseline.answer.ratio, variant.answer.ratio];
  const differences = differencesOf(baseline.answer, variant.answer);
  // A side with no strength at some step has no ratio to split.
  if (
    !start ||
    !end ||
    differences.length === 0 ||
    differences.some(({ factor }) => !factor || !Number.isFinite(factor))
  )
    return [];
  const total = (each: Answered, ratio: number): Datum => ({
    id: each.id,
    name: variantName(plan, each),
    figure: formatMargin(ratio),
    span: [0, marginOf(ratio)],
    tone: 'total',
  });
  let ratio = start;
  const steps = differences.flatMap(({ key, list, id, from, to, factor }): Datum | Datum[] => {
    const before = ratio;
    ratio *= factor;
    if (isNegligible(factor)) return [];
    const name = `${from ? (to ? '' : '− ') : '+ '}${nameOf(findRow<Owner>(plan[list], id))}`;
    return {
      id: key,
      name,
      figure: formatFactor(factor),
      span: [marginOf(before), marginOf(ratio)],
      tone: factor > 1 ? 'up' : 'down',
    };
  });
  if (steps.length === 0) return [];
  return [total(baseline, start), ...steps, total(variant, end)];
}

function bar({ x, y, width, height, payload }: BarShapeProps): ReactNode {
  const { name, figure, tone } = payload as Datum;
  return (
    <g className={`waterfall-bar ${tone}`}>
      <title>{name}</title>
      <text x={0} y={y + height - 1}>
        {shortened(name, 21)}
      </text>
      <text x="100%" y={y + height - 1} textAnchor="end">
        {figure}
      </text>
      <rect x={Math.min(x, x + width)} y={y} width={Math.max(Math.abs(width), 1.5)} height={height} rx={2} />
    </g>
  );
}

const Parts = memo(function Parts({ scale }: { scale: ReturnType<typeof useScale> }): ReactNode {
  return (
    <>
      <XAxis {...MARGIN_AXIS} {...scale} />
      <YAxis type="category" dataKey="id" hide />
      <ReferenceLine x={0} stroke="var(--loss)" />
      <Bar dataKey="span" barSize={11} minPointSize={1} isAnimationActive={false} shape={bar} />
    </>
  );
});

/** From the baseline's margin to the variant's, with a bar for each thing that contributes otherwise. */
export function Waterfall({
  plan,
  baseline,
  variant,
}: {
  plan: Plan;
  baseline: Answered;
  variant: Answered;
}): ReactNode {
  const bars = barsOf(plan, baseline, variant);
  const scale = useScale(
    bars.flatMap(({ span }) => span),
    -1,
    2,
  );
  if (bars.length === 0) return null;
  return (
    <section className="card charts" aria-label={t('chart.waterfall')}>
      <h2>{t('chart.waterfall')}</h2>
      <div
        role="img"
        aria-label={`${t('chart.waterfall')}: ${bars.map(({ name, figure }) => `${name} ${figure}`).join(', ')}`}
      >
        <BarChart {...BAR_CHART} height={bars.length * ROW_HEIGHT + 20} data={bars} margin={MARGIN}>
          <Parts scale={scale} />
        </BarChart>
      </div>
    </section>
  );
}
