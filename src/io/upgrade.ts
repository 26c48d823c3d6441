// Brings the shapes of earlier releases up to date, once, as a plan enters the library.
import { bestiaryOf } from '../core/bestiary.ts';
import { costOf, fightOf } from '../core/fight.ts';
import { plain } from '../core/numbers.ts';
import { type DiaryLine, findRow, type KeptFight, MAX_FIGURE, type Plan } from '../core/plan.ts';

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

/** Keys keep the reader's order, since tabs compare plans as JSON. */
export function upgrade(plan: Plan): UpgradedPlan {
  const { bestiary: _bestiary, fights = [], diary, worn, shown, ...rest } = plan;
  const lines = fights.length > 0 ? [...linesOf(fights, diary ?? []), ...(diary ?? [])] : diary;
  // Before `worn` existed, the last kept fight told what the hero had on.
  const gear = worn ?? fights.at(-1)?.plan.variants[0]!.items.filter((id) => findRow(plan.items, id));
  return {
    ...rest,
    bestiary: plan.bestiary ?? bestiaryOf(plan),
    ...(lines && { diary: lines }),
    ...(gear && { worn: gear }),
    ...(shown && { shown }),
  };
}
