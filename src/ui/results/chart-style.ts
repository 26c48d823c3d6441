import type { Answer } from '../../core/evaluate.ts';
import type { Fight } from '../../core/fight.ts';
import type { Variant } from '../../core/plan.ts';

export interface Charted {
  variant: Variant;
  name: string;
  isShown: boolean;
  fight: Fight;
  answer: Answer;
}

export const AXIS = {
  tick: { fontSize: 11, fill: 'var(--muted)' },
  tickLine: false,
  stroke: 'var(--line-strong)',
  height: 20,
} as const;

/** Round ticks around the values, with 0 among them. */
export function ticksAround(values: readonly number[]): number[] {
  const [low, high] = [Math.min(-0.05, ...values), Math.max(0.05, ...values)];
  const rough = (high - low) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((size) => size * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/** Past this a margin says nothing more, and would flatten all the others. */
export const LARGEST_DRAWN = 1e6;
