// Which of two values makes a fight harder. That one is preselected, so that a hasty press gives no false win.
import { sum } from 'd3-array';
import { multiplies } from '../core/effect-types.ts';
import type { Effect, Target } from '../core/plan.ts';
import { DEFAULT_RULES } from '../core/rules.ts';
import { DEFAULT_SAFETY } from '../core/safety.ts';

/** The fields of which more is worse for the hero, with what a missing one means. */
const DEMANDS: Record<string, unknown> = { cost: 0, keep: 0, ...DEFAULT_SAFETY, ...DEFAULT_RULES };

function ofEffect(effect: Effect): number {
  return sum(Object.entries(effect), ([key, value]) => hardnessOf(key, value, effect, false));
}

/** `row` holds the field. Values that cannot be ranked, such as names, all give 0. */
export function hardnessOf(key: string, value: unknown, row: object, isMonster: boolean): number {
  if (key === 'effects') return sum(value as Effect[], ofEffect);
  if (key === 'against') return value ? 1 / Object.values(value as Target).flat().length : 0;
  if (key === 'marks' || key === 'kinds') return -((value as unknown[] | undefined)?.length ?? 0);
  if (key === 'owned' || key === 'active') return Number(value === false);
  if (key in DEMANDS) return Number(value ?? DEMANDS[key]) || 0;
  if (typeof value !== 'number') return value === null ? -Number.MAX_SAFE_INTEGER : 0;
  const isEnemy = isMonster || ('type' in row && multiplies(row as Effect, 'quest'));
  return isEnemy ? value : -value;
}
