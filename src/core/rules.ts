/**
 * The rules that nobody is sure of. Each has its readings, the default first. A setting affects the figures of the
 * `hero`, those of the `quest`, the `figures` of both, or only the `rolls` of luck that are then tried on them.
 */
export const READINGS = {
  luck: { options: ['each-stat', 'each-side'], affects: 'rolls' },
  targetedWeakening: { options: ['averaged', 'per-stat'], affects: 'quest' },
  share: { options: ['strength', 'count'], affects: 'hero' },
} as const;

export type Setting = keyof typeof READINGS;
type Settings = { [Each in Setting]: (typeof READINGS)[Each]['options'][number] };
type Affected = 'hero' | 'quest' | 'figures' | 'rolls';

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

const affecting = (...kinds: Affected[]): Setting[] =>
  SETTINGS.filter((setting) => kinds.includes(READINGS[setting].affects));

const SETTINGS_OF: Record<Affected, Setting[]> = {
  hero: affecting('hero', 'figures'),
  quest: affecting('quest', 'figures'),
  figures: affecting('hero', 'quest', 'figures'),
  rolls: affecting('rolls'),
};

/** Whether the two readings give the same figures, or the same rolls. */
export function agreeOn(affected: Affected, a: Rules, b: Rules): boolean {
  return SETTINGS_OF[affected].every((setting) => a[setting] === b[setting]);
}

/** Works a value out once for all the readings that agree on what it depends on. */
export function perReading<T>(affected: Affected, workOut: (rules: Rules) => T): (rules: Rules) => T {
  const known: [Rules, T][] = [];
  return (rules) => {
    let found = known.find(([each]) => agreeOn(affected, each, rules));
    if (!found) known.push((found = [rules, workOut(rules)]));
    return found[1];
  };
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
