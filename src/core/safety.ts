// How sure a win must be before the planner counts on it.
import { compareOdds, type Odds, oddsOf } from './evaluate.ts';
import type { Fight } from './fight.ts';
import { reachesChance } from './judgement.ts';
import { SURE_WIN } from './plan.ts';
import { readingsOf } from './rules.ts';

export interface Safety {
  /** The least chance to win, in percent: above 0, at most 100. */
  chance: number;
  /** The chance must hold however the unsure rules are read. */
  allReadings: boolean;
}

/** A sure win under the plan's own reading of the rules. */
export const SURE_AS_READ: Safety = { chance: SURE_WIN, allReadings: false };

export function safetyOf({ chance = SURE_WIN, allReadings = false }: Partial<Safety>): Safety {
  return { chance, allReadings };
}

/** The odds that the asked chance is held against. */
export function assuredOdds(fight: Fight, { allReadings }: Safety): Odds {
  return readingsOf(fight.rules, allReadings)
    .map((rules) => oddsOf({ ...fight, rules }))
    .reduce((worst, next) => (compareOdds(next, worst) < 0 ? next : worst));
}

export function isSafe(fight: Fight, safety: Safety): boolean {
  return reachesChance(assuredOdds(fight, safety), safety.chance);
}
