import { addsPoints } from './effect-types.ts';
import type { Active } from './effects.ts';
import { add, addPoints, heroFactors, multiply, shareOf } from './factors.ts';
import type { Horde } from './horde.ts';
import { exact, type Exact } from './numbers.ts';
import { HERO_PHASES, inPhase } from './phases.ts';
import { eachStat, type Stats } from './plan.ts';
import type { Rules } from './rules.ts';
import { plainShare, plainStats, Trail } from './steps.ts';

const LATER_PHASES = HERO_PHASES.filter((phase) => phase !== 'passive-points');

export interface HeroSide {
  stats: Stats<Exact>;
  trail: Trail | null;
}

export function resolveHero(
  base: Stats<Exact>,
  effects: readonly Active<Exact>[],
  survivors: Horde<Exact>,
  rules: Rules,
  isRecorded: boolean,
): HeroSide {
  const trail = isRecorded ? new Trail(base) : null;
  let stats = base;

  // Passive points are summed first, so only their sum can push a stat to 0.
  let passivePoints = eachStat(() => exact.zero);
  for (const effect of inPhase(effects, 'passive-points')) {
    passivePoints = add(passivePoints, effect);
    stats = addPoints(exact, base, passivePoints);
    trail?.record('passive-points', effect, stats, { points: plainStats(effect) });
  }

  for (const phase of LATER_PHASES) {
    for (const effect of inPhase(effects, phase)) {
      if (addsPoints(effect)) {
        stats = addPoints(exact, stats, effect);
        trail?.record(phase, effect, stats, { points: plainStats(effect) });
        continue;
      }
      const presence = effect.target && survivors.presence(effect);
      const factor = heroFactors(exact, effect, presence, rules);
      stats = multiply(stats, factor);
      if (!trail) continue;
      const share = presence && plainShare(shareOf(presence, rules.share));
      trail.record(phase, effect, stats, {
        factor: plainStats(factor),
        ...(share !== null && { share: eachStat(() => share) }),
      });
    }
  }
  return { stats, trail };
}
