// The relaxation is one scenario that is at least as favourable as any that a selection can lead to, in any order.
// A knapsack in it is therefore an upper bound on all of the selection's loadouts.
import { ruleOf } from '../../core/effect-types.ts';
import type { Horde, Presence } from '../../core/horde.ts';
import { eachStat, type Stats, STATS } from '../../core/plan.ts';
import { type Estimate, estimates } from './estimate.ts';
import { copiesOf, type EstimatedEffect, type FightModel, removes, type Scroll } from './problem.ts';
import {
  byTarget,
  factorsOf,
  type MonsterView,
  type Scenario,
  type InitialState,
  type Timings,
  withMoment,
  withTiming,
} from './scenario.ts';
import { removalsIn, type Selection } from './selection.ts';

// This slack covers the error of doubles, always on the safe side.
const SLACK = 1e-12;
const REMEMBERED_TIMINGS = 20_000;

type EstimatedHorde = Horde<Estimate>;

/** A lower bound on the monsters left in any order. Removals round down, so they kill no more than these fractions. */
function unrounded(
  horde: EstimatedHorde,
  counts: readonly number[],
  removals: readonly EstimatedEffect[],
): number[] {
  const left = [...counts];
  for (const effect of removals) {
    const remains = Math.max(1 - effect.percent.value / 100 - SLACK, 0);
    for (const group of horde.matching(effect)) left[group] = left[group]! * remains;
  }
  return left;
}

/** An upper bound on the monsters left. Rounding spares less than one a removal, and none where all are removed. */
function mostLeft(horde: EstimatedHorde, removals: readonly EstimatedEffect[]): number[] {
  const left = [...horde.counts];
  const spared = left.map(() => 0);
  for (const effect of removals) {
    const remains = 1 - effect.percent.value / 100;
    const isTotal = remains < SLACK && estimates.compare(effect.percent, estimates.of(100)) === 0;
    for (const group of horde.matching(effect)) {
      left[group] = left[group]! * (remains + SLACK);
      spared[group] = isTotal ? -Infinity : spared[group]! + 1;
    }
  }
  return left.map((count, group) =>
    Math.min(horde.counts[group]!, Math.max(0, Math.floor(count + spared[group]!))),
  );
}

/** A target's share is greatest when its own groups are at `inside`, their most, and the others at their least. */
function presenceAt(
  horde: EstimatedHorde,
  inside: readonly number[],
  outside: readonly number[],
): (effect: EstimatedEffect) => Presence<Estimate> {
  return byTarget(horde, (effect) => {
    const counts = [...outside];
    for (const group of horde.matching(effect)) counts[group] = inside[group]!;
    return horde.withCounts(counts).presence(effect);
  });
}

function wholePresence(part: Estimate): () => Presence<Estimate> {
  const portion = { part, whole: estimates.one };
  return () => ({ attack: portion, defence: portion, count: portion });
}

/** A removal takes its percentage of its target's share, so at most that of the greatest share. */
function removalFactors({ percent }: EstimatedEffect, greatest: Presence<Estimate>): Stats<Estimate> {
  return eachStat((stat) => {
    const { part, whole } = greatest[stat];
    const share = part.isZero() ? 0 : Math.min(1, part.value / whole.value) || 1;
    return estimates.of(Math.max(0, 1 - (share * percent.value) / 100 - SLACK));
  });
}

/**
 * The most favourable view of the monsters. Each targeted effect gets the share that suits it best. The totals are
 * those after the certain removals, and each possible one becomes a factor, so that the knapsack has to pay for it.
 */
function relaxedMonsters(
  horde: EstimatedHorde,
  certain: readonly EstimatedEffect[],
  possible: readonly EstimatedEffect[],
): MonsterView {
  const afterCertain = unrounded(horde, horde.counts, certain);
  const afterAll = unrounded(horde, afterCertain, possible);
  const [low, high] = [afterAll.map(Math.ceil), mostLeft(horde, certain)];
  const [fewest, most] = [horde.withCounts(low), horde.withCounts(high)];
  // A total that may or may not be 0 changes how a share is taken, so then any share is possible.
  const mayVanish =
    (fewest.isEmpty && !most.isEmpty) ||
    STATS.some((stat) => fewest.totals[stat].isZero() && !most.totals[stat].isZero());
  const greatest = mayVanish ? wholePresence(estimates.one) : presenceAt(horde, high, low);
  const least = mayVanish ? wholePresence(estimates.zero) : presenceAt(horde, low, high);
  const greatestUnrounded = presenceAt(horde, afterCertain, afterAll);

  return {
    totals: (possible.length > 0 ? horde.withCounts(afterCertain) : fewest).totals,
    mayBeEmpty: fewest.isEmpty,
    factors(effect, rules) {
      if (removes(effect)) return removalFactors(effect, greatestUnrounded(effect));
      if (!effect.target) return factorsOf(effect, null, rules);
      const isHero = ruleOf(effect).side === 'hero';
      const { attack, defence } = eachStat((stat) =>
        ((isHero ? effect[stat].value >= 0 : effect[stat].value <= 0) ? greatest : least)(effect),
      );
      if (attack === defence) return factorsOf(effect, attack, rules);
      if (!isHero) return factorsOf(effect, { ...attack, defence: defence.defence }, rules);
      return {
        attack: factorsOf(effect, attack, rules).attack,
        defence: factorsOf(effect, defence, rules).defence,
      };
    },
  };
}

/** A weakening may follow any subset of the kills on cast, so it gets the best moment of them all. */
function timingsFinder(model: FightModel, { horde, timings }: InitialState): (kills: Scroll[]) => Timings {
  const known = new Map<string, Timings>();
  const effectsOf = (kills: Scroll[]): EstimatedEffect[] => kills.map(({ effect }) => effect);

  function afterAnyOf(kills: Scroll[]): Timings {
    if (kills.length === 0 || timings.size === 0) return timings;
    const key = kills.map(({ position }) => position).join();
    if (known.size > REMEMBERED_TIMINGS) known.clear();
    const found =
      known.get(key) ??
      (kills.length > model.budget.thresholds.enumeratedKills ? together(kills) : apart(kills));
    known.set(key, found);
    return found;
  }

  const together = (kills: Scroll[]): Timings =>
    withMoment(timings, relaxedMonsters(horde, [], effectsOf(kills)), 0, model);

  function apart(kills: Scroll[]): Timings {
    model.budget.check();
    const afterAll = withMoment(timings, relaxedMonsters(horde, effectsOf(kills), []), 0, model);
    const afterFewer = kills.map((_, index) => afterAnyOf(kills.toSpliced(index, 1)));
    return new Map(
      Array.from(afterAll, ([scroll, best]) => [
        scroll,
        afterFewer.flatMap((each) => each.get(scroll)!).reduce(withTiming, best),
      ]),
    );
  }

  return afterAnyOf;
}

export function createRelaxation(model: FightModel, start: InitialState): (selection: Selection) => Scenario {
  const timingsAfter = timingsFinder(model, start);
  const later = model.cast.filter(({ phase }) => phase !== 'casting').map(({ effect }) => effect);
  const settled = [...later, ...model.innate].filter(removes);
  return (selection) => {
    const { certain, possible } = removalsIn(selection);
    const onCast = selection.scrolls.flatMap(({ scroll, most }) =>
      copiesOf(scroll, scroll.phase === 'casting' ? most : 0),
    );
    return {
      monsters: relaxedMonsters(start.horde, [...settled, ...certain], possible),
      timings: timingsAfter(onCast),
    };
  };
}
