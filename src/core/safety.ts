// How sure a win must be before the planner counts on it.
import { compareChances, compareOdds, type Odds, plainOdds, type Rolls } from './evaluate.ts';
import { type Fight, underReadings } from './fight.ts';
import { type Judgement, reachesChance } from './judgement.ts';
import type { Exact } from './numbers.ts';
import { compact, type Effect, type Stats, SURE_WIN } from './plan.ts';
import { readingsOf } from './rules.ts';

export interface Safety {
  /** The least chance to win, in percent: above 0, at most 100. */
  chance: number;
  /** The chance must hold however the unsure rules are read. */
  allReadings: boolean;
  /** The chance must hold with the hero's final attack and defence each this many percent lower. */
  reserve: number;
}

export const MAX_RESERVE = 50;

/** The reserve of 2 is our assumption. The game's guide only says not to rely on precision. */
export const DEFAULT_SAFETY: Safety = { chance: SURE_WIN, allReadings: true, reserve: 2 };

/** A sure win under the plan's own reading of the rules, with nothing to spare. */
export const SURE_AS_READ: Safety = { chance: SURE_WIN, allReadings: false, reserve: 0 };

export const SAFETY_KEYS = Object.keys(DEFAULT_SAFETY) as (keyof Safety)[];

/** The parts of the safety that are given. */
export function givenSafety({ chance, allReadings, reserve }: Partial<Safety>): Partial<Safety> {
  return compact({ chance, allReadings, reserve });
}

export function safetyOf(given: Partial<Safety>): Safety {
  return { ...DEFAULT_SAFETY, ...givenSafety(given) };
}

/** For the searches, which know only effects: the reserve is one more passive percentage on the hero. */
export function withReserve(fight: Fight, reserve: number): Fight {
  const effects: Effect[] = [{ type: 'hero-percent', attack: -reserve, defence: -reserve }];
  return reserve === 0
    ? fight
    : { ...fight, advisors: [...fight.advisors, { id: '', name: '', active: true, effects }] };
}

/** The chance is that of the worst reading that is asked for, and the ratio that of the plan's own. */
export interface SafeOdds extends Odds {
  /** The rolls that are still won with the reserve taken off the hero. The asked chance is held against these. */
  withReserve: Rolls;
}

function worstOf(judgements: readonly Judgement[]): Judgement {
  return judgements.reduce((worst, next) => (compareChances(next, worst) < 0 ? next : worst));
}

export function safeOddsOf(fight: Fight, { allReadings, reserve }: Safety): SafeOdds {
  const [judgeAt, readings] = [underReadings(fight), readingsOf(fight.rules, allReadings)];
  const all = readings.map(judgeAt());
  const { winningRolls, rolls } = worstOf(reserve > 0 ? readings.map(judgeAt(reserve)) : all);
  return { ...plainOdds({ ...worstOf(all), ratio: all[0]!.ratio }), withReserve: { winningRolls, rolls } };
}

/** Positive when `a` is the better. */
export function compareSafeOdds(a: SafeOdds, b: SafeOdds): number {
  return compareChances(a.withReserve, b.withReserve) || compareOdds(a, b);
}

export function isSafe(odds: SafeOdds | null, { chance }: Safety): boolean {
  return reachesChance(odds && odds.withReserve, chance);
}

/** Whether the asked chance is reached, but not with the reserve. */
export function lacksReserve(odds: SafeOdds | null, safety: Safety): boolean {
  return reachesChance(odds, safety.chance) && !isSafe(odds, safety);
}

/** The result tells whether the fight reaches the chance at the given reserve, and from the given base of the hero. */
export function reaching(
  fight: Fight,
  { chance, allReadings }: Safety,
): (reserve: number, base?: Stats<Exact>) => boolean {
  const [judgeAt, readings] = [underReadings(fight), readingsOf(fight.rules, allReadings)];
  return (reserve, base) => {
    const judge = judgeAt(reserve, base);
    return readings.every((rules) => reachesChance(judge(rules), chance));
  };
}

/** The largest reserve, in whole tenths of a percent, at which the fight still reaches the chance. */
export function reserveIn(fight: Fight, safety: Safety): number {
  const reaches = reaching(fight, safety);
  let [holds, fails] = [0, 1000];
  while (fails - holds > 1) {
    const middle = (holds + fails) >> 1;
    if (reaches(middle / 10)) holds = middle;
    else fails = middle;
  }
  return holds / 10;
}
