import { memo, type ReactNode, useCallback } from 'react';
import { Line, LineChart, ReferenceLine, Tooltip, type TooltipContentProps, XAxis, YAxis } from 'recharts';
import type { Stats } from '../../core/plan.ts';
import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/words.ts';
import { AXIS, type Charted, LARGEST_DRAWN, shortened, useScale } from './chart-parts.tsx';
import { sourceName } from './StepsTable.tsx';

const DASHES = [undefined, '6 3', '2 3', '10 3 2 3', '1 5', '12 4'];
const MOST_NAMED_STEPS = 8;
const MARGIN = { top: 8, right: 10, bottom: 0, left: 0 };

interface Moment {
  label: string;
  ratio: number | null;
}

/** The ratio after each step: the hero's first, then the quest's. */
function pathOf({ fight, answer }: Charted): Moment[] {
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

function strokeOf(
  line: number,
  shown: number,
): { stroke: string; strokeDasharray?: string; strokeWidth: number } {
  return {
    stroke: line === shown ? 'var(--accent)' : 'var(--muted)',
    strokeDasharray: DASHES[line],
    strokeWidth: line === shown ? 2.5 : 1.5,
  };
}

const tickText = (ratio: number): string => formatNumber(ratio, 2);

function tip({ payload }: TooltipContentProps): ReactNode {
  const datum = payload[0]?.payload as { describe: () => string[] } | undefined;
  return (
    <div className="chart-tip">
      {datum?.describe().map((text, line) => (
        <p key={line}>{text}</p>
      ))}
    </div>
  );
}

interface PartsProps {
  scale: ReturnType<typeof useScale>;
  lines: number;
  shown: number;
  steps: number;
  /** The steps' names, a line each. Empty where there are too many to name. */
  names: string;
}

const Parts = memo(function Parts({ scale, lines, shown, steps, names }: PartsProps): ReactNode {
  const stepText = useCallback(
    (step: number) => (names ? (names.split('\n')[step] ?? '') : String(step)),
    [names],
  );
  return (
    <>
      <XAxis
        {...AXIS}
        dataKey="step"
        tickFormatter={stepText}
        {...(names
          ? { angle: -30, textAnchor: 'end', height: 50 }
          : { interval: Math.ceil(steps / 10), height: 20 })}
      />
      <YAxis {...AXIS} {...scale} width={44} tickFormatter={tickText} />
      <ReferenceLine y={1} stroke="var(--loss)" />
      <Tooltip content={tip} isAnimationActive={false} />
      {Array.from({ length: lines }, (_, line) => (
        <Line
          key={line}
          dataKey={`line${line}`}
          {...strokeOf(line, shown)}
          dot={false}
          activeDot={false}
          isAnimationActive={false}
        />
      ))}
    </>
  );
});

/** The legend names what each variant does at the first step where they part. */
export function StepChart({ charted }: { charted: readonly Charted[] }): ReactNode {
  const paths = charted.map(pathOf);
  const steps = Math.max(...paths.map((path) => path.length));
  const shown = charted.findIndex(({ isShown }) => isShown);
  const scale = useScale([1, ...paths.flat().map(({ ratio }) => ratio ?? 0)], 0);
  const data = Array.from({ length: steps }, (_, step) => ({
    step,
    ...Object.fromEntries(paths.map((path, line) => [`line${line}`, path[step]?.ratio])),
    describe: () =>
      paths.flatMap(({ [step]: moment }, line) =>
        moment
          ? `${charted[line]!.name}: ${moment.label} → ${moment.ratio === null ? '∞' : formatNumber(moment.ratio, 3)}`
          : [],
      ),
  }));
  const labelsAt = (step: number): string[] => [...new Set(paths.flatMap((path) => path[step]?.label ?? []))];
  const parting = data.findIndex(({ step }) => labelsAt(step).length > 1);
  const nameAt = (step: number): string => {
    const [label = '', ...others] = labelsAt(step);
    return others.length > 0 ? t('chart.step', { step }) : shortened(label.replace(/\s+/g, ' '), 13);
  };
  const names = steps <= MOST_NAMED_STEPS ? data.map(({ step }) => nameAt(step)).join('\n') : '';

  return (
    <>
      <div role="img" aria-label={t('chart.steps')}>
        <LineChart
          responsive
          height={names ? 160 : 140}
          data={data}
          margin={MARGIN}
          accessibilityLayer={false}
        >
          <Parts scale={scale} lines={paths.length} shown={shown} steps={steps} names={names} />
        </LineChart>
      </div>
      <ul className="legend">
        {charted.map(({ variant, name }, line) => (
          <li key={variant.id}>
            <svg width={26} height={8} aria-hidden>
              <line x2={26} y1={4} y2={4} {...strokeOf(line, shown)} />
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
