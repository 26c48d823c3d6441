import type { ReactNode } from 'react';
import { Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import type { Stats } from '../../core/plan.ts';
import { formatNumber } from '../../shell/format.ts';
import { t } from '../../shell/words.ts';
import { AXIS, type Charted, LARGEST_DRAWN, ticksAround } from './chart-style.ts';
import { sourceName } from './StepsTable.tsx';

const DASHES = ['', '6 3', '2 3', '10 3 2 3', '1 5', '12 4'];
const MOST_NAMED_STEPS = 8;

/** The ratio after each step: the hero's first, then the quest's. */
function pathOf({ fight, answer }: Charted): { label: string; ratio: number | null }[] {
  const ratioOf = (hero: Stats, quest: Stats): number | null => {
    const ratio = (hero.attack * hero.defence) / (quest.attack * quest.defence);
    return Number.isFinite(ratio) ? Math.min(ratio, LARGEST_DRAWN) : null;
  };
  const { hero, quest } = answer.steps;
  const whole = quest[0]?.before ?? answer.quest;
  return [
    { label: t('chart.start'), ratio: ratioOf(hero[0]?.before ?? answer.hero, whole) },
    ...hero.map((step) => ({ label: sourceName(fight, step), ratio: ratioOf(step.after, whole) })),
    ...quest.map((step) => ({ label: sourceName(fight, step), ratio: ratioOf(answer.hero, step.after) })),
  ];
}

export function StepChart({ charted }: { charted: readonly Charted[] }): ReactNode {
  const paths = charted.map(pathOf);
  const length = Math.max(...paths.map((path) => path.length));
  const data = Array.from({ length }, (_, step) => ({
    step,
    ...Object.fromEntries(paths.map((path, line) => [`line${line}`, path[step]?.ratio])),
  }));
  const strokeOf = (line: number): { stroke: string; strokeDasharray: string; strokeWidth: number } => {
    const { isShown } = charted[line]!;
    return {
      stroke: isShown ? 'var(--accent)' : 'var(--muted)',
      strokeDasharray: DASHES[line % DASHES.length]!,
      strokeWidth: isShown ? 2.5 : 1.5,
    };
  };
  const tooltip = ({ label }: { label?: string | number }): ReactNode => (
    <div className="chart-tip">
      {paths.map((path, line) => {
        const point = path[Number(label)];
        return (
          point && (
            <p key={line}>
              <span className="muted">{charted[line]!.name}:</span> {point.label} →{' '}
              {point.ratio === null ? '∞' : formatNumber(point.ratio, 3)}
            </p>
          )
        );
      })}
    </div>
  );
  const isNamed = length <= MOST_NAMED_STEPS;
  const isCommon = (step: number): boolean =>
    paths.every((path) => path[step]?.label === paths[0]![step]?.label);
  const parting = data.findIndex(({ step }) => !isCommon(step));
  const labelAt = (step: number): string => {
    if (!isNamed) return String(step);
    const label = isCommon(step) ? paths[0]![step]!.label : t('chart.step', { step });
    return label.length > 14 ? `${label.slice(0, 13)}…` : label;
  };
  const ticks = ticksAround([1, ...paths.flat().map(({ ratio }) => ratio ?? 0)]).filter((tick) => tick >= 0);

  return (
    <>
      <div role="img" aria-label={t('chart.steps')}>
        <LineChart
          responsive
          height={isNamed ? 160 : 140}
          data={data}
          margin={{ top: 8, right: 10, bottom: 0, left: 0 }}
          accessibilityLayer={false}
        >
          <XAxis
            {...AXIS}
            dataKey="step"
            tickFormatter={labelAt}
            {...(isNamed
              ? { interval: 0, angle: -30, textAnchor: 'end', height: 46 }
              : { interval: Math.ceil(length / 10) })}
          />
          <YAxis
            {...AXIS}
            width={44}
            ticks={ticks}
            domain={[0, ticks.at(-1)!]}
            tickFormatter={(ratio: number) => formatNumber(ratio, 2)}
          />
          <ReferenceLine
            y={1}
            stroke="var(--loss)"
            label={{
              value: t('chart.line'),
              position: 'insideBottomLeft',
              fontSize: 11,
              fill: 'var(--loss)',
            }}
          />
          <Tooltip content={tooltip} isAnimationActive={false} cursor={{ stroke: 'var(--line-strong)' }} />
          {charted.map(({ variant }, line) => (
            <Line
              key={variant.id}
              dataKey={`line${line}`}
              {...strokeOf(line)}
              dot={false}
              activeDot={false}
              isAnimationActive={false}
            />
          ))}
        </LineChart>
      </div>
      <ul className="legend">
        {charted.map(({ variant, name }, line) => (
          <li key={variant.id}>
            <svg width={26} height={8} aria-hidden>
              <line x2={26} y1={4} y2={4} {...strokeOf(line)} />
            </svg>
            <span className="cell-text">
              {name}{' '}
              {paths[line]![parting] && (
                <span className="muted">
                  ({t('chart.step', { step: parting })}: {paths[line]![parting].label})
                </span>
              )}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
