import { type Fight, resolveFight } from '../../core/fight.ts';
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

/** A whole plan, judged by the core. Under several readings, its score is the worst of each figure. */
export interface Candidate extends Score {
  /** Counted as with four rolls under either luck rule, so that readings can be compared. */
  winningRolls: number;
  /** How many more it would win if only the ratio counted. */
  forfeitedRolls: number;
  logRatio: number;
  cost: bigint;
  /** Those that follow the spells cast already. */
  scrolls: Scroll[];
  /** One for each reading that it was judged under. */
  fights: Fight[];
  /** Under the reading with the lowest chance. */
  judgement: Judgement;
}

export function allRolls(rules: Rules): number {
  return countRolls({ ...rules, luck: 'each-stat' });
}

export function judgeCandidate(problem: SearchProblem, scrolls: Scroll[], chosen: Gear[]): Candidate {
  const gear = chosen.toSorted((a, b) => a.position - b.position);
  const all = [...problem.cast, ...scrolls];
  const loadout = { spells: all.map(({ spell }) => spell), items: gear.map(({ item }) => item) };
  const fights = problem.judgedUnder.map((rules) => ({ ...problem.fight, ...loadout, rules }));
  const outcomes = fights.map((fight) => resolveFight(fight));
  const scaled = (wins: number, { rolls }: Judgement): number =>
    wins * (allRolls(problem.fight.rules) / rolls);
  const winsOf = (each: Judgement): number => scaled(each.winningRolls, each);
  const winsByRatio = (each: Judgement): number =>
    scaled(each.ratio ? each.winningRolls + each.rollsLostToAttackRule : each.rolls, each);
  const judgement = outcomes.reduce((worst, next) => (winsOf(next) < winsOf(worst) ? next : worst));
  const ratio = outcomes.map((outcome) => outcome.ratio).sort(compareRatios)[0] ?? null;
  return {
    cost: all.reduce((sum, { cost }) => sum + cost, 0n),
    scrolls,
    fights,
    judgement,
    winningRolls: winsOf(judgement),
    forfeitedRolls: Math.min(...outcomes.map(winsByRatio)) - winsOf(judgement),
    ratio,
    logRatio: ratio ? logOf(ratio) : Infinity,
  };
}

/** Only what must be cast and worn, around the given removing spells. */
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
