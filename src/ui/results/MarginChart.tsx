import type { ReactNode } from 'react';
import { Bar, BarChart, type BarShapeProps, ReferenceArea, ReferenceLine, XAxis, YAxis } from 'recharts';
import { formatChance, formatChange, formatMargin } from '../../shell/format.ts';
import { t } from '../../shell/words.ts';
import { showVariant } from '../variants/actions.ts';
import { AXIS, type Charted, LARGEST_DRAWN, ticksAround } from './chart-style.ts';

const ROW_HEIGHT = 36;
const COLOURS = { 'sure-win': 'var(--win)', gamble: 'var(--gamble)', 'sure-loss': 'var(--loss)' };

/** A bar for each variant: its luck band, with a tick at its margin. The losing side is shaded. */
export function MarginChart({ charted }: { charted: readonly Charted[] }): ReactNode {
  const marginOf = (ratio: number): number => Math.min(ratio - 1, LARGEST_DRAWN);
  const ticks = ticksAround(charted.flatMap(({ answer }) => answer.band?.map(marginOf) ?? []));
  const [low, high] = [Math.max(-1, ticks[0]!), ticks.at(-1)!];
  const data = charted.map(({ variant, answer }) => ({
    id: variant.id,
    band: answer.band?.map(marginOf) ?? [high * 0.97, high],
  }));

  const bar = ({ x, y, width, height, index }: BarShapeProps): ReactNode => {
    const entry = charted[index];
    if (!entry) return null;
    const { name, answer, variant, isShown } = entry;
    const [worst = 0, best = 0] = data[index]!.band;
    const pin =
      x +
      (answer.ratio !== null && best > worst
        ? (width * (marginOf(answer.ratio) - worst)) / (best - worst)
        : width);
    return (
      <g className={isShown ? 'margin-bar shown' : 'margin-bar'} onClick={() => showVariant(variant)}>
        <rect x={0} y={y - 12} width="100%" height={ROW_HEIGHT} fill="transparent" />
        <text x={6} y={y + 1}>
          {name.length > 30 ? `${name.slice(0, 29)}…` : name}
        </text>
        <text x="98%" y={y + 1} textAnchor="end">
          {formatMargin(answer.ratio)} · {formatChance(answer)}
        </text>
        <rect
          x={x}
          y={y + 7}
          width={Math.max(width, 2)}
          height={height}
          rx={3}
          fill={COLOURS[answer.verdict]}
          opacity={0.75}
        />
        <rect x={pin - 1} y={y + 4} width={2} height={height + 6} fill="var(--text)" />
      </g>
    );
  };

  return (
    <div
      role="img"
      aria-label={`${t('chart.margins')}: ${charted.map(({ name, answer }) => `${name} ${formatMargin(answer.ratio)}`).join(', ')}`}
    >
      <BarChart
        responsive
        layout="vertical"
        height={charted.length * ROW_HEIGHT + 24}
        data={data}
        margin={{ top: 2, right: 0, bottom: 0, left: 0 }}
        accessibilityLayer={false}
      >
        <XAxis
          {...AXIS}
          type="number"
          domain={[low, high]}
          ticks={ticks.filter((tick) => tick >= low)}
          interval="preserveStartEnd"
          allowDataOverflow
          tickFormatter={(margin: number) => formatChange(margin)}
        />
        <YAxis type="category" dataKey="id" hide />
        <ReferenceArea x1={low} x2={0} fill="var(--loss-soft)" fillOpacity={1} zIndex={-200} />
        <ReferenceLine x={0} stroke="var(--loss)" zIndex={-100} />
        <Bar dataKey="band" barSize={10} minPointSize={2} isAnimationActive={false} shape={bar} />
      </BarChart>
    </div>
  );
}
