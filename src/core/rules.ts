/**
 * The rules that nobody is sure of. Each has its readings, the default first. A setting affects either the
 * `figures` of the two sides, or only the `rolls` of luck that are then tried on those figures.
 */
export const READINGS = {
  luck: { options: ['each-stat', 'each-side'], affects: 'rolls' },
  targetedWeakening: { options: ['averaged', 'per-stat'], affects: 'figures' },
  share: { options: ['strength', 'count'], affects: 'figures' },
} as const;

export type Setting = keyof typeof READINGS;
type Settings = { [Each in Setting]: (typeof READINGS)[Each]['options'][number] };
type Affected = (typeof READINGS)[Setting]['affects'];

export const SETTINGS = Object.keys(READINGS) as Setting[];

export interface Rules extends Settings {
  luckPercent: number;
  minAttackPercent: number;
}

export function eachSetting<T>(valueOf: (setting: Setting) => T): Record<Setting, T> {
  return Object.fromEntries(SETTINGS.map((setting) => [setting, valueOf(setting)])) as Record<Setting, T>;
}

export const DEFAULT_RULES: Rules = {
  luckPercent: 5,
  minAttackPercent: 20,
  ...(eachSetting((setting) => READINGS[setting].options[0]) as Settings),
};

export function withDefaults(chosen: Partial<Rules>): Rules {
  return { ...DEFAULT_RULES, ...chosen };
}

export function differingSettings(a: Rules, b: Rules): Setting[] {
  return SETTINGS.filter((setting) => a[setting] !== b[setting]);
}

/** Whether the two readings give the same figures, or the same rolls. */
export function agreeOn(affected: Affected, a: Rules, b: Rules): boolean {
  return differingSettings(a, b).every((setting) => READINGS[setting].affects !== affected);
}

/** One reading for each distinct set of figures, or of rolls. */
export function distinctIn(affected: Affected, readings: readonly Rules[]): Rules[] {
  return readings.filter((rules) => readings.find((other) => agreeOn(affected, rules, other)) === rules);
}

/** The rules that a result must hold under. */
export function readingsOf(rules: Rules, allReadings: boolean): Rules[] {
  return allReadings ? everyReading(rules) : [rules];
}

/** Every combination of the settings, the nearest to the given rules first. */
export function everyReading(rules: Rules): Rules[] {
  const distance = (other: Rules): number => differingSettings(rules, other).length;
  return SETTINGS.reduce(
    (combinations, setting) =>
      combinations.flatMap((each) =>
        READINGS[setting].options.map((option) => ({ ...each, [setting]: option })),
      ),
    [rules],
  ).sort((a, b) => distance(a) - distance(b));
}
