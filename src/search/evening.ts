// Plans all quests from one stock: the greatest reward and, at that reward, the lowest cost.
// Local search finds the evening, and branch and price proves it. A column is one way to win one quest, and an
// evening is a set of columns that fit into the stock together. docs/evening.md has the reasoning.
//
// 1. Anneal in doubles, and let the core confirm the best evening.                   local/
//    A few quests whose best wins fit into the stock together need no annealing.     greedy.ts
// 2. Price each quest alone, for first bounds.                                       greedy.ts
// 3. A linear program over the known columns charges each scroll for being scarce.   master.ts, relaxation.ts
// 4. Anneal for cheaper wins at those prices, and repeat step 3 while there are any. heuristic-pricing.ts
// 5. Each quest's exact cheapest win gives a missing column or a Lagrangian bound.   pricing.ts, bounds.ts
// 6. While a gap is left, split on a quest or a scroll and go back to step 3.        branching.ts, tree.ts
//    There is one tree for the reward and one for the cost.                          proof.ts
// 7. Give each quest the best loadout that its scrolls and the spare ones allow.     greedy.ts
import { exact, plain } from '../core/numbers.ts';
import { findRow } from '../core/plan.ts';
import { sum } from './evening/amounts.ts';
import { type Context, LEAST_PRICING_SECONDS } from './evening/context.ts';
import { Deadline, throttled } from './deadline.ts';
import { hasNoContest, polish, priceAlone } from './evening/greedy.ts';
import { loadHighs } from './evening/highs.ts';
import { Incumbent } from './evening/incumbent.ts';
import { searchLocally, winsIn } from './evening/local/local-search.ts';
import { LocalContext } from './evening/local/local-context.ts';
import { eveningModelOf } from './evening/model.ts';
import { Pool } from './evening/pool.ts';
import { Pricer } from './evening/pricing.ts';
import { Proof, type ProvedBounds } from './evening/proof.ts';
import type { EveningAnswer, EveningRequest } from './evening/types.ts';
import { withVictimsFirst } from './victims-first.ts';

/** The time limit has room for this many rounds of pricing, even if no pricing finishes. */
const LEAST_ROUNDS = 4;
const MOST_POLISH_FRACTION = 0.15;

/** The time limit of the local search. A short limit has no room for a proof, so the local search gets most of it. */
function localSeconds(seconds: number): number {
  return Math.min(0.9 * seconds, 0.4 + 0.6 * seconds);
}

function answerOf({ incumbent, model }: Context, { mostReward, leastCost }: ProvedBounds): EveningAnswer {
  const { columns, reward, cost } = incumbent.best;
  return {
    quests: columns
      .toSorted((a, b) => a.quest.index - b.quest.index)
      .map((column) => ({
        id: column.quest.id,
        ...withVictimsFirst({ ...model.question, ...column.quest }, column),
      })),
    reward: plain(reward),
    cost: plain(cost),
    mostReward: plain(mostReward),
    leastCost: plain(leastCost),
    proved: mostReward.lte(reward) && leastCost.gte(cost),
  };
}

/** Runs the proof. Returns false if HiGHS was needed and could not be loaded, as where WebAssembly is forbidden. */
async function closeGap(context: Context, proof: Proof): Promise<boolean> {
  while (!proof.isComplete && !context.deadline.hasPassed) {
    const highs = await loadHighs().catch(() => null);
    if (!highs) return false;
    proof.step(highs);
    context.tick();
  }
  return true;
}

/** A search that can be run again, and then carries on with all that it has found and proved. */
export class EveningSearch {
  private readonly context: Context;
  private proof: Proof | undefined;
  private isLocalSearchDone = false;

  constructor(request: EveningRequest) {
    const model = eveningModelOf(request);
    const pool = new Pool(model);
    this.context = {
      model,
      deadline: new Deadline(0),
      pool,
      pricer: new Pricer(model, pool),
      local: new LocalContext(model),
      incumbent: new Incumbent(model.stock),
      pricingSeconds: LEAST_PRICING_SECONDS,
      tick: () => {},
    };
  }

  /** Every progress report is a whole evening with true bounds, and is no worse than the one before it. */
  async run(
    { known = [], seconds, isQuick }: EveningRequest,
    onProgress?: (soFar: EveningAnswer) => void,
    end = new Deadline(seconds),
  ): Promise<EveningAnswer> {
    const { context } = this;
    const { model, incumbent, pool } = context;
    context.deadline = end;
    context.pricingSeconds = Math.max(
      context.pricingSeconds,
      seconds / (LEAST_ROUNDS * Math.max(1, model.quests.length)),
    );
    incumbent.offer(
      model.quests.flatMap((quest) => {
        const loadout = findRow(known, quest.id);
        return (loadout && pool.confirm(quest, loadout)) ?? [];
      }),
    );
    const loose = {
      mostReward: sum(model.quests.map(({ reward }) => exact.of(reward))),
      leastCost: exact.zero,
    };
    context.tick = onProgress
      ? throttled(() => onProgress(answerOf(context, this.proof?.bounds ?? loose)))
      : () => {};

    const localEnd = new Deadline(localSeconds(seconds) - end.secondsSpent);
    this.isLocalSearchDone ||= hasNoContest(context);
    const allocations = this.isLocalSearchDone ? [] : searchLocally(context, known, localEnd);
    this.isLocalSearchDone ||= !localEnd.hasPassed;
    const pricingStart = end.secondsSpent;
    const aloneCosts = this.proof?.hasBegun ? undefined : priceAlone(context);
    // The polish takes about as long as two more passes of `priceAlone`.
    const polishSeconds = Math.min(
      2 * (end.secondsSpent - pricingStart) + 0.1,
      seconds * MOST_POLISH_FRACTION,
    );
    context.deadline = new Deadline(end.secondsLeft - polishSeconds);
    for (const allocation of isQuick ? [] : allocations)
      if (!context.deadline.hasPassed) winsIn(context, allocation);
    const proof = (this.proof = aloneCosts ? new Proof(context, aloneCosts) : this.proof!);
    proof.followIncumbent();
    const hasSolver = isQuick || (await closeGap(context, proof));
    polish(context, end);
    proof.followIncumbent();
    return { ...answerOf(context, proof.bounds), ...(!hasSolver && { lacksSolver: true }) };
  }
}

export function planEvening(
  request: EveningRequest,
  onProgress?: (soFar: EveningAnswer) => void,
): Promise<EveningAnswer> {
  const end = new Deadline(request.seconds);
  return new EveningSearch(request).run(request, onProgress, end);
}
