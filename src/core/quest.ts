import { type QuestPhase, ruleOf } from './effect-types.ts';
import type { Active } from './effects.ts';
import { multiply, questFactors } from './factors.ts';
import { Horde } from './horde.ts';
import { exact, type Exact, plain } from './numbers.ts';
import { inPhase, QUEST_PHASES } from './phases.ts';
import { eachStat, type Group, type Stats } from './plan.ts';
import type { Rules } from './rules.ts';
import { plainShare, plainStats, Trail } from './steps.ts';

export interface GroupFate {
  id: string;
  killed: number;
  fled: number;
  left: number;
}

export interface QuestSide {
  stats: Stats<Exact>;
  survivors: Horde<Exact>;
  fates: GroupFate[];
  trail: Trail | null;
}

export function resolveQuest(
  groups: readonly Group[],
  effects: readonly Active<Exact>[],
  rules: Rules,
  isRecorded: boolean,
): QuestSide {
  let horde = Horde.of(exact, groups);
  let factors = eachStat(() => exact.one);
  const trail = isRecorded ? new Trail(horde.totals) : null;
  const fates = groups.map(({ id }, index) => ({ id, killed: 0, fled: 0, left: horde.counts[index]! }));

  const weaken = (phase: QuestPhase, effect: Active<Exact>): void => {
    const presence = effect.target && horde.presence(effect);
    const factor = questFactors(exact, effect, presence, rules);
    factors = multiply(factors, factor);
    trail?.record(phase, effect, multiply(horde.totals, factors), {
      factor: plainStats(factor),
      ...(presence && { share: eachStat((stat) => plainShare(presence[stat])) }),
    });
  };

  const remove = (phase: QuestPhase, effect: Active<Exact>, how: 'killed' | 'fled'): void => {
    horde = horde.without(effect);
    const removed = fates.flatMap((fate, index) => {
      const count = fate.left - horde.counts[index]!;
      fate.left -= count;
      fate[how] += count;
      return count > 0 ? [{ id: fate.id, count }] : [];
    });
    trail?.record(phase, effect, multiply(horde.totals, factors), {
      percent: plain(effect.percent),
      removed,
    });
  };

  const apply = (phase: QuestPhase, effect: Active<Exact>): void => {
    const rule = ruleOf(effect);
    if (rule.side !== 'quest') return;
    switch (rule.action) {
      case 'multiply':
        return weaken(phase, effect);
      case 'kill':
        return remove(phase, effect, 'killed');
      case 'scare':
        return remove(phase, effect, 'fled');
      default:
        return rule satisfies never;
    }
  };

  for (const phase of QUEST_PHASES) {
    for (const effect of inPhase(effects, phase)) apply(phase, effect);
  }
  return { stats: multiply(horde.totals, factors), survivors: horde, fates, trail };
}
