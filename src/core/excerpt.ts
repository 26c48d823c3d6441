import { fightOf } from './fight.ts';
import { type Excerpt, rowById, type Variant } from './plan.ts';

/** The plan cut down to one variant, its quest and what it uses, with any further spells that are named. */
export function excerpt(plan: Excerpt, variant: Variant, moreSpells: readonly string[] = []): Excerpt {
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
