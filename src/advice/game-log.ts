// Holds the planner's figures against those in the game's own log.
import { hasBlanks } from '../core/blanks.ts';
import { type Fight, fightOf, resolveFight } from '../core/fight.ts';
import { exact, factorOf, plain } from '../core/numbers.ts';
import {
  type DiaryLine,
  eachStat,
  type Plan,
  type Side,
  type Sides,
  SIDES,
  type Stat,
  STATS,
  type Stats,
} from '../core/plan.ts';
import { everyReading, type Rules, withDefaults } from '../core/rules.ts';
import type { Safety } from '../core/safety.ts';

// The log shows whole numbers, rounded in a way that is not known.
const LOG_ROUNDING = 1;
const NOISE = 1e-12;

export type LoggedFight = DiaryLine & Required<Pick<DiaryLine, 'plan' | 'totals' | 'luck'>>;

/** Whether the line has all that the planner needs to check itself against the game. */
export function isLogged(line: DiaryLine): line is LoggedFight {
  return Boolean(line.plan && line.totals && line.luck);
}

export function figuresForRoll(fight: Fight, luck: Sides): Sides {
  const outcome = resolveFight(fight);
  const rolled = (side: Side): Stats =>
    eachStat((stat) => plain(outcome[side].stats[stat].times(factorOf(exact, exact.of(luck[side][stat])))));
  return { hero: rolled('hero'), quest: rolled('quest') };
}

/** As a part of the log's figure. A gap that rounding explains is none. */
function gapBetween(ours: number, logged: number): number {
  return Math.abs(ours - logged) < LOG_ROUNDING ? 0 : (ours - logged) / Math.max(logged, 1);
}

/** A figure of a log that is not the planner's. A `change` of −0.1 means that the log has a tenth less. */
export interface LogGap {
  side: Side;
  stat: Stat;
  change: number;
}

export function changeFrom(ours: number, logged: number): number {
  return gapBetween(ours, logged) === 0 ? 0 : logged / Math.max(ours, 1) - 1;
}

const isWorse = ({ side, change }: LogGap): boolean => change < 0 === (side === 'hero');

/** Null for a line with no log to compare. One without its luck shows only what even the worst luck does not explain. */
export function gapsIn({ plan, totals, luck }: DiaryLine, rules: Plan['rules']): LogGap[] | null {
  const fight = plan && { ...fightOf(plan, plan.variants[0]!), rules: withDefaults(rules) };
  if (!fight || !totals || hasBlanks(fight)) return null;
  const { luckPercent } = fight.rules;
  const ours = figuresForRoll(
    fight,
    luck ?? { hero: eachStat(() => -luckPercent), quest: eachStat(() => luckPercent) },
  );
  return SIDES.flatMap((side) =>
    STATS.map((stat) => ({ side, stat, change: changeFrom(ours[side][stat], totals[side][stat]) })),
  ).filter((gap) => gap.change !== 0 && (luck !== undefined || isWorse(gap)));
}

/** A log that was worse than the planner's figures. */
export interface BadLog {
  line: DiaryLine;
  figures: LogGap[];
  /** The least reserve, in whole tenths of a percent, that covers them all. */
  reserve: number;
}

/** The last log, if the plan's reserve does not cover it. */
export function badLogIn({
  diary,
  rules,
  reserve,
}: Pick<Plan, 'diary' | 'rules'> & Pick<Safety, 'reserve'>): BadLog | null {
  const line = diary?.findLast(({ plan, totals }) => plan && totals);
  if (!line || line.checked) return null;
  const figures = gapsIn(line, rules)?.filter(isWorse) ?? [];
  const factors = (side: Side): number[] => [
    1,
    ...figures.flatMap((each) => (each.side === side ? 1 + each.change : [])),
  ];
  const needed =
    Math.ceil(1000 * (1 - Math.min(...factors('hero')) / Math.max(...factors('quest'))) - 1e-6) / 10;
  return needed > reserve ? { line, figures, reserve: needed } : null;
}

/** The mean gap of a logged fight's four figures under the given rules. Null if it has blanks. */
function misfitOf({ plan, totals, luck }: LoggedFight, rules: Rules): number | null {
  const fight = { ...fightOf(plan, plan.variants[0]!), rules };
  if (hasBlanks(fight)) return null;
  const ours = figuresForRoll(fight, luck);
  return (
    SIDES.flatMap((side) =>
      STATS.map((stat) => Math.abs(gapBetween(ours[side][stat], totals[side][stat]))),
    ).reduce((sum, gap) => sum + gap) / 4
  );
}

export interface Fit {
  /** Of the readings that fit best, the nearest to the current one. */
  best: Rules;
  bestMisfit: number;
  currentMisfit: number;
}

export function fitOf({ fights, rules }: { fights: readonly LoggedFight[]; rules: Rules }): Fit {
  // One pair of unequal rolls rules out one roll a side. Equal pairs throughout speak for it, unless no luck was entered.
  const pairs = fights.flatMap(({ luck }) => SIDES.map((side) => luck[side]));
  const isAnyUnequal = pairs.some(({ attack, defence }) => attack !== defence);
  const luck = isAnyUnequal
    ? 'each-stat'
    : pairs.some(({ attack }) => attack !== 0)
      ? 'each-side'
      : rules.luck;
  const meanMisfit = (reading: Rules): number => {
    const known = fights.map((fight) => misfitOf(fight, reading)).filter((misfit) => misfit !== null);
    return known.reduce((sum, misfit) => sum + misfit, 0) / (known.length || 1);
  };
  const best = everyReading(rules)
    .filter((reading) => reading.luck === luck)
    .map((reading) => ({ reading, misfit: meanMisfit(reading) }))
    .reduce((leader, next) => (next.misfit < leader.misfit - NOISE ? next : leader));
  return {
    best: best.reading,
    bestMisfit: best.misfit,
    currentMisfit: meanMisfit(rules),
  };
}
