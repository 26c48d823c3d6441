// The plain way to answer the searches' questions: try everything with the core.
import { costOf, fightOf, resolveFight } from '../../src/core/fight.ts';
import { MAX_WORN } from '../../src/core/plan.ts';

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

export function tryOut(plan, spells, items) {
  const fight = fightOf(plan, { quest: plan.quests[0].id, spells, items });
  const { winningRolls, rolls, ratio } = resolveFight(fight);
  return { spells, items, cost: costOf(fight.spells), winningRolls, rolls, ratio };
}
