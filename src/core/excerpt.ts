import { fightOf } from './fight.ts';
import { type Plan, rowById, type Variant } from './plan.ts';

/** The plan cut down to one quest and what the given variants of it use. */
export function excerpt(plan: Plan, questId: string, variants: readonly Variant[]): Plan {
  const { chosen: _reserved, ...quest } = rowById(plan.quests, questId);
  const spells = plan.spells.filter(({ id }) => variants.some((variant) => variant.spells.includes(id)));
  const groups = quest.groups.map(({ marks, ...group }) => {
    const kept = marks?.filter((id) => spells.some((spell) => spell.id === id));
    return kept?.length ? { ...group, marks: kept } : group;
  });
  const { abilities, advisors } = fightOf(plan, { quest: questId, spells: [], items: [] });
  return {
    format: plan.format,
    version: plan.version,
    name: quest.name,
    hero: plan.hero,
    quests: [{ ...quest, groups }],
    spells,
    items: plan.items.filter(({ id }) => variants.some((variant) => variant.items.includes(id))),
    abilities: [...abilities],
    advisors: [...advisors],
    variants: [...variants],
    rules: plan.rules,
  };
}

/** The plan with one quest and no variants, so that work on it outlives edits elsewhere. */
export function withOneQuest(plan: Plan, questId: string): Plan {
  const { format, version, hero, spells, items, abilities, advisors, rules } = plan;
  const quests = [{ id: questId, name: '', groups: rowById(plan.quests, questId).groups }];
  return { format, version, name: '', hero, quests, spells, items, abilities, advisors, variants: [], rules };
}
