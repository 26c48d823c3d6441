// Early spells are those whose place among the points matters. Every other spell for the hero is a plain factor.
import { addsPoints, ruleOf } from '../../../core/effect-types.ts';
import { HERO_PHASES } from '../../../core/phases.ts';
import { eachStat, type Stats, STATS } from '../../../core/plan.ts';
import { add } from '../../../core/factors.ts';
import { type Estimate, estimates } from '../estimate.ts';
import type { EstimatedEffect, SearchProblem, Scroll } from '../problem.ts';
import type { Interval } from './curve.ts';

export interface EarlySpells {
  scrolls: ReadonlySet<Scroll>;
  /** Whether no early spell has a target, so that they act alike in every scenario. */
  isInvariant: boolean;
  /** The hero's stats with the points of abilities and advisors. */
  base: Stats<Estimate>;
  /** The range of each stat once the gear is on, and at any moment after that. It is null if a stat may fall to 0. */
  ranges: { withGear: Stats<Interval>; ever: Stats<Interval> } | null;
}

const placeOf = ({ phase }: Scroll): number => HERO_PHASES.findIndex((each) => each === phase);

export function pointsIn(
  effects: readonly EstimatedEffect[],
  start = eachStat(() => estimates.zero),
): Stats<Estimate> {
  return effects.filter(addsPoints).reduce<Stats<Estimate>>(add, start);
}

/** A percentage that raises a stat is best after points that raise it, and one that lowers it after those that lower it. */
function isBestAfter({ effect }: Scroll, points: Scroll): boolean {
  return STATS.every((stat) => Math.sign(effect[stat].value) * points.effect[stat].value >= 0);
}

function earlyScrolls({ cast, stock }: SearchProblem): Set<Scroll> {
  const [castPoints, freePoints] = [cast, stock].map((scrolls) =>
    scrolls.filter(({ effect }) => addsPoints(effect)),
  );
  const isEarly = (scroll: Scroll, isCast: boolean): boolean =>
    ruleOf(scroll.effect).side === 'hero' &&
    (addsPoints(scroll.effect) ||
      [...castPoints!, ...freePoints!].some(
        (points) => placeOf(points) > placeOf(scroll) || (isCast && points.phase === scroll.phase),
      ) ||
      freePoints!.some((points) => points.phase === scroll.phase && !isBestAfter(scroll, points)));
  return new Set([
    ...cast.filter((scroll) => isEarly(scroll, true)),
    ...stock.filter((scroll) => isEarly(scroll, false)),
  ]);
}

/** Widens a stat's interval by all that lowers it and all that raises it, each in its most extreme order. */
function widened({ low, high }: Interval, changes: readonly { points: number; percent: number }[]): Interval {
  const extreme = (side: (a: number, b: number) => number): [sum: number, factor: number] => [
    changes.reduce((sum, { points }) => sum + side(points, 0), 0),
    changes.reduce((product, { percent }) => product * (1 + side(percent, 0) / 100), 1),
  ];
  const [[lost, lowered], [gained, raised]] = [extreme(Math.min), extreme(Math.max)];
  return { low: low * lowered + lost, high: (high + gained) * raised };
}

// Doubles are not trusted to say that a stat stays above 0 when less than this fraction of it is left.
const LEAST_FRACTION_LEFT = 1e-3;

export function earlySpellsOf(problem: SearchProblem): EarlySpells {
  const scrolls = earlyScrolls(problem);
  const base = pointsIn(
    problem.innate,
    eachStat((stat) => estimates.of(problem.fight.hero[stat]!)),
  );
  const slots = problem.slots.map((slot) => slot.map((gear) => pointsIn(gear?.effects ?? [])));
  const withGear = eachStat((stat) => {
    const extreme = (side: (...values: number[]) => number): number =>
      slots.reduce((sum, slot) => sum + side(...slot.map((points) => points[stat].value)), base[stat].value);
    return { low: extreme(Math.min), high: extreme(Math.max) };
  });
  const ever = eachStat((stat) => {
    const changes = [...scrolls].flatMap(({ effect, most }) =>
      Array.from({ length: most }, () =>
        addsPoints(effect)
          ? { points: effect[stat].value, percent: 0 }
          : { points: 0, percent: effect[stat].value },
      ),
    );
    return widened(withGear[stat], changes);
  });
  const staysAboveZero = STATS.every(
    (stat) => ever[stat].low > LEAST_FRACTION_LEFT * withGear[stat].high && withGear[stat].high > 0,
  );
  return {
    scrolls,
    isInvariant: [...scrolls].every(({ effect }) => !effect.target),
    base,
    ranges: staysAboveZero ? { withGear, ever } : null,
  };
}
