import { countRolls, countWinningRolls } from './luck.ts';
import { exact, type Exact } from './numbers.ts';
import type { Stats } from './plan.ts';
import type { Rules } from './rules.ts';

export type Verdict = 'sure-win' | 'gamble' | 'sure-loss';

export interface Judgement {
  ratio: Exact | null;
  winsWithoutLuck: boolean;
  winningRolls: number;
  rolls: number;
  /** Rolls on which the hero is the stronger, and loses for want of attack. */
  rollsLostToAttackRule: number;
  verdict: Verdict;
}

const TOO_CLOSE_FOR_DOUBLES = 1e-12;

export function strengthOf(stats: Stats<Exact>): Exact {
  return stats.attack.times(stats.defence);
}

/** Positive where the hero's side of a test is the greater, once luck has scaled both. */
type Lead = (hero: number, quest: number) => number;

const ALWAYS: Lead = () => 1;

/** The win test: the hero must be the stronger, and have at least the least attack. */
function countWins(rules: Rules, strength: Lead, attack: Lead): number {
  return countWinningRolls(
    rules,
    (hero, quest) => strength(hero, quest) > 0,
    (hero, quest) => attack(hero, quest) >= 0,
  );
}

function leadOf(ours: Exact, theirs: Exact, ratio = ours.div(theirs)): Lead {
  const quotient = ratio.toNumber();
  return (hero, quest) => {
    const lead = (quotient * hero) / quest - 1;
    return Math.abs(lead) > TOO_CLOSE_FOR_DOUBLES
      ? lead
      : exact.compare(ours.times(hero), theirs.times(quest));
  };
}

/** The result judges the two sides under any rule of luck. */
export function judgeOf(
  hero: Stats<Exact>,
  quest: Stats<Exact>,
  noMonsterLeft: boolean,
  { minAttackPercent }: Rules,
): (rules: Rules) => Judgement {
  const [ours, theirs] = [strengthOf(hero), strengthOf(quest)];
  const ratio = ours.div(theirs);
  const strength = noMonsterLeft ? ALWAYS : leadOf(ours, theirs, ratio);
  const attack = leadOf(hero.attack.times(100), quest.defence.times(minAttackPercent));
  return (rules) => {
    const [rolls, winningRolls] = [countRolls(rules), countWins(rules, strength, attack)];
    return {
      ratio: theirs.isZero() ? null : ratio,
      winsWithoutLuck: countWins({ ...rules, luckPercent: 0 }, strength, attack) > 0,
      winningRolls,
      rolls,
      rollsLostToAttackRule: countWins(rules, strength, ALWAYS) - winningRolls,
      verdict: winningRolls === rolls ? 'sure-win' : winningRolls === 0 ? 'sure-loss' : 'gamble',
    };
  };
}

/** The same test in doubles, for bounds. `ratio` is U×O / u×o, and `reach` is U / o. */
export function rollsWonAt(ratio: number, reach: number, rules: Rules): number {
  return countWins(
    rules,
    (hero, quest) => ratio * hero - quest,
    (hero, quest) => 100 * reach * hero - rules.minAttackPercent * quest,
  );
}

export type Score = Pick<Judgement, 'winningRolls' | 'ratio'>;

/** No ratio counts as the highest. */
export function compareRatios(a: Exact | null, b: Exact | null): number {
  return a && b ? exact.compare(a, b) : Number(!a) - Number(!b);
}

/** Positive when `a` is the better. */
export function compareScores(a: Score, b: Score): number {
  return a.winningRolls - b.winningRolls || compareRatios(a.ratio, b.ratio);
}

/** The fewest winning rolls that reach a chance given in percent. */
export function rollsNeeded(chance: number, rolls: number): number {
  return exact.of(chance).times(rolls).div(100).ceil().toNumber();
}

/** A fight that has no odds reaches no chance. */
export function reachesChance(odds: { winningRolls: number; rolls: number } | null, chance: number): boolean {
  return odds !== null && odds.winningRolls >= rollsNeeded(chance, odds.rolls);
}
