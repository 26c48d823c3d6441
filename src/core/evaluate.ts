import { againstQuest, baseOf, costOf, type Fight, resolveFight } from './fight.ts';
import { type Judgement, strengthOf, type Verdict } from './judgement.ts';
import { luckSpread } from './luck.ts';
import { type Exact, plain } from './numbers.ts';
import type { Side, Stats } from './plan.ts';
import type { GroupFate } from './quest.ts';
import { plainStats, type Step } from './steps.ts';

export interface Strength extends Stats {
  strength: number;
}

/** The answer for a fight with no blanks. */
export interface Answer {
  hero: Strength;
  quest: Strength;
  ratio: number | null;
  /** The ratio under the worst and the best luck. */
  band: [worst: number, best: number] | null;
  winsWithoutLuck: boolean;
  winningRolls: number;
  rolls: number;
  rollsLostToAttackRule: number;
  verdict: Verdict;
  cost: number;
  groups: GroupFate[];
  steps: Record<Side, Step[]>;
}

function withStrength(stats: Stats<Exact>): Strength {
  return { ...plainStats(stats), strength: plain(strengthOf(stats)) };
}

/** `against` may be kept from a fight that differs in the hero alone. */
export function answerOf(fight: Fight, against = againstQuest(fight, true)): Answer {
  const { hero, quest, ratio, ...judgement } = against(baseOf(fight));
  const spread = luckSpread(fight.rules);
  return {
    hero: withStrength(hero.stats),
    quest: withStrength(quest.stats),
    ratio: ratio && plain(ratio),
    band: ratio && [plain(ratio.div(spread)), plain(ratio.times(spread))],
    ...judgement,
    cost: plain(costOf(fight.spells)),
    groups: quest.fates,
    steps: { hero: hero.trail!.steps, quest: quest.trail!.steps },
  };
}

export type Odds = Pick<Answer, 'winningRolls' | 'rolls' | 'verdict' | 'ratio'>;

export function plainOdds({ winningRolls, rolls, verdict, ratio }: Judgement): Odds {
  return { winningRolls, rolls, verdict, ratio: ratio && plain(ratio) };
}

/** The verdict alone, with no steps recorded. */
export function oddsOf(fight: Fight): Odds {
  return plainOdds(resolveFight(fight));
}

export type Rolls = Pick<Odds, 'winningRolls' | 'rolls'>;

export function compareChances(a: Rolls, b: Rolls): number {
  return a.winningRolls * b.rolls - b.winningRolls * a.rolls;
}

/** Positive when `a` is the better. */
export function compareOdds(a: Odds, b: Odds): number {
  const [ours, theirs] = [a.ratio ?? Infinity, b.ratio ?? Infinity];
  return compareChances(a, b) || (ours === theirs ? 0 : ours - theirs);
}

/** 0.1 when the second ratio is a tenth higher. Null where they cannot be divided. */
export function relativeChange(from: Odds, to: Odds): number | null {
  return from.ratio && to.ratio !== null ? to.ratio / from.ratio - 1 : null;
}
