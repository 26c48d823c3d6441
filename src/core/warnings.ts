import { multiplies } from './effect-types.ts';
import type { Fight } from './fight.ts';
import { type Group, isRemoval, type Owner, OWNER_LISTS, STATS, type Target } from './plan.ts';
import { matches } from './targets.ts';

function ownersIn(fight: Fight): Owner[] {
  return OWNER_LISTS.flatMap((list): readonly Owner[] => fight[list]);
}

/** The first thing in use whose target looks at kinds, or at sizes. With `isIdle`, one that meets no group for that. */
export function firstTargeting(fight: Fight, trait: 'kinds' | 'sizes', isIdle = false): Owner | undefined {
  const meetsNone = (target: Target): boolean =>
    !fight.groups.some((group) => matches(group, { [trait]: target[trait] }, ''));
  return ownersIn(fight).find(({ effects }) =>
    effects.some(({ against }) => against?.[trait]?.length && (!isIdle || meetsNone(against))),
  );
}

export function lacksTrait(group: Group, trait: 'kinds' | 'sizes'): boolean {
  return trait === 'kinds' ? !group.kinds?.length : !group.size;
}

/** A percentage on the quest without a minus strengthens it, which is seldom meant. */
export function lacksMinus({ effects }: Owner): boolean {
  return effects.some(
    (effect) =>
      !isRemoval(effect) && multiplies(effect, 'quest') && STATS.some((stat) => (effect[stat] ?? 0) > 0),
  );
}
