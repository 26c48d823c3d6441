import { type Fight, underReadings } from '../../core/fight.ts';
import { compareRatios, type Judgement, type Score } from '../../core/judgement.ts';
import { countRolls } from '../../core/luck.ts';
import type { Rules } from '../../core/rules.ts';
import { logOf } from './estimate.ts';
import {
  copiesOf,
  type Gear,
  gearIn,
  removes,
  type Scroll,
  type SearchProblem,
  type Slot,
} from './problem.ts';

/** A whole loadout, judged by the core. Under several readings, its score is the worst of each figure. */
export interface Candidate extends Score {
  /** The winning rolls, scaled to a roll for each of the four stats, so that luck rules can be compared. */
  winningRolls: number;
  /** The further rolls that would win if only the ratio counted. */
  forfeitedRolls: number;
  logRatio: number;
  cost: bigint;
  /** The spells that follow those cast already. */
  scrolls: Scroll[];
  /** The reserve is in it, as an advisor. */
  fight: Fight;
}

export function allRolls(rules: Rules): number {
  return countRolls({ ...rules, luck: 'each-stat' });
}

export function judgeCandidate(problem: SearchProblem, scrolls: Scroll[], chosen: Gear[]): Candidate {
  const gear = chosen.toSorted((a, b) => a.position - b.position);
  const all = [...problem.cast, ...scrolls];
  const loadout = { spells: all.map(({ spell }) => spell), items: gear.map(({ item }) => item) };
  const fight = { ...problem.fight, ...loadout };
  const outcomes = problem.judgedUnder.map(underReadings(fight)());
  const scaled = (wins: number, { rolls }: Judgement): number =>
    wins * (allRolls(problem.fight.rules) / rolls);
  const winsOf = (each: Judgement): number => scaled(each.winningRolls, each);
  const winsByRatio = (each: Judgement): number =>
    scaled(each.ratio ? each.winningRolls + each.rollsLostToAttackRule : each.rolls, each);
  const winningRolls = Math.min(...outcomes.map(winsOf));
  const ratio = outcomes.map((outcome) => outcome.ratio).sort(compareRatios)[0] ?? null;
  return {
    cost: all.reduce((sum, { cost }) => sum + cost, 0n),
    scrolls,
    fight,
    winningRolls,
    forfeitedRolls: Math.min(...outcomes.map(winsByRatio)) - winningRolls,
    ratio,
    logRatio: ratio ? logOf(ratio) : Infinity,
  };
}

/** The candidate with only what must be cast and worn, besides the given removing spells. */
export function minimalCandidate(
  problem: SearchProblem,
  removing?: Scroll[],
  slots: readonly Slot[] = problem.slots,
): Candidate {
  const needed = problem.stock
    .filter(({ effect }) => !removing || !removes(effect))
    .flatMap((scroll) => copiesOf(scroll, scroll.least));
  return judgeCandidate(
    problem,
    [...(removing ?? []), ...needed],
    gearIn(slots.filter((slot) => slot.length === 1)),
  );
}
