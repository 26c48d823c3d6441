import type { Context } from './context.ts';
import { type LoadoutColumn, fits, without } from './model.ts';
import type { Relaxation } from './relaxation.ts';

/** Offers the evening that takes the largest shares whole while they fit, and then any known win that does. */
export function roundRelaxation({ model, pool, incumbent }: Context, { shares }: Relaxation): void {
  const taken = new Map<number, LoadoutColumn>();
  let left = model.stock;
  const take = (column: LoadoutColumn | undefined): void => {
    if (!column || taken.has(column.quest.index) || !fits(column.use, left)) return;
    taken.set(column.quest.index, column);
    left = without(left, column.use);
  };
  for (const { column } of shares) take(column);
  for (const quest of model.quests.toSorted((a, b) => b.reward - a.reward))
    if (!taken.has(quest.index)) take(pool.cheapest(quest, left));
  incumbent.offer([...taken.values()]);
}
