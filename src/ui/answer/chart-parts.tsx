// Recharts registers a part anew whenever one of its props changes, so the charts keep theirs stable.
import { type ReactNode, useMemo } from 'react';
import type { XAxisTickContentProps, YAxisTickContentProps } from 'recharts';
import type { Answer } from '../../core/evaluate.ts';
import type { Variant } from '../../core/plan.ts';
import { formatChange } from '../../i18n/format.ts';
import type { Graded } from '../wording/standing-text.ts';

export interface Charted extends Graded {
  variant: Variant;
  name: string;
  isShown: boolean;
  answer: Answer;
}

/** Past this a margin says nothing more, and would flatten all the others. */
const LARGEST_DRAWN = 1e6;

export const marginOf = (ratio: number): number => Math.min(ratio - 1, LARGEST_DRAWN);

/** A tick's label is plain text, because Recharts' own label measures itself and so forces a layout. */
function tick({
  x,
  y,
  payload,
  index,
  textAnchor,
  angle,
  orientation,
  tickFormatter,
}: XAxisTickContentProps | YAxisTickContentProps): ReactNode {
  return (
    <text
      className="axis-label"
      textAnchor={textAnchor}
      dy={orientation === 'bottom' ? 8 : 4}
      transform={`translate(${x} ${y}) rotate(${angle})`}
    >
      {tickFormatter?.(payload.value, index)}
    </text>
  );
}

export const AXIS = { tick, tickLine: false, stroke: 'var(--line-strong)', interval: 0 } as const;

/** A chart of horizontal bars, and its axis of margins. */
export const BAR_CHART = { responsive: true, layout: 'vertical', accessibilityLayer: false } as const;
const marginText = (margin: number): string => formatChange(margin);
export const MARGIN_AXIS = { ...AXIS, type: 'number', height: 20, tickFormatter: marginText } as const;

export function shortened(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** Round ticks around the values, with 0 among them and none below `floor`. */
export function useScale(
  values: readonly number[],
  floor: number,
  parts = 4,
): { ticks: number[]; domain: [number, number] } {
  const [low, high] = [Math.max(floor, Math.min(-0.05, ...values)), Math.max(0.05, ...values)];
  const rough = (high - low) / parts;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((size) => size * power >= rough) ?? 10);
  const [first, last] = [Math.floor(low / step), Math.ceil(high / step)];
  return useMemo(() => {
    const ticks = Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step).filter(
      (value) => value >= floor,
    );
    return { ticks, domain: [Math.max(floor, first * step), last * step] };
  }, [first, last, step, floor]);
}
