import { fightOf } from './fight.ts';
import { compact, type Excerpt, findRow, rowById, type Variant } from './plan.ts';

/** The plan cut down to one variant, its quest and what it uses, with any further spells that are named. */
export function excerpt(plan: Excerpt, variant: Variant, moreSpells: readonly string[] = []): Excerpt {
  const {
    cast: _cast,
    chosenByCast: _byCast,
    chosen: _reserved,
    baseline: _baseline,
    reward: _reward,
    ...quest
  } = rowById(plan.quests, variant.quest);
  const spells = plan.spells.filter(({ id }) => variant.spells.includes(id) || moreSpells.includes(id));
  const groups = quest.groups.map((group) => {
    const marks = group.marks?.filter((id) => findRow(spells, id));
    const killedBy = group.killedBy?.filter(({ spell }) => findRow(spells, spell));
    return compact({
      ...group,
      marks: marks?.length ? marks : undefined,
      killedBy: killedBy?.length ? killedBy : undefined,
    });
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
