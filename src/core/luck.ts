import type { Rules } from './rules.ts';

type Luck = Pick<Rules, 'luck' | 'luckPercent'>;

/** Whether a test passes when luck scales the hero's side of it by `hero` and the quest's by `quest`. */
export type LuckTest = (hero: number, quest: number) => boolean;

type Pair = readonly [hero: number, quest: number];
const pairsByLuck = new Map<number, Pair[]>();

/** Every pair of rolls, as whole percents, from the hero's worst to the hero's best. */
function rollPairs(luckPercent: number): Pair[] {
  let pairs = pairsByLuck.get(luckPercent);
  if (!pairs) {
    const rolls = Array.from({ length: 2 * luckPercent + 1 }, (_, index) => 100 - luckPercent + index);
    pairs = rolls.flatMap((hero) => rolls.map((quest): Pair => [hero, quest]));
    pairs.sort((a, b) => a[0] * b[1] - b[0] * a[1]);
    pairsByLuck.set(luckPercent, pairs);
  }
  return pairs;
}

export function countRolls({ luck, luckPercent }: Luck): number {
  return (2 * luckPercent + 1) ** (luck === 'each-stat' ? 4 : 2);
}

/**
 * With four rolls, the attack test sees one pair (U, o) and the strength test that pair times
 * another (O, u). Both lists are sorted, so one threshold walks down as the first pair improves.
 */
export function countWinningRolls(rules: Luck, isStronger: LuckTest, hasAttack: LuckTest): number {
  const [low, high] = [100 - rules.luckPercent, 100 + rules.luckPercent];
  if (!isStronger(high * high, low * low) || !hasAttack(high, low)) return 0;
  if (isStronger(low * low, high * high) && hasAttack(low, high)) return countRolls(rules);

  const pairs = rollPairs(rules.luckPercent);
  let wins = 0;
  let threshold = pairs.length;
  for (const [hero, quest] of pairs) {
    if (!hasAttack(hero, quest)) continue;
    if (rules.luck === 'each-side') {
      if (isStronger(hero * hero, quest * quest)) wins += 1;
      continue;
    }
    while (threshold > 0 && isStronger(hero * pairs[threshold - 1]![0], quest * pairs[threshold - 1]![1]))
      threshold -= 1;
    wins += pairs.length - threshold;
  }
  return wins;
}

/** The most that luck can multiply or divide the ratio by. */
export function luckSpread({ luckPercent }: Pick<Rules, 'luckPercent'>): number {
  return (100 + luckPercent) ** 2 / (100 - luckPercent) ** 2;
}
