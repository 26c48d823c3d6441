// The example is for trying things. Nothing of it may count in a fight of the player's own.
import { dequal } from 'dequal/lite';
import { differingFacts, factsOf } from '../catalog/bestiary.ts';
import { KNOWN_MONSTERS } from '../catalog/monsters.ts';
import { catalogued, isSameName } from '../catalog/names.ts';
import { samplePlan } from '../catalog/sample.ts';
import {
  blankPlan,
  compact,
  eachStat,
  FACTS,
  findRow,
  type Group,
  type Owner,
  type OwnerList,
  type Plan,
  type Quest,
  STATS,
} from '../core/plan.ts';
import { givenSafety } from '../core/safety.ts';

const EXAMPLES = [samplePlan('cs'), samplePlan('en')];

/** The example that the plan began as. It is known by its note, so it is the player's own once that is gone. */
export function exampleOf({ note }: Plan): Plan | undefined {
  return EXAMPLES.find((example) => example.note === note);
}

export function isUntouchedExample(plan: Plan): boolean {
  return dequal({ ...plan, name: '' }, { ...exampleOf(plan), name: '' });
}

/** A row that was typed over keeps only what was typed. A known monster fills in the rest. */
function typedGroup(
  { marks: _marks, killedBy: _kills, ...group }: Group,
  original: Group | undefined,
): Group | [] {
  if (!original) return group;
  const isRenamed = !isSameName(group.name, original.name);
  if (!isRenamed)
    return group.count === original.count && differingFacts(group, original).length === 0 ? [] : group;
  const known = factsOf(catalogued(KNOWN_MONSTERS, group.name)?.fields ?? {});
  const inherited = FACTS.filter((fact) => dequal(group[fact], original[fact])).map((fact) => [
    fact,
    known[fact],
  ]);
  return compact({
    ...group,
    ...Object.fromEntries(inherited),
    count: group.count === original.count ? null : group.count,
  }) as Group;
}

/** A clean plan with all that the player has entered into the example. Null until that includes a hero or a monster. */
export function typedOverExample(plan: Plan, name: string, questName: string): Plan | null {
  const example = exampleOf(plan);
  if (!example) return null;
  const [{ groups: originals, name: exampleQuest }] = example.quests as [Quest];
  const hero = eachStat((stat) => (plan.hero[stat] === example.hero[stat] ? null : plan.hero[stat]));
  const isNew = (group: Group): boolean =>
    group.name !== '' && !originals.some((each) => isSameName(each.name, group.name));
  if (STATS.every((stat) => hero[stat] === null) && !plan.quests.some(({ groups }) => groups.some(isNew)))
    return null;
  const own = <List extends OwnerList>(list: List): Plan[List] =>
    (plan[list] as Owner[]).filter(
      (row) => !dequal(row, findRow<Owner>(example[list], row.id)),
    ) as Plan[List];
  const quests = plan.quests.map((quest) =>
    compact({
      id: quest.id,
      name: quest.name === exampleQuest ? questName : quest.name,
      note: quest.note,
      reward: quest.reward,
      groups: quest.groups.flatMap((group) => typedGroup(group, findRow(originals, group.id))),
    }),
  );
  const bestiary = plan.bestiary.map(({ marks: _marks, ...monster }) => monster);
  const lists = {
    spells: own('spells'),
    items: own('items'),
    abilities: own('abilities'),
    advisors: own('advisors'),
  };
  return { ...blankPlan(name), ...givenSafety(plan), ...lists, hero, quests, bestiary, rules: plan.rules };
}
