import { memo, type ReactNode } from 'react';
import { Bar, BarChart, type BarShapeProps, ReferenceArea, ReferenceLine, XAxis, YAxis } from 'recharts';
import { formatChance, formatMargin } from '../../i18n/format.ts';
import { t } from '../../i18n/all-words.ts';
import { showVariant } from '../variant-actions.ts';
import { BAR_CHART, type Charted, MARGIN_AXIS, marginOf, shortened, useScale } from './chart-parts.tsx';
import { showsChance } from '../wording/standing-text.ts';

const ROW_HEIGHT = 27;
const MARGIN = { top: 2, right: 28, bottom: 0, left: 18 };

interface Datum {
  id: string;
  band: number[];
  /** The entry is behind a function, since Recharts freezes and walks all the data that it is given. */
  entry: () => Charted;
}

function band({ x, y, width, height, payload }: BarShapeProps): ReactNode {
  const {
    band: [worst = 0, best = 0],
    entry,
  } = payload as Datum;
  const { name, answer, odds, grade, variant, isShown } = entry();
  const pin =
    x +
    (answer.ratio !== null && best > worst
      ? (width * (marginOf(answer.ratio) - worst)) / (best - worst)
      : width);
  return (
    <g className={`margin-bar ${grade} ${isShown ? 'shown' : ''}`} onClick={() => showVariant(variant)}>
      <rect x={0} y={y - 11} width="100%" height={ROW_HEIGHT} fill="transparent" />
      <text x={MARGIN.left + 4} y={y}>
        {shortened(name, 22)}
      </text>
      <text x="100%" dx={-4} y={y} textAnchor="end">
        {`${formatMargin(answer.ratio)} · ${showsChance(entry()) && grade !== 'sure-if' ? t('chance.of', { chance: formatChance(odds!) }) : t(`grade.${grade}`).toLowerCase()}`}
      </text>
      <rect
        x={x}
        y={y + 5}
        width={Math.max(width, 2)}
        height={height}
        rx={3}
        fill="var(--tone)"
        opacity={0.75}
      />
      <rect x={pin - 1} y={y + 3} width={2} height={height + 4} fill="var(--text)" />
    </g>
  );
}

const Parts = memo(function Parts({ scale }: { scale: ReturnType<typeof useScale> }): ReactNode {
  return (
    <>
      <XAxis {...MARGIN_AXIS} {...scale} />
      <YAxis type="category" dataKey="id" hide />
      <ReferenceArea x1={scale.domain[0]} x2={0} fill="var(--loss-soft)" fillOpacity={1} zIndex={-200} />
      <ReferenceLine x={0} stroke="var(--loss)" zIndex={-100} />
      <Bar dataKey="band" barSize={8} minPointSize={2} isAnimationActive={false} shape={band} />
    </>
  );
});

/** A bar for each variant: its luck band, with a tick at its margin. The losing side is shaded. */
export function MarginChart({ charted }: { charted: readonly Charted[] }): ReactNode {
  const scale = useScale(
    charted.flatMap(({ answer }) => answer.band?.map(marginOf) ?? []),
    -1,
  );
  const [, high] = scale.domain;
  const data = charted.map((entry): Datum => ({
    id: entry.variant.id,
    band: entry.answer.band?.map(marginOf) ?? [high * 0.97, high],
    entry: () => entry,
  }));
  return (
    <div
      role="img"
      aria-label={`${t('chart.margins')}: ${charted.map(({ name, answer }) => `${name} ${formatMargin(answer.ratio)}`).join(', ')}`}
    >
      <BarChart {...BAR_CHART} height={charted.length * ROW_HEIGHT + 24} data={data} margin={MARGIN}>
        <Parts scale={scale} />
      </BarChart>
    </div>
  );
}
