import { compareChances, type Odds, plainOdds } from '../core/evaluate.ts';
import { type Fight, underReadings } from '../core/fight.ts';
import { differingSettings, everyReading, type Rules, type Setting } from '../core/rules.ts';

export interface Reading {
  rules: Rules;
  /** The settings in which it differs from the plan's. */
  changed: Setting[];
  odds: Odds;
}

/** All of them, the lowest chance first and, among equals, the fewest changed settings first. */
export function readingsOfFight(fight: Fight): Reading[] {
  const judge = underReadings(fight)();
  return everyReading(fight.rules)
    .map((rules) => ({
      rules,
      changed: differingSettings(fight.rules, rules),
      odds: plainOdds(judge(rules)),
    }))
    .sort((a, b) => compareChances(a.odds, b.odds));
}
