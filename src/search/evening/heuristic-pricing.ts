// Heuristic pricing is a short annealing run for one quest. It finds columns far sooner than the exact search.
import { roughPriceOf } from './amounts.ts';
import type { Context } from './context.ts';
import { Annealing, JUST_BELOW } from './local/annealing.ts';
import { winsIn } from './local/local-search.ts';
import type { LoadoutColumn, ModelQuest, ScrollCounts } from './model.ts';

const SCHEDULE = { steps: 1000, startTemperature: 0.2, priceWeight: 1 };

/** The cheapest win that the pool has or that the run finds. */
export function priceHeuristically(
  context: Context,
  quest: ModelQuest,
  limits: ScrollCounts,
  prices: readonly number[],
): LoadoutColumn | undefined {
  const { pool, local } = context;
  const known = pool.cheapest(quest, limits, prices);
  const { evaluator, bare } = local.startOf(quest);
  const start = new Map([[quest, known ? evaluator.evaluateLoadout(known) : bare]]);
  const { best, price } = new Annealing(local, { stock: limits, prices }, start).run(SCHEDULE, () => false);
  const isCheaper = best && (!known || price < roughPriceOf(known.use, prices) * JUST_BELOW);
  return (isCheaper ? winsIn(context, best)[0] : undefined) ?? known;
}
