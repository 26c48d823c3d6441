import { countRolls, countWinningRolls, type LuckTest } from './luck.ts';
import { exact, type Exact } from './numbers.ts';
import type { Rules, Stats } from './plan.ts';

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

function luckTest(ours: Exact, theirs: Exact, tieWins: boolean): LuckTest {
  const quotient = ours.div(theirs).toNumber();
  return (hero, quest) => {
    const lead = (quotient * hero) / quest - 1;
    if (Math.abs(lead) > TOO_CLOSE_FOR_DOUBLES) return lead > 0;
    const order = exact.compare(ours.times(hero), theirs.times(quest));
    return order > 0 || (tieWins && order === 0);
  };
}

export function judge(
  hero: Stats<Exact>,
  quest: Stats<Exact>,
  noMonsterLeft: boolean,
  rules: Rules,
): Judgement {
  const always: LuckTest = () => true;
  const [ours, theirs] = [strengthOf(hero), strengthOf(quest)];
  const isStronger = noMonsterLeft ? always : luckTest(ours, theirs, false);
  const hasAttack = luckTest(hero.attack.times(100), quest.defence.times(rules.minAttackPercent), true);
  const rolls = countRolls(rules);
  const winningRolls = countWinningRolls(rules, isStronger, hasAttack);
  return {
    ratio: theirs.isZero() ? null : ours.div(theirs),
    winsWithoutLuck: isStronger(1, 1) && hasAttack(1, 1),
    winningRolls,
    rolls,
    rollsLostToAttackRule: countWinningRolls(rules, isStronger, always) - winningRolls,
    verdict: winningRolls === rolls ? 'sure-win' : winningRolls === 0 ? 'sure-loss' : 'gamble',
  };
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
