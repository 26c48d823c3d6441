import type { Fight } from './fight.ts';
import { isRemoval, type Owner, OWNER_LISTS, type OwnerList, type Plan, type Stat, STATS } from './plan.ts';

/** A figure that is needed and not filled in. */
export type Blank =
  | { list: 'hero'; field: Stat }
  | { list: 'groups'; id: string; field: Stat | 'count' }
  | { list: OwnerList; id: string; effect: number; field: Stat | 'percent' };

export function ownerBlanks(list: OwnerList, { id, effects }: Owner): Blank[] {
  return effects.flatMap((each, effect): Blank[] => {
    if (isRemoval(each)) return each.percent === null ? [{ list, id, effect, field: 'percent' }] : [];
    return STATS.filter((stat) => each[stat] === null).map((field) => ({ list, id, effect, field }));
  });
}

export function isFilledIn(owner: Owner): boolean {
  return ownerBlanks('spells', owner).length === 0;
}

export function findBlanks(fight: Omit<Fight, 'rules'>): Blank[] {
  return [
    ...STATS.filter((stat) => fight.hero[stat] === null).map((field): Blank => ({ list: 'hero', field })),
    ...fight.groups.flatMap((group) =>
      (['count', ...STATS] as const)
        .filter((field) => group[field] === null)
        .map((field): Blank => ({ list: 'groups', id: group.id, field })),
    ),
    ...OWNER_LISTS.flatMap((list) =>
      [...new Set<Owner>(fight[list])].flatMap((owner) => ownerBlanks(list, owner)),
    ),
  ];
}

export function hasBlanks(fight: Omit<Fight, 'rules'>): boolean {
  return findBlanks(fight).length > 0;
}

/** The blank's place in the plan file, such as `quests[0].groups[2].attack`. */
export function placeOfBlank(plan: Plan, questId: string, blank: Blank): string {
  const indexIn = (rows: readonly { id: string }[], id: string): number =>
    rows.findIndex((row) => row.id === id);
  if (blank.list === 'hero') return `hero.${blank.field}`;
  if (blank.list !== 'groups')
    return `${blank.list}[${indexIn(plan[blank.list], blank.id)}].effects[${blank.effect}].${blank.field}`;
  const quest = indexIn(plan.quests, questId);
  return `quests[${quest}].groups[${indexIn(plan.quests[quest]!.groups, blank.id)}].${blank.field}`;
}
