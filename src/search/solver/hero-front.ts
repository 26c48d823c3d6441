// The part of the hero that points make order-sensitive. All that follows it only multiplies.
import { addsPoints, type Phase } from '../../core/effect-types.ts';
import { add, addPoints, multiply } from '../../core/factors.ts';
import { eachStat, type Stats, STATS } from '../../core/plan.ts';
import type { Budget } from './budget.ts';
import { type Estimate, estimates } from './estimate.ts';
import { Gain } from './gain.ts';
import { join, type Label, labelOf, undominated } from './label.ts';
import type { Effect, Gear, Problem, Scroll, Slot } from './problem.ts';
import type { Field } from './scenario.ts';

const PHASES: readonly Phase[] = ['gold-points', 'gold-percent', 'mixed'];

interface HeroLabel extends Label {
  /** One pair for each reading. */
  stats: Stats<Estimate>[];
}

function neverLowers(effect: Effect): boolean {
  return STATS.every((stat) => effect[stat].value >= 0);
}

export function hasPoints(slot: Slot): boolean {
  return slot.some((gear) => gear?.effects.some(addsPoints));
}

/** The spells that points may follow. A percentage that lowers nothing is best after all points that lower nothing. */
export function earlyScrolls({ cast, stock }: Problem): Set<Scroll> {
  const isMixedPoints = ({ phase, effect }: Scroll): boolean => phase === 'mixed' && addsPoints(effect);
  const anyMixedPoints = [...cast, ...stock].some(isMixedPoints);
  const freePoints = stock.filter(isMixedPoints);
  const isEarly = (scroll: Scroll): boolean =>
    addsPoints(scroll.effect) || (anyMixedPoints && PHASES.includes(scroll.phase));
  const canWait = ({ phase, effect }: Scroll): boolean =>
    phase === 'mixed' &&
    !addsPoints(effect) &&
    (freePoints.length === 0 ||
      (neverLowers(effect) && freePoints.every((each) => neverLowers(each.effect))));
  return new Set([...cast.filter(isEarly), ...stock.filter((scroll) => isEarly(scroll) && !canWait(scroll))]);
}

export interface FrontOptions {
  early: ReadonlySet<Scroll>;
  /** The slots in which some item gives points. */
  slots: readonly Slot[];
  wear: (gear: Gear | null) => Label;
  /** Tries one order and one measure only, for a first answer. */
  isHasty: boolean;
  countsCasts: boolean;
  budget: Budget;
}

/** Every undominated way through the points: to U and O for a cost. */
export function heroFront(
  problem: Problem,
  field: Field,
  { early, slots, wear, isHasty, countsCasts, budget }: FrontOptions,
): Label[] {
  const { readings } = problem;
  const none = Gain.none(readings.length);
  const merit = ({ stats, gain }: HeroLabel): number =>
    stats[0]!.attack.value * stats[0]!.defence.value * Math.exp(gain.logs[0]!);
  const covers = (a: HeroLabel, b: HeroLabel): boolean => {
    if (countsCasts && a.casts > b.casts) return false;
    if (isHasty) return merit(a) >= merit(b);
    const isAsStrong = (ours: Stats<Estimate>, reading: number): boolean =>
      estimates.compare(ours.attack, b.stats[reading]!.attack) >= 0 &&
      estimates.compare(ours.defence, b.stats[reading]!.defence) >= 0;
    return a.stats.every(isAsStrong) && a.gain.covers(b.gain);
  };
  const prune = (labels: HeroLabel[]): HeroLabel[] => undominated(labels, covers, merit, budget);
  const addUp = (label: HeroLabel, effects: readonly Effect[]): Stats<Estimate>[] =>
    label.stats.map((stats) => effects.filter(addsPoints).reduce<Stats<Estimate>>(add, stats));

  const factors = new Map<Effect, Stats<Estimate>[]>();
  function applied({ stats }: HeroLabel, effect: Effect): Stats<Estimate>[] {
    if (addsPoints(effect)) return stats.map((each) => addPoints(estimates, each, effect));
    if (!factors.has(effect))
      factors.set(
        effect,
        readings.map((rules) => field.factors(effect, rules)),
      );
    return stats.map((each, reading) => multiply(each, factors.get(effect)![reading]!));
  }

  /** States are keyed by the copies not yet cast or given up, so equal ones merge. */
  function arrange(start: HeroLabel[], scrolls: Scroll[]): HeroLabel[] {
    const all = scrolls.flatMap((scroll) =>
      Array.from({ length: scroll.most }, (_, copy) => ({ scroll, isNeeded: copy < scroll.least })),
    );
    all.sort((a, b) => Number(addsPoints(b.scroll.effect)) - Number(addsPoints(a.scroll.effect)));
    let states = new Map([['', { left: all.map((_, index) => index), labels: start }]]);
    for (let step = 0; step < all.length; step++) {
      const next: typeof states = new Map();
      let live = 0;
      for (const { left, labels } of states.values()) {
        const effects = left.map((index) => all[index]!.scroll.effect);
        const commutes =
          isHasty ||
          !effects.some(addsPoints) ||
          effects.every((effect) => addsPoints(effect) && neverLowers(effect));
        for (const [place, index] of (commutes ? left.slice(0, 1) : left).entries()) {
          const { scroll, isNeeded } = all[index]!;
          if (place > 0 && all[left[place - 1]!]!.scroll === scroll) continue;
          const rest = left.toSpliced(place, 1);
          const state = next.get(rest.join()) ?? { left: rest, labels: [] };
          next.set(rest.join(), state);
          const cast = labelOf(none, { scroll });
          if (!isNeeded) for (const label of labels) state.labels.push(label);
          for (const label of labels)
            state.labels.push({ ...join(label, cast), stats: applied(label, scroll.effect) });
          budget.check((live += 2 * labels.length));
        }
      }
      for (const state of next.values()) state.labels = prune(state.labels);
      states = next;
    }
    return states.get('')!.labels;
  }

  const base = eachStat((stat) => estimates.of(problem.fight.hero[stat]!));
  const nothing = eachStat(() => estimates.zero);
  const bare = { ...labelOf(none), stats: readings.map(() => base) };
  let front: HeroLabel[] = [{ ...bare, stats: addUp(bare, problem.innate) }];
  for (const slot of slots) {
    budget.check(front.length * slot.length);
    front = prune(
      slot.flatMap((gear) => {
        const worn = wear(gear);
        return front.map((label) => ({ ...join(label, worn), stats: addUp(label, gear?.effects ?? []) }));
      }),
    );
  }
  front = front.map((label) => ({
    ...label,
    stats: label.stats.map((stats) => addPoints(estimates, stats, nothing)),
  }));

  for (const phase of PHASES) {
    const isDue = (scroll: Scroll): boolean => scroll.phase === phase && early.has(scroll);
    for (const { effect } of problem.cast.filter(isDue))
      front = front.map((label) => ({ ...label, stats: applied(label, effect) }));
    front = arrange(front, problem.stock.filter(isDue));
  }
  return front.map(({ stats, ...label }) => ({ ...label, gain: label.gain.times(Gain.of('hero', stats)) }));
}
