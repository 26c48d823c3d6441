import { type Odds, oddsOf } from '../core/evaluate.ts';
import type { Fight } from '../core/fight.ts';
import { differingSettings, everyReading, type Rules, type Setting } from '../core/rules.ts';

export interface Reading {
  rules: Rules;
  /** The settings in which it differs from the plan's. */
  changed: Setting[];
  odds: Odds;
}

export interface Trust {
  /** All eight, the plan's own first. */
  readings: Reading[];
  /** The one with the lowest chance and, among those, the fewest changed settings. */
  worst: Reading;
}

export function trustOf(fight: Fight): Trust {
  const readings = everyReading(fight.rules).map((rules) => ({
    rules,
    changed: differingSettings(fight.rules, rules),
    odds: oddsOf({ ...fight, rules }),
  }));
  const chanceOf = ({ odds }: Reading): number => odds.winningRolls / odds.rolls;
  return {
    readings,
    worst: readings.reduce((worst, next) => (chanceOf(next) < chanceOf(worst) ? next : worst)),
  };
}
