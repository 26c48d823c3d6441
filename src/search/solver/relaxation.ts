// The most hopeful scene for a whole selection, whatever its order: it bounds all its sets of survivors at once.
import { ruleOf } from '../../core/effect-types.ts';
import { heroFactors, questFactors } from '../../core/factors.ts';
import type { Horde, Presence } from '../../core/horde.ts';
import { STATS } from '../../core/plan.ts';
import { type Estimate, estimates } from './estimate.ts';
import { type Effect, gearIn, type Problem, removes } from './problem.ts';
import { type Field, type Placements, type Scene, withMoment, withPlacement } from './scenario.ts';
import type { Selection } from './selection.ts';
import type { Outset } from './removal-orders.ts';

const COUNT_TOLERANCE = 1e-12;
const MOST_KILLS_TOLD_APART = 10;

function uniformPresence(part: Estimate): Presence<Estimate> {
  const portion = { part, whole: estimates.one };
  return { attack: portion, defence: portion, count: portion };
}

/** Rounding down spares less than one monster a removal, so each count ends near its unrounded value. */
function countRange(
  horde: Horde<Estimate>,
  certain: readonly Effect[],
  possible: readonly Effect[],
): [number[], number[]] {
  const [low, high] = [[...horde.counts], [...horde.counts]];
  const spared = horde.counts.map(() => 0);
  for (const [order, effect] of [...certain, ...possible].entries()) {
    const remains = 1 - effect.percent.value / 100;
    const isTotal = remains < COUNT_TOLERANCE && estimates.compare(effect.percent, estimates.of(100)) === 0;
    for (const group of horde.matching(effect)) {
      low[group] = low[group]! * Math.max(remains - COUNT_TOLERANCE, 0);
      if (order >= certain.length) continue;
      high[group] = high[group]! * (remains + COUNT_TOLERANCE);
      spared[group] = isTotal ? -Infinity : spared[group]! + 1;
    }
  }
  return [
    low.map(Math.ceil),
    high.map((count, group) =>
      Math.min(horde.counts[group]!, Math.max(0, Math.floor(count + spared[group]!))),
    ),
  ];
}

function hopefulField(
  horde: Horde<Estimate>,
  certain: readonly Effect[],
  possible: readonly Effect[],
): Field {
  const [low, high] = countRange(horde, certain, possible);
  const [fewest, most] = [horde.withCounts(low), horde.withCounts(high)];
  // A total that may or may not be 0 changes how a share is taken, so then any share is possible.
  const mayVanish =
    (fewest.isEmpty && !most.isEmpty) ||
    STATS.some((stat) => fewest.totals[stat].isZero() && !most.totals[stat].isZero());

  const presenceFor = (effect: Effect, wantsMuch: boolean): Presence<Estimate> => {
    if (mayVanish) return uniformPresence(wantsMuch ? estimates.one : estimates.zero);
    const counts = [...(wantsMuch ? low : high)];
    for (const group of horde.matching(effect)) counts[group] = (wantsMuch ? high : low)[group]!;
    return horde.withCounts(counts).presence(effect);
  };

  return {
    totals: fewest.totals,
    isDeserted: fewest.isEmpty,
    factors(effect, rules) {
      const isHero = ruleOf(effect).side === 'hero';
      if (!effect.target) return (isHero ? heroFactors : questFactors)(estimates, effect, null, rules);
      const [helpsAttack, helpsDefence] = STATS.map((stat) =>
        isHero ? effect[stat].value >= 0 : effect[stat].value <= 0,
      );
      const forAttack = presenceFor(effect, helpsAttack!);
      const forDefence = helpsDefence === helpsAttack ? forAttack : presenceFor(effect, helpsDefence!);
      if (!isHero)
        return questFactors(estimates, effect, { ...forAttack, defence: forDefence.defence }, rules);
      const factors = heroFactors(estimates, effect, forAttack, rules);
      return forDefence === forAttack
        ? factors
        : { ...factors, defence: heroFactors(estimates, effect, forDefence, rules).defence };
    },
  };
}

export function createHopes(problem: Problem, outset: Outset): (selection: Selection) => Scene {
  const known = new Map<string, Placements>();
  const positions = new Map(problem.stock.map(({ effect }, position) => [effect, position]));

  /** A weakening may follow any subset of the kills on cast. */
  function placementsAfter(kills: Effect[]): Placements {
    if (kills.length === 0 || outset.placements.size === 0) return outset.placements;
    if (kills.length > MOST_KILLS_TOLD_APART)
      return withMoment(outset.placements, hopefulField(outset.horde, [], kills), 0, problem.readings);
    const key = kills.map((kill) => positions.get(kill)).join();
    let placements = known.get(key);
    if (!placements) {
      const own = withMoment(outset.placements, hopefulField(outset.horde, kills, []), 0, problem.readings);
      const fewer = kills.map((_, index) => placementsAfter(kills.toSpliced(index, 1)));
      placements = new Map(
        [...own].map(([scroll, best]) => [
          scroll,
          fewer.flatMap((each) => each.get(scroll)!).reduce(withPlacement, best),
        ]),
      );
      if (known.size > 20_000) known.clear();
      known.set(key, placements);
    }
    return placements;
  }

  const settled = [
    ...problem.cast.filter(({ phase }) => phase !== 'casting').map(({ effect }) => effect),
    ...problem.innate,
  ].filter(removes);

  return ({ scrolls, slots }) => {
    const copies = (effect: Effect, length: number): Effect[] => Array.from({ length }, () => effect);
    const worn = (isCertain: boolean): Effect[] =>
      gearIn(slots.filter((slot) => (slot.length === 1) === isCertain)).flatMap(({ effects }) =>
        effects.filter(removes),
      );
    const certain = [
      ...settled,
      ...worn(true),
      ...scrolls.flatMap(({ scroll, least }) => copies(scroll.effect, least)),
    ];
    const possible = [
      ...worn(false),
      ...scrolls.flatMap(({ scroll, least, most }) => copies(scroll.effect, most - least)),
    ];
    const onCast = scrolls
      .filter(({ scroll }) => scroll.phase === 'casting')
      .flatMap(({ scroll, most }) => copies(scroll.effect, most));
    return {
      field: hopefulField(outset.horde, certain, possible),
      fixedGain: outset.fixedGain,
      placements: placementsAfter(onCast),
    };
  };
}
