import { type Odds, oddsOf } from '../core/evaluate.ts';
import type { Fight } from '../core/fight.ts';
import type { Rules } from '../core/plan.ts';
import { differingSettings, everyReading, type Setting } from '../core/rules.ts';

export interface Reading {
  rules: Rules;
  /** The settings in which it differs from the plan's. */
  changed: Setting[];
  odds: Odds;
}

export interface Trust {
  /** All eight, the plan's own first. */
  readings: Reading[];
  /** Those that change the verdict, each with no needless change of a setting. */
  upsets: Reading[];
  lowest: Odds;
  highest: Odds;
}

export function trustOf(fight: Fight): Trust {
  const readings = everyReading(fight.rules).map((rules) => ({
    rules,
    changed: differingSettings(fight.rules, rules),
    odds: oddsOf({ ...fight, rules }),
  }));
  const differing = readings.filter(({ odds }) => odds.verdict !== readings[0]!.odds.verdict);
  const isExplainedBy = (reading: Reading, simpler: Reading): boolean =>
    simpler !== reading &&
    simpler.odds.verdict === reading.odds.verdict &&
    simpler.changed.every((setting) => reading.changed.includes(setting));
  const byChance = readings
    .map(({ odds }) => odds)
    .sort((a, b) => a.winningRolls / a.rolls - b.winningRolls / b.rolls);
  return {
    readings,
    upsets: differing.filter((reading) => !differing.some((other) => isExplainedBy(reading, other))),
    lowest: byChance[0]!,
    highest: byChance.at(-1)!,
  };
}
