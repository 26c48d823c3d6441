// What the recommendation depends on, and nothing else, so that an edit elsewhere starts no search.
import { chanceOf, compact, type Plan, type Quest, rewardOf, type Row } from '../core/plan.ts';
import { chosenIn } from './variants.ts';

/** What has a figure that stands refused in a red cell. Nothing is planned on its earlier value. */
export interface Refused {
  /** The hero, an ability, an advisor, a rule or the asked chance, on which every quest rests. */
  isShared: boolean;
  quests: readonly string[];
  spells: readonly string[];
  items: readonly string[];
}

export function isRefused({ isShared, quests, spells }: Refused, { id, cast = [] }: Quest): boolean {
  return isShared || quests.includes(id) || cast.some((spell) => spells.includes(spell));
}

const unnamedLists = new WeakMap<Row[], Row[]>();

/** The same list for as long as the rows stay, so that two questions are quick to compare. */
function unnamed<R extends Row>(rows: R[]): R[] {
  if (!unnamedLists.has(rows))
    unnamedLists.set(
      rows,
      rows.map(({ note: _note, ...row }) => ({ ...row, name: '' })),
    );
  return unnamedLists.get(rows) as R[];
}

function without<R extends Row>(rows: R[], ids: readonly string[]): R[] {
  return ids.length > 0 ? unnamed(rows).filter(({ id }) => !ids.includes(id)) : unnamed(rows);
}

/** The plan with no names, and only its chosen variants. A quest that rests on a red cell has no monsters, and still holds its scrolls. */
export function eveningQuestion(plan: Plan, refused: Refused): Plan {
  const { format, version, hero, abilities, advisors, rules } = plan;
  const isSound = (id: string): boolean => !refused.spells.includes(id);
  return {
    format,
    version,
    name: '',
    hero,
    quests: plan.quests.map((quest) =>
      compact({
        id: quest.id,
        name: '',
        groups: isRefused(refused, quest) ? [] : unnamed(quest.groups),
        reward: rewardOf(quest),
        cast: quest.cast?.filter(isSound),
        chosen: quest.chosen,
      }),
    ),
    spells: without(plan.spells, refused.spells),
    items: without(plan.items, refused.items),
    abilities: unnamed(abilities),
    advisors: unnamed(advisors),
    variants: plan.quests.flatMap((quest) => {
      const chosen = chosenIn(plan, quest);
      if (!chosen) return [];
      return {
        id: chosen.id,
        name: '',
        quest: quest.id,
        spells: chosen.spells.filter(isSound),
        items: chosen.items,
      };
    }),
    rules,
    chance: chanceOf(plan),
    allReadings: plan.allReadings ?? false,
  };
}
