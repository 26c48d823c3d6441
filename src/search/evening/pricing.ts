// Exact pricing finds one quest's cheapest win at given prices, with a lower bound. Proved results are cached.
import { Exact, exact } from '../../core/numbers.ts';
import { type CheapestAnswer, cheapestWin } from '../cheapest.ts';
import { INFINITE, priceOf, roughPriceOf } from './amounts.ts';
import {
  type LoadoutColumn,
  fits,
  judgeColumn,
  type EveningModel,
  type ModelQuest,
  type ScrollCounts,
  countScrolls,
} from './model.ts';
import type { Pool } from './pool.ts';

export interface PricingRequest {
  quest: ModelQuest;
  limits: ScrollCounts;
  /** The prices default to the real costs. */
  prices?: readonly number[];
  seconds: number;
  /** Whether the answer must have the best odds among the cheapest wins. */
  wantsBest?: boolean;
}

export interface Priced {
  column?: LoadoutColumn;
  /** A lower bound on the price of any win within the limits. It is infinite if there is no win. */
  least: Exact;
  proved: boolean;
}

interface PricingCache {
  /** Limits within which there is proved to be no win. */
  tooFew: ScrollCounts[];
  /** Proved results, keyed by their limits and prices. */
  proofs: Map<string, Priced>;
}

const NO_WIN: Priced = { least: INFINITE, proved: true };
// The search gives its bound as a double, which may have been rounded up.
const BELOW_ROUNDING = 1 - 1e-12;

export class Pricer {
  private readonly caches: PricingCache[];

  constructor(
    private readonly model: EveningModel,
    private readonly pool: Pool,
  ) {
    this.caches = model.quests.map(() => ({ tooFew: [], proofs: new Map() }));
  }

  price({ prices = this.model.costs, wantsBest = false, ...rest }: PricingRequest): Priced {
    const { quest, limits, seconds } = rest;
    const { tooFew, proofs } = this.caches[quest.index]!;
    // A quest that cannot be won with more scrolls cannot be won with fewer.
    if (tooFew.some((more) => fits(limits, more))) return NO_WIN;
    const key = limits.map((limit, spell) => (limit > 0 ? `${limit}:${prices[spell]}` : '')).join();
    const earlier = proofs.get(`best ${key}`) ?? (wantsBest ? undefined : proofs.get(key));
    if (earlier) return earlier;

    const known = this.pool.cheapest(quest, limits, prices);
    const isFree = known && roughPriceOf(known.use, prices) === 0;
    if (isFree && !wantsBest) return { column: known, least: exact.zero, proved: true };
    if (seconds <= 0) return { column: known, least: exact.zero, proved: false };
    const priced = this.search({ ...rest, prices, wantsBest }, known);
    if (priced.proved) proofs.set(wantsBest ? `best ${key}` : key, priced);
    return priced;
  }

  private search(request: Required<PricingRequest>, known: LoadoutColumn | undefined): Priced {
    const { quest, limits, prices } = request;
    const answer = this.ask(request, known);
    if (answer.leastCost === Infinity) {
      this.caches[quest.index]!.tooFew.push(limits);
      return NO_WIN;
    }
    const column = answer.reached ? this.pool.add(judgeColumn(this.model, quest, answer)) : known;
    if (column && answer.proved) return { column, least: priceOf(column.use, prices), proved: true };
    const spent = priceOf(countScrolls(this.model.question, quest.cast), prices);
    const least = exact.of(answer.leastCost * BELOW_ROUNDING).minus(spent);
    return { column, least: Exact.max(least, 0), proved: false };
  }

  private ask(request: Required<PricingRequest>, known: LoadoutColumn | undefined): CheapestAnswer {
    const { quest, limits, prices, seconds, wantsBest } = request;
    const { question } = this.model;
    return cheapestWin({
      ...question,
      spells: question.spells.map((spell, index) => ({
        ...spell,
        cost: prices[index]!,
        free: limits[index]!,
      })),
      groups: quest.groups,
      cast: quest.cast,
      seconds,
      known: known ? [{ spells: known.spells, items: known.items }] : [],
      takesAnyCheapest: !wantsBest,
    });
  }
}
