// The pricing problem: one quest's cheapest win at given prices. All that it finds is kept for later.
import { oddsOf } from '../../core/evaluate.ts';
import { fightOf, type Loadout } from '../../core/fight.ts';
import { Exact, exact } from '../../core/numbers.ts';
import { type CheapestAnswer, cheapestWin } from '../cheapest.ts';
import { INFINITE, priceOf, roughPriceOf } from './amounts.ts';
import { type Column, fits, type Model, type OpenQuest, reaches, type Scrolls, scrollsOf } from './model.ts';

export interface PricingRequest {
  quest: OpenQuest;
  limits: Scrolls;
  /** By default, the real costs. */
  prices?: readonly number[];
  seconds: number;
  /** Among the cheapest wins, it must be the one with the best odds. */
  wantsBest?: boolean;
}

export interface Priced {
  /** The cheapest win that is known. */
  column?: Column;
  /** No win within the limits has a lower price. Infinite if there is no win. */
  least: Exact;
  proved: boolean;
}

interface Findings {
  /** By their use. */
  columns: Map<string, Column>;
  /** Limits within which there is proved to be no win. */
  tooFew: Scrolls[];
  /** By their limits and prices. */
  proofs: Map<string, Priced>;
}

const NO_WIN: Priced = { least: INFINITE, proved: true };
// The search gives its bound as a double, which may have been rounded up.
const BELOW_ROUNDING = 1 - 1e-12;

export class Pricer {
  private readonly findings: Findings[];

  constructor(private readonly model: Model) {
    this.findings = model.quests.map(() => ({ columns: new Map(), tooFew: [], proofs: new Map() }));
  }

  columnsWithin(quest: OpenQuest, limits: Scrolls): Column[] {
    return [...this.findings[quest.index]!.columns.values()].filter(({ use }) => fits(use, limits));
  }

  /** What is too few stays so when some are taken away. */
  isKnownTooFew(quest: OpenQuest, limits: Scrolls): boolean {
    return this.findings[quest.index]!.tooFew.some((more) => fits(limits, more));
  }

  cheapestKnown(quest: OpenQuest, limits: Scrolls, prices = this.model.costs): Column | undefined {
    let [best, least]: [Column | undefined, number] = [undefined, Infinity];
    for (const column of this.columnsWithin(quest, limits)) {
      const price = roughPriceOf(column.use, prices);
      if (price < least) [best, least] = [column, price];
    }
    return best;
  }

  price({ prices = this.model.costs, wantsBest = false, ...rest }: PricingRequest): Priced {
    const { quest, limits, seconds } = rest;
    if (this.isKnownTooFew(quest, limits)) return NO_WIN;
    const { proofs } = this.findings[quest.index]!;
    const key = limits.map((limit, spell) => (limit > 0 ? `${limit}:${prices[spell]}` : '')).join();
    const earlier = proofs.get(`best ${key}`) ?? (wantsBest ? undefined : proofs.get(key));
    if (earlier) return earlier;

    const known = this.cheapestKnown(quest, limits, prices);
    const isFree = known && roughPriceOf(known.use, prices) === 0;
    if (isFree && !wantsBest) return { column: known, least: exact.zero, proved: true };
    if (seconds <= 0) return { column: known, least: exact.zero, proved: false };
    const priced = this.search({ ...rest, prices, wantsBest }, known);
    if (priced.proved) proofs.set(wantsBest ? `best ${key}` : key, priced);
    return priced;
  }

  private search(request: Required<PricingRequest>, known: Column | undefined): Priced {
    const { quest, limits, prices } = request;
    const answer = this.ask(request, known);
    if (answer.leastCost === Infinity) {
      this.findings[quest.index]!.tooFew.push(limits);
      return NO_WIN;
    }
    const column = answer.reached ? this.keep(quest, answer) : known;
    if (column && answer.proved) return { column, least: priceOf(column.use, prices), proved: true };
    const spent = priceOf(scrollsOf(this.model.plan, quest.alreadyCast), prices);
    const least = exact.of(answer.leastCost * BELOW_ROUNDING).minus(spent);
    return { column, least: Exact.max(least, 0), proved: false };
  }

  private ask(request: Required<PricingRequest>, known: Column | undefined): CheapestAnswer {
    const { quest, limits, prices, seconds, wantsBest } = request;
    const { plan, chance } = this.model;
    const cast = scrollsOf(plan, quest.alreadyCast);
    const spells = plan.spells.map((spell, index) => ({
      ...spell,
      cost: prices[index]!,
      count: cast[index]! + limits[index]!,
    }));
    return cheapestWin({
      plan: { ...plan, spells },
      quest: quest.id,
      chance,
      seconds,
      alreadyCast: quest.alreadyCast,
      known: known ? [{ spells: known.spells, items: known.items }] : [],
      takesAnyCheapest: !wantsBest,
    });
  }

  /** The core judges the loadout on the real plan before it becomes a column. */
  private keep(quest: OpenQuest, { spells, items }: Loadout): Column {
    const { plan, chance, costs } = this.model;
    const odds = oddsOf(fightOf(plan, { quest: quest.id, spells, items }));
    if (!reaches(odds, chance)) throw new Error('The search offered a plan that misses the chance');
    const use = scrollsOf(plan, spells.slice(quest.alreadyCast.length));
    const column = { quest, spells, items, use, cost: priceOf(use, costs), odds };
    this.findings[quest.index]!.columns.set(use.join(), column);
    return column;
  }
}
