import { answerOf } from '../core/evaluate.ts';
import type { Fight, Loadout } from '../core/fight.ts';
import { isRemoval, type Owner, STATS, type Target } from '../core/plan.ts';
import type { Step } from '../core/steps.ts';
import { isTargeted, matches } from '../core/targets.ts';

/** Why an effect does nothing in this fight. */
export type Idleness =
  | { why: 'no-target' | 'targets-gone'; target: Target | undefined }
  | { why: 'rounds-to-none'; percent: number; count: number }
  | { why: 'cut-to-zero' | 'zero-figures' | 'no-room' };

/** Null if the spell or the item, which is in the fight, changes some figure of it. */
export function idlenessOf(
  fight: Fight,
  list: keyof Loadout,
  owner: Owner,
  { steps } = answerOf(fight),
): Idleness | null {
  const isOwn = ({ source }: Step): boolean => source.list === list && source.id === owner.id;
  const acts = ({ factor, points, removed }: Step): boolean =>
    Boolean(removed?.length) ||
    STATS.some((stat) => (factor?.[stat] ?? 1) !== 1 || (points?.[stat] ?? 0) !== 0);
  const own = [...steps.hero, ...steps.quest].filter(isOwn);
  const [step] = own;
  if (!step || own.some(acts)) return null;

  const effect = owner.effects[step.source.effect]!;
  const target = effect.against;
  if (isRemoval(effect) ? effect.percent === 0 : effect.attack === 0 && effect.defence === 0)
    return { why: 'zero-figures' };
  const groups = fight.groups.filter(
    (group) => group.count! > 0 && (!isTargeted(target) || matches(group, target, owner.id)),
  );
  if (groups.length === 0) return { why: 'no-target', target };
  const earlier = steps.quest.includes(step) ? steps.quest.slice(0, steps.quest.indexOf(step)) : steps.quest;
  const removed = earlier.flatMap((each) => each.removed ?? []);
  const count = Math.max(
    ...groups.map((group) =>
      removed.reduce((left, { id, count: gone }) => left - (id === group.id ? gone : 0), group.count!),
    ),
  );
  if (count === 0) return { why: 'targets-gone', target };
  return step.percent === undefined
    ? { why: 'cut-to-zero' }
    : { why: 'rounds-to-none', percent: step.percent, count };
}
