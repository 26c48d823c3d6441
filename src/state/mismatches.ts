// Where a quest and the bestiary disagree about a monster.
import { differingFacts, type Fact, isComplete, monstersByKey } from '../catalog/bestiary.ts';
import { nameKey } from '../catalog/names.ts';
import type { Group, Monster, Plan, Quest } from '../core/plan.ts';

export interface Mismatch {
  quest: Quest;
  group: Group;
  monster: Monster;
  facts: Fact[];
}

/** A monster that lacks a figure in the bestiary corrects nothing. */
export function mismatchesIn(monsters: readonly Monster[], quests: readonly Quest[]): Mismatch[] {
  const known = monstersByKey(monsters);
  return quests.flatMap((quest) =>
    quest.groups.flatMap((group) => {
      const monster = known.get(nameKey(group.name));
      if (!monster || !isComplete(monster)) return [];
      const facts = differingFacts(group, monster);
      return facts.length > 0 ? { quest, group, monster, facts } : [];
    }),
  );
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
