// One run of simulated annealing for a given set of quests.
// The run lowers an energy: the weighted price of the quests' scrolls, plus each quest's weighted shortfall.
import { type ModelQuest, type ScrollCounts, usableBy } from '../model.ts';
import type { EffectEntry } from './effect-table.ts';
import type { Evaluation } from './evaluator.ts';
import { Bin } from './bin.ts';
import { Move } from './move.ts';
import type { LocalContext } from './local-context.ts';

/** Temperatures and slacks are in units of a typical scroll's gain. */
const END_TEMPERATURE = 0.0015;
const SLACK = { removal: 0.07, other: 0.01 };
const CHAIN_CHANCE = 0.2;
const PAIR_CHANCE = 0.35;
/** The number of steps between two updates of the weights. */
const EPOCH_STEPS = 100;
/** The fraction of the quests that should fall short when a run begins. */
const FIRST_SHORT_FRACTION = 0.45;
/** The number of quests that should fall short when a run ends. */
const LAST_SHORT_COUNT = 0.9;
const MOST_EPOCHS_UNTUNED = 20;
const REPAIR_FRACTION = 0.3;
const LEAST_WEIGHT = 0.3;

/** Sums of prices drift a little, so a price counts as lower only below this fraction of another. */
export const JUST_BELOW = 1 - 1e-9;

export type Allocation = ReadonlyMap<ModelQuest, Evaluation>;

export interface PricedStock {
  stock: ScrollCounts;
  prices: readonly number[];
}

export interface Schedule {
  steps: number;
  startTemperature: number;
  /** The initial weight of the price, as a multiple of the usual weight. */
  priceWeight: number;
}

export interface Outcome {
  last: Allocation;
  /** The cheapest allocation that won every quest. `price` is its price. */
  best: Allocation | null;
  price: number;
  /** The least total shortfall that the run saw, in units of a typical scroll's gain. */
  shortfall: number;
  /** The weight of the price halfway through the run. The next run starts from it. */
  priceWeight: number;
}

export class Annealing {
  private readonly quests: Bin[];
  /** The quests' bins, followed by that of the spare stock. */
  private readonly bins: Bin[];
  private readonly move: Move;
  private readonly typicalGain: number;
  /** The weight at which the price of a typical scroll counts a quarter of its gain. */
  private readonly usualPriceWeight: number;
  private price = 0;
  private best: Allocation | null = null;
  private bestPrice = Infinity;
  private leastShortfall = Infinity;

  /** Scrolls in `start` are dropped if the stock or a quest's limits do not allow them. */
  constructor(
    private readonly local: LocalContext,
    { stock, prices }: PricedStock,
    start: Allocation,
  ) {
    const { spells } = local.table;
    const owned = usableBy([...start.keys()], stock);
    const left = [...owned];
    this.quests = Array.from(start, ([quest, evaluation]) => {
      const bin = new Bin(local.startOf(quest).evaluator, quest.limits);
      bin.scrolls = evaluation.scrolls.filter(({ spell }) => {
        if (left[spell] === 0 || bin.room[spell] === 0) return false;
        left[spell]!--;
        bin.room[spell]!--;
        this.price += prices[spell]!;
        return true;
      });
      bin.retune(evaluation);
      return bin;
    });
    const spare = new Bin(
      null,
      owned.map((count, spell) => count - left[spell]!),
    );
    const spares: EffectEntry[] = [];
    for (const [spell, count] of left.entries())
      for (let copy = 0; copy < count; copy++) spares.push(spells[spell]!);
    spare.scrolls = spares;
    this.bins = [...this.quests, spare];

    const useful = [...owned.keys()]
      .filter((spell) => owned[spell]! > 0)
      .map((spell) => ({
        price: prices[spell]!,
        gain:
          this.quests.reduce((sum, { gains }) => sum + Math.max(0, Math.min(gains[spell]!, 1)), 0) /
          this.quests.length,
      }))
      .filter(({ gain }) => gain > 0);
    this.typicalGain = median(useful.map(({ gain }) => gain)) ?? 1;
    this.usualPriceWeight =
      (median(useful.filter(({ price }) => price > 0).map(({ gain, price }) => gain / price)) ?? 1) / 4;
    const slackOf = (each?: EffectEntry): number =>
      !each || each.isAdditive ? 0 : this.typicalGain * SLACK[each.role === 'removal' ? 'removal' : 'other'];
    this.move = new Move(Float64Array.from(prices), Float64Array.from(spells, slackOf));
    this.record();
  }

  run({ steps, startTemperature, priceWeight }: Schedule, isOver: () => boolean): Outcome {
    const { quests } = this;
    const epochs = Math.ceil(steps / EPOCH_STEPS);
    const rate = Math.min(0.15, 30 / epochs + 0.002);
    const retuneEvery = Math.max(2, Math.min(MOST_EPOCHS_UNTUNED, Math.floor(epochs / 40 / quests.length)));
    let halfway = priceWeight;
    for (let epoch = 0; epoch < epochs && (epoch % 32 < 31 || !isOver()); epoch++) {
      const done = epoch / epochs;
      this.move.priceWeight = priceWeight * this.usualPriceWeight;
      const temperature = this.typicalGain * startTemperature * (END_TEMPERATURE / startTemperature) ** done;
      for (let step = 0; step < EPOCH_STEPS; step++) this.step(temperature);
      if (epoch % retuneEvery === 0) this.retune(quests[(epoch / retuneEvery) % quests.length]!);
      // The price weighs more while few quests fall short, so that the run keeps to the edge of winning.
      const wanted = FIRST_SHORT_FRACTION * (1 - done) + LAST_SHORT_COUNT / Math.max(quests.length, 7);
      const short = this.reweigh(rate) / quests.length;
      priceWeight = Math.max(0.01, Math.min(8, priceWeight * Math.exp(2 * rate * (wanted - short))));
      if (done <= 0.5) halfway = priceWeight;
    }
    this.repair(epochs * REPAIR_FRACTION);
    const shortfall = this.leastShortfall / this.typicalGain;
    const last = this.allocation();
    return { last, best: this.best, price: this.bestPrice, shortfall, priceWeight: halfway };
  }

  /** Removes the last tiny shortfalls. Each short quest in turn weighs more and is offered scrolls. */
  private repair(epochs: number): void {
    for (let epoch = 0; epoch < epochs && this.shortfall > 0 && this.shortfall < this.typicalGain; epoch++) {
      const short = this.quests.filter(({ margin }) => margin < 0);
      const lagging = short[epoch % short.length]!;
      lagging.weight *= 2;
      for (let step = 0; step < EPOCH_STEPS; step++) this.step(this.typicalGain * END_TEMPERATURE, lagging);
    }
  }

  /** Tries one move: one or two scrolls change bins, or two pass along a chain. The last taker may give one back. */
  private step(temperature: number, taker = this.randomBin()): void {
    const { move, local } = this;
    const giver = this.randomBin();
    if (giver === taker) return;
    move.begin(giver);
    move.join(taker);
    if (!this.addRandom(giver, taker)) return;
    const kind = local.random();
    if (kind < CHAIN_CHANCE) {
      const third = this.randomBin();
      if (third === giver || third === taker) return;
      move.join(third);
      if (!this.addRandom(taker, third)) return;
      taker = third;
    } else if (kind < CHAIN_CHANCE + PAIR_CHANCE) {
      const isBack = kind < CHAIN_CHANCE + PAIR_CHANCE / 2;
      if (!(isBack ? this.addRandom(taker, giver) : this.addRandom(giver, taker))) return;
    }
    const allowed = -temperature * Math.log(1 - local.random());
    if (move.change > allowed) move.addBest(taker, giver, local.random());
    if (!move.makeWithin(allowed)) return;
    this.price += move.price;
    this.record();
  }

  private randomBin(): Bin {
    return this.bins[Math.floor(this.local.random() * this.bins.length)]!;
  }

  private addRandom(from: Bin, to: Bin): boolean {
    if (from.scrolls.length === 0) return false;
    const entry = from.scrolls[Math.floor(this.local.random() * from.scrolls.length)]!;
    return (to.pays === 0 || to.gains[entry.spell]! > 0) && this.move.add(entry, from, to);
  }

  private retune(bin: Bin): void {
    bin.evaluator!.start.trim(this.local.mostNodes);
    bin.retune();
    this.record();
  }

  /** Shifts weight to the quests that fall short, and returns how many they are. */
  private reweigh(rate: number): number {
    let [short, total] = [0, 0];
    for (const bin of this.quests) {
      if (bin.margin < 0) {
        short++;
        bin.weight *= 1 + rate / 2;
      }
      total += bin.weight;
    }
    for (const bin of this.quests)
      bin.weight = Math.max(LEAST_WEIGHT, (bin.weight * this.quests.length) / total);
    return short;
  }

  private get shortfall(): number {
    let sum = 0;
    for (const { margin } of this.quests) sum -= Math.min(margin, 0);
    return sum;
  }

  private record(): void {
    if (this.price >= this.bestPrice * JUST_BELOW - 1e-12) return;
    const allocation = this.shortfall === 0 ? this.allocation() : null;
    const { shortfall } = this;
    this.leastShortfall = Math.min(this.leastShortfall, shortfall);
    if (shortfall > 0) return;
    this.best = allocation;
    this.bestPrice = Math.max(0, this.price);
  }

  /** The current allocation, with every quest evaluated anew. */
  private allocation(): Allocation {
    for (const bin of this.quests) bin.adopt(bin.evaluate(bin.scrolls));
    return new Map(this.quests.map(({ evaluator, lastEvaluation }) => [evaluator!.quest, lastEvaluation!]));
  }
}

function median(values: number[]): number | undefined {
  return values.sort((a, b) => a - b)[values.length >> 1];
}
