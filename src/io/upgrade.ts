// Brings the shapes of earlier releases up to date, once, as a plan enters the library.
import { completeByKey, differingFacts, monsterOf, ownMonster } from '../catalog/bestiary.ts';
import { mergeCasts } from '../core/casts.ts';
import { costOf, fightOf } from '../core/fight.ts';
import { plain } from '../core/numbers.ts';
import {
  type DiaryLine,
  findRow,
  type KeptFight,
  MAX_FIGURE,
  MAX_ROWS,
  type Monster,
  type Plan,
} from '../core/plan.ts';

export type UpgradedPlan = Omit<Plan, 'fights'>;

/** A kept fight recorded neither a date nor an outcome, so its line has none. */
function linesOf(fights: readonly KeptFight[], diary: readonly DiaryLine[]): DiaryLine[] {
  const lineIds = new Set(diary.map(({ id }) => id));
  const fightIds = new Set(fights.map(({ id }) => id));
  let serial = 0;
  // Not random: two tabs must make the same plan of one record.
  const freeId = (): string => {
    const id = `f${++serial}`;
    return lineIds.has(id) || fightIds.has(id) ? freeId() : id;
  };
  return fights.map(({ plan, totals, luck, ...row }) => {
    const { spells } = fightOf(plan, plan.variants[0]!);
    return {
      ...row,
      id: lineIds.has(row.id) ? freeId() : row.id,
      spells: spells.map(({ name }) => name),
      cost: Math.min(plain(costOf(spells)), MAX_FIGURE),
      plan,
      totals,
      luck,
    };
  });
}

/**
 * A plan with no bestiary knew the monsters of its quests and past fights, the latest of each name.
 * Those that the map alone would not give are stored.
 */
function monstersToStore({ quests, spells, fights = [], diary = [] }: Plan): Monster[] {
  const fought = [...fights, ...diary].flatMap((line) => line.plan?.quests ?? []);
  const latest = completeByKey([...fought, ...quests].reverse().flatMap(({ groups }) => groups));
  return [...latest.values()]
    .filter((group) => {
      const onMap = ownMonster({ quests }, group.name);
      return !onMap || differingFacts(onMap, group).length > 0;
    })
    .slice(0, MAX_ROWS)
    .map((group, place) => {
      const marks = group.marks?.filter((id) => findRow(spells, id));
      return monsterOf({ ...group, marks: marks?.length ? marks : undefined }, `m${place + 1}`);
    });
}

/** Keys keep the reader's order, since tabs compare plans as JSON. */
export function upgrade(plan: Plan): UpgradedPlan {
  const { bestiary: _bestiary, fights = [], diary, worn, shown, ...rest } = plan;
  const lines = fights.length > 0 ? [...linesOf(fights, diary ?? []), ...(diary ?? [])] : diary;
  // Before `worn` existed, the last kept fight told what the hero had on.
  const gear = worn ?? fights.at(-1)?.plan.variants[0]!.items.filter((id) => findRow(plan.items, id));
  return {
    ...rest,
    ...mergeCasts(plan),
    bestiary: plan.bestiary ?? monstersToStore(plan),
    ...(lines && { diary: lines }),
    ...(gear && { worn: gear }),
    ...(shown && { shown }),
  };
}
