import { type Fight, resolveFight } from '../../core/fight.ts';
import { compareRatios, type Judgement, type Score } from '../../core/judgement.ts';
import { countRolls, countWinningRolls } from '../../core/luck.ts';
import type { Rules } from '../../core/plan.ts';
import { logOf } from './estimate.ts';
import { LOG_TOLERANCE } from './gain.ts';
import type { Gear, Problem, Scroll } from './problem.ts';

/** Rolls are counted as with four rolls under either luck rule, so that readings can be compared. */
export interface Outlook {
  winningRolls: number;
  logRatio: number;
}

/** A whole plan, judged by the core. Under several readings, its score is the worst of each figure. */
export interface Candidate extends Outlook, Score {
  cost: bigint;
  scrolls: Scroll[];
  /** One for each reading that it was judged under. */
  fights: Fight[];
  /** Under the reading with the lowest chance. */
  judgement: Judgement;
}

export function allRolls(rules: Rules): number {
  return countRolls({ ...rules, luck: 'each-stat' });
}

/** `scrolls` are those that follow the spells cast already. */
export function judgeCandidate(problem: Problem, scrolls: Scroll[], chosen: Gear[]): Candidate {
  const gear = chosen.toSorted((a, b) => a.position - b.position);
  const all = [...problem.cast, ...scrolls];
  const loadout = { spells: all.map(({ spell }) => spell), items: gear.map(({ item }) => item) };
  const fights = problem.judgedUnder.map((rules) => ({ ...problem.fight, ...loadout, rules }));
  const outcomes = fights.map((fight) => resolveFight(fight));
  const scaledWins = ({ winningRolls, rolls }: Judgement): number =>
    winningRolls * (allRolls(problem.fight.rules) / rolls);
  const judgement = outcomes.reduce((worst, next) => (scaledWins(next) < scaledWins(worst) ? next : worst));
  const ratio = outcomes.map((outcome) => outcome.ratio).sort(compareRatios)[0] ?? null;
  return {
    cost: all.reduce((sum, { cost }) => sum + cost, 0n),
    scrolls,
    fights,
    judgement,
    winningRolls: scaledWins(judgement),
    ratio,
    logRatio: ratio ? logOf(ratio) : Infinity,
  };
}

/** The best that a gain with these logarithms can turn out to be. */
export function outlookOf({ readings, judgedUnder }: Problem, logs: readonly number[]): Outlook {
  const outlook = { winningRolls: Infinity, logRatio: Infinity };
  for (const rules of judgedUnder) {
    const reading = readings.findIndex(
      (each) => each.share === rules.share && each.targetedWeakening === rules.targetedWeakening,
    );
    const [logRatio, logReach] = [logs[2 * reading]! + LOG_TOLERANCE, logs[2 * reading + 1]! + LOG_TOLERANCE];
    const [ratio, reach] = [Math.exp(logRatio), Math.exp(logReach) * 100];
    const wins = countWinningRolls(
      rules,
      (hero, quest) => ratio * hero > quest,
      (hero, quest) => logReach > -Infinity && reach * hero >= quest * rules.minAttackPercent,
    );
    outlook.winningRolls = Math.min(outlook.winningRolls, wins * (allRolls(rules) / countRolls(rules)));
    outlook.logRatio = Math.min(outlook.logRatio, logRatio);
  }
  return outlook;
}

/** A logarithm of the ratio below which no gain wins that many rolls. It spares most counts of rolls. */
export function ratioFloor(problem: Problem, winningRolls: number): number {
  if (winningRolls <= 0) return -Infinity;
  // Luck moves the logarithm by less than 1 either way.
  let [tooLow, enough] = [-1, 1];
  while (enough - tooLow > 1e-4) {
    const middle = (tooLow + enough) / 2;
    const outlook = outlookOf(
      problem,
      problem.readings.flatMap(() => [middle, Infinity]),
    );
    if (outlook.winningRolls >= winningRolls) enough = middle;
    else tooLow = middle;
  }
  return tooLow;
}
