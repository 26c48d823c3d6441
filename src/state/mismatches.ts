// Where a quest and the bestiary disagree about a monster.
import { differingFacts, isComplete, monstersByKey, ownMonster } from '../catalog/bestiary.ts';
import { nameKey } from '../catalog/names.ts';
import type { Fact, Group, Monster, Plan, Quest } from '../core/plan.ts';

export interface Mismatch {
  quest: Quest;
  group: Group;
  monster: Monster;
  facts: Fact[];
}

/** A monster that lacks a figure in the bestiary corrects nothing. */
export function mismatchesIn(plan: Plan, quests: readonly Quest[]): Mismatch[] {
  return quests.flatMap((quest) =>
    quest.groups.flatMap((group) => {
      const monster = ownMonster(plan, group.name);
      if (!monster || monster === group || !isComplete(monster)) return [];
      const facts = differingFacts(group, monster);
      return facts.length > 0 ? { quest, group, monster, facts } : [];
    }),
  );
}

/** The quest's groups that are not ticked for the spell, though the bestiary or another quest has their monster ticked. */
export function rememberedTicks({ bestiary, quests }: Plan, quest: Quest, spellId: string): Group[] {
  const isTicked = ({ marks }: Monster): boolean => marks?.includes(spellId) ?? false;
  const earlier = [...bestiary, ...quests.flatMap(({ id, groups }) => (id === quest.id ? [] : groups))];
  const names = monstersByKey(earlier.filter(isTicked));
  return quest.groups.filter((group) => !isTicked(group) && names.has(nameKey(group.name)));
}

export function questsHolding(plan: Plan, name: string): Quest[] {
  const key = nameKey(name);
  return key ? plan.quests.filter(({ groups }) => groups.some((group) => nameKey(group.name) === key)) : [];
}

/** The rows that no name finds, since an earlier row has the same name. */
export function repeatedMonsters(monsters: readonly Monster[]): Monster[] {
  const known = monstersByKey(monsters);
  return monsters.filter((monster) => (known.get(nameKey(monster.name)) ?? monster) !== monster);
}
