// One run of simulated annealing for a given set of quests.
// It lowers an energy: the weighted price of the scrolls that quests hold, plus each quest's weighted shortfall.
import { type OpenQuest, type Scrolls, usableBy } from '../model.ts';
import type { Term } from './arsenal.ts';
import type { Trial } from './gauge.ts';
import { Holder } from './holder.ts';
import { Move } from './move.ts';
import type { Workshop } from './workshop.ts';

/** Temperatures and slacks are in units of a typical scroll's gain. */
const LAST_HEAT = 0.0015;
const SLACK = { removal: 0.07, other: 0.01 };
const CHAIN_SHARE = 0.2;
const PAIR_SHARE = 0.35;
/** Between two changes of the weights. */
const EPOCH_STEPS = 100;
/** The share of the quests that should fall short when a run begins. */
const FIRST_SHORT_SHARE = 0.45;
/** How many should fall short when it ends. */
const LAST_SHORT = 0.9;
const MOST_EPOCHS_UNTUNED = 20;
const REPAIR_SHARE = 0.3;
const LEAST_WEIGHT = 0.3;

/** Sums of prices drift a little, so only a price below this share of another is lower. */
export const JUST_BELOW = 1 - 1e-9;

/** A loadout for each quest. */
export type Allotment = ReadonlyMap<OpenQuest, Trial>;

export interface Market {
  stock: Scrolls;
  prices: readonly number[];
}

export interface Schedule {
  steps: number;
  /** The first temperature. */
  heat: number;
  /** The first weight of the price, as a multiple of the usual one. */
  thrift: number;
}

export interface Outcome {
  last: Allotment;
  /** The cheapest that won every quest. */
  best: Allotment | null;
  price: number;
  /** The least sum of shortfalls, in typical gains. */
  shortfall: number;
  /** As it was halfway, for the next run to begin with. */
  thrift: number;
}

export class Annealing {
  private readonly quests: Holder[];
  /** The quests and then the spare stock. */
  private readonly holders: Holder[];
  private readonly move: Move;
  private readonly typicalGain: number;
  /** The weight at which the price of a typical scroll counts a quarter of its gain. */
  private readonly usualThrift: number;
  private price = 0;
  private best: Allotment | null = null;
  private bestPrice = Infinity;
  private leastShortfall = Infinity;

  /** Scrolls of the start that the stock or a quest's limits do not allow are dropped. */
  constructor(
    private readonly workshop: Workshop,
    { stock, prices }: Market,
    start: Allotment,
  ) {
    const { spells } = workshop.arsenal;
    const owned = usableBy([...start.keys()], stock);
    const left = [...owned];
    this.quests = Array.from(start, ([quest, trial]) => {
      const holder = new Holder(workshop.startOf(quest).gauge, quest.limits);
      holder.scrolls = trial.scrolls.filter(({ spell }) => {
        if (left[spell] === 0 || holder.room[spell] === 0) return false;
        left[spell]!--;
        holder.room[spell]!--;
        this.price += prices[spell]!;
        return true;
      });
      holder.retune(trial);
      return holder;
    });
    const spare = new Holder(
      null,
      owned.map((count, spell) => count - left[spell]!),
    );
    const spares: Term[] = [];
    for (const [spell, count] of left.entries())
      for (let copy = 0; copy < count; copy++) spares.push(spells[spell]!);
    spare.scrolls = spares;
    this.holders = [...this.quests, spare];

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
    this.usualThrift =
      (median(useful.filter(({ price }) => price > 0).map(({ gain, price }) => gain / price)) ?? 1) / 4;
    const slackOf = (term?: Term): number =>
      !term || term.isAdditive ? 0 : this.typicalGain * SLACK[term.role === 'removal' ? 'removal' : 'other'];
    this.move = new Move(Float64Array.from(prices), Float64Array.from(spells, slackOf));
    this.record();
  }

  /** It ends early once `isOver`. */
  run({ steps, heat, thrift }: Schedule, isOver: () => boolean): Outcome {
    const { quests } = this;
    const epochs = Math.ceil(steps / EPOCH_STEPS);
    const rate = Math.min(0.15, 30 / epochs + 0.002);
    const retuneEvery = Math.max(2, Math.min(MOST_EPOCHS_UNTUNED, Math.floor(epochs / 40 / quests.length)));
    let halfway = thrift;
    for (let epoch = 0; epoch < epochs && (epoch % 32 < 31 || !isOver()); epoch++) {
      const done = epoch / epochs;
      this.move.thrift = thrift * this.usualThrift;
      const temperature = this.typicalGain * heat * (LAST_HEAT / heat) ** done;
      for (let step = 0; step < EPOCH_STEPS; step++) this.step(temperature);
      if (epoch % retuneEvery === 0) this.retune(quests[(epoch / retuneEvery) % quests.length]!);
      // The price weighs more while few quests fall short, so that the run keeps to the edge of winning.
      const wanted = FIRST_SHORT_SHARE * (1 - done) + LAST_SHORT / Math.max(quests.length, 7);
      const short = this.reweigh(rate) / quests.length;
      thrift = Math.max(0.01, Math.min(8, thrift * Math.exp(2 * rate * (wanted - short))));
      if (done <= 0.5) halfway = thrift;
    }
    this.repair(epochs * REPAIR_SHARE);
    const shortfall = this.leastShortfall / this.typicalGain;
    return { last: this.allotment(), best: this.best, price: this.bestPrice, shortfall, thrift: halfway };
  }

  /** Among many quests some always fall short by a hair. Each in turn then weighs more, and is offered scrolls. */
  private repair(epochs: number): void {
    for (let epoch = 0; epoch < epochs && this.shortfall > 0 && this.shortfall < this.typicalGain; epoch++) {
      const short = this.quests.filter(({ margin }) => margin < 0);
      const needy = short[epoch % short.length]!;
      needy.weight *= 2;
      for (let step = 0; step < EPOCH_STEPS; step++) this.step(this.typicalGain * LAST_HEAT, needy);
    }
  }

  /** A scroll or two change hands, or two go along a chain, and the last taker gives back what suits best. */
  private step(temperature: number, taker = this.anyHolder()): void {
    const { move, workshop } = this;
    const giver = this.anyHolder();
    if (giver === taker) return;
    move.begin(giver);
    move.join(taker);
    if (!this.addAny(giver, taker)) return;
    const kind = workshop.random();
    if (kind < CHAIN_SHARE) {
      const third = this.anyHolder();
      if (third === giver || third === taker) return;
      move.join(third);
      if (!this.addAny(taker, third)) return;
      taker = third;
    } else if (kind < CHAIN_SHARE + PAIR_SHARE) {
      const isBack = kind < CHAIN_SHARE + PAIR_SHARE / 2;
      if (!(isBack ? this.addAny(taker, giver) : this.addAny(giver, taker))) return;
    }
    const allowed = -temperature * Math.log(1 - workshop.random());
    if (move.change > allowed) move.addBest(taker, giver, workshop.random());
    if (!move.makeWithin(allowed)) return;
    this.price += move.price;
    this.record();
  }

  private anyHolder(): Holder {
    return this.holders[Math.floor(this.workshop.random() * this.holders.length)]!;
  }

  private addAny(from: Holder, to: Holder): boolean {
    if (from.scrolls.length === 0) return false;
    const term = from.scrolls[Math.floor(this.workshop.random() * from.scrolls.length)]!;
    return (to.pays === 0 || to.gains[term.spell]! > 0) && this.move.add(term, from, to);
  }

  private retune(holder: Holder): void {
    holder.gauge!.start.trim(this.workshop.mostNodes);
    holder.retune();
    this.record();
  }

  /** A quest that falls short weighs more, at the expense of the others. Gives how many fall short. */
  private reweigh(rate: number): number {
    let [short, total] = [0, 0];
    for (const holder of this.quests) {
      if (holder.margin < 0) {
        short++;
        holder.weight *= 1 + rate / 2;
      }
      total += holder.weight;
    }
    for (const holder of this.quests)
      holder.weight = Math.max(LEAST_WEIGHT, (holder.weight * this.quests.length) / total);
    return short;
  }

  private get shortfall(): number {
    let sum = 0;
    for (const { margin } of this.quests) sum -= Math.min(margin, 0);
    return sum;
  }

  private record(): void {
    if (this.price >= this.bestPrice * JUST_BELOW - 1e-12) return;
    const allotment = this.shortfall === 0 ? this.allotment() : null;
    const { shortfall } = this;
    this.leastShortfall = Math.min(this.leastShortfall, shortfall);
    if (shortfall > 0) return;
    this.best = allotment;
    this.bestPrice = Math.max(0, this.price);
  }

  /** Measures every quest anew. */
  private allotment(): Allotment {
    for (const holder of this.quests) holder.adopt(holder.measure(holder.scrolls));
    return new Map(this.quests.map(({ gauge, measured }) => [gauge!.quest, measured!]));
  }
}

function median(values: number[]): number | undefined {
  return values.sort((a, b) => a - b)[values.length >> 1];
}
