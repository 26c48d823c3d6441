import type { Rules } from './plan.ts';

export const DEFAULT_RULES: Rules = {
  luckPercent: 5,
  luck: 'each-stat',
  minAttackPercent: 20,
  targetedWeakening: 'averaged',
  share: 'strength',
};

/** The rules that nobody is sure of, with every way to read them. */
export const READINGS = {
  luck: ['each-stat', 'each-side'],
  targetedWeakening: ['averaged', 'per-stat'],
  share: ['strength', 'count'],
} as const;

export type Setting = keyof typeof READINGS;
export const SETTINGS: readonly Setting[] = ['luck', 'targetedWeakening', 'share'];

export function withDefaults(chosen: Partial<Rules>): Rules {
  return { ...DEFAULT_RULES, ...chosen };
}

export function differingSettings(a: Rules, b: Rules): Setting[] {
  return SETTINGS.filter((setting) => a[setting] !== b[setting]);
}

/** The rules that a result must hold under. */
export function readingsOf(rules: Rules, allReadings = false): Rules[] {
  return allReadings ? everyReading(rules) : [rules];
}

/** All eight combinations, the nearest to the given rules first. */
export function everyReading(rules: Rules): Rules[] {
  const distance = (other: Rules): number => differingSettings(rules, other).length;
  return READINGS.luck
    .flatMap((luck) =>
      READINGS.targetedWeakening.flatMap((targetedWeakening) =>
        READINGS.share.map((share) => ({ ...rules, luck, targetedWeakening, share })),
      ),
    )
    .sort((a, b) => distance(a) - distance(b));
}
