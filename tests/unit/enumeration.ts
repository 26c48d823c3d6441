// The plain way to answer the searches' questions: try everything with the core.
import { costOf, fightOf, resolveFight } from '../../src/core/fight.ts';
import { compareRatios, judgeOf } from '../../src/core/judgement.ts';
import { eachStat, MAX_WORN } from '../../src/core/plan.ts';
import { readingsOf, withDefaults } from '../../src/core/rules.ts';

/** Every order of the ids or, unless `isWhole`, of any of them. */
export function* sequences(ids, isWhole) {
  if (!isWhole || ids.length === 0) yield [];
  for (const id of new Set(ids)) {
    for (const rest of sequences(ids.toSpliced(ids.indexOf(id), 1), isWhole)) yield [id, ...rest];
  }
}

export function outfits(items) {
  const clash = (a, b) => a.slot && a.slot.toLowerCase() === b.slot?.toLowerCase();
  return items
    .reduce(
      (sets, item) => [
        ...sets,
        ...sets.filter((set) => !set.some((other) => clash(item, other))).map((set) => [...set, item]),
      ],
      [[]],
    )
    .filter((set) => set.length <= MAX_WORN)
    .map((set) => set.map(({ id }) => id));
}

export const stockOf = (plan) =>
  plan.spells.flatMap(({ id, count, maxPerFight }) =>
    Array.from({ length: Math.min(count, maxPerFight) }, () => id),
  );

/** The reserve is taken off the hero's final figures, as the docs define it. */
export function tryOut(plan, spells, items, reserve = 0) {
  const fight = fightOf(plan, { quest: plan.quests[0].id, spells, items });
  const { hero, quest, ...own } = resolveFight(fight);
  const lowered = eachStat((stat) => hero.stats[stat].times(100 - reserve).div(100));
  const { winningRolls, rolls, ratio } = reserve
    ? judgeOf(lowered, quest.stats, quest.survivors.isEmpty, fight.rules)(fight.rules)
    : own;
  return { spells, items, cost: costOf(fight.spells), winningRolls, rolls, ratio };
}

/** The worst of each figure under the readings that the safety asks for. */
export function trySafely(plan, spells, items, { allReadings, reserve }) {
  const all = readingsOf(withDefaults(plan.rules), allReadings).map((rules) =>
    tryOut({ ...plan, rules }, spells, items, reserve),
  );
  const rolls = Math.max(...all.map((each) => each.rolls));
  const winningRolls = Math.min(...all.map((each) => each.winningRolls * (rolls / each.rolls)));
  return { ...all[0], rolls, winningRolls, ratio: all.map(({ ratio }) => ratio).sort(compareRatios)[0] };
}
