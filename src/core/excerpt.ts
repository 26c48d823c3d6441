import { fightOf } from './fight.ts';
import { type Group, type Plan, rowById, type Variant } from './plan.ts';

/** The plan cut down to one variant, its quest and what it uses, with any further spells that are named. */
export function excerpt(plan: Plan, variant: Variant, moreSpells: readonly string[] = []): Plan {
  const {
    cast: _cast,
    chosen: _reserved,
    baseline: _baseline,
    reward: _reward,
    ...quest
  } = rowById(plan.quests, variant.quest);
  const spells = plan.spells.filter(({ id }) => variant.spells.includes(id) || moreSpells.includes(id));
  const groups = quest.groups.map(({ marks, ...group }) => {
    const kept = marks?.filter((id) => spells.some((spell) => spell.id === id));
    return kept?.length ? { ...group, marks: kept } : group;
  });
  const { items, abilities, advisors } = fightOf(plan, variant);
  return {
    format: plan.format,
    version: plan.version,
    name: quest.name,
    hero: plan.hero,
    quests: [{ ...quest, groups }],
    spells,
    items: [...items],
    abilities: [...abilities],
    advisors: [...advisors],
    variants: [variant],
    rules: plan.rules,
  };
}

/** The hero with no spells, against these monsters as the only quest. It gives that quest's id too. */
export function withMonsters(plan: Plan, groups: Group[]): [plan: Plan, quest: string] {
  return [{ ...plan, spells: [], variants: [], quests: [{ id: 'q', name: '', groups }] }, 'q'];
}

/** The plan with one quest and no variants, so that work on it outlives edits elsewhere. */
export function withOneQuest(plan: Plan, questId: string): Plan {
  const { format, version, hero, spells, items, abilities, advisors, rules } = plan;
  const quests = [{ id: questId, name: '', groups: rowById(plan.quests, questId).groups }];
  return { format, version, name: '', hero, quests, spells, items, abilities, advisors, variants: [], rules };
}
