// One step of annealing: up to three scrolls change hands among up to three holders.
import type { Term } from './arsenal.ts';
import type { Trial } from './gauge.ts';
import type { Holder } from './holder.ts';
import { withScroll } from './tuning.ts';

/** A large spare stock is looked through only in part. */
const MOST_SCANNED = 40;

interface Transfer {
  term: Term;
  from: Holder;
  to: Holder;
}

/** One object serves all the moves of a run, since there are millions and most are turned down. */
export class Move {
  /** By how much it changes the price of the evening. */
  price = 0;
  /** What a unit of price weighs against a unit of shortfall. */
  thrift = 0;
  private readonly transfers: Transfer[] = [];
  private size = 0;
  private readonly holders: Holder[] = [];
  private holderCount = 0;
  /** By how much the additive gains may be too low. */
  private slack = 0;

  /** `slacks` are by spell, and 0 for an additive one. */
  constructor(
    private readonly prices: Float64Array,
    private readonly slacks: Float64Array,
  ) {}

  begin(giver: Holder): void {
    this.size = 0;
    this.holderCount = 0;
    this.price = 0;
    this.slack = 0;
    this.join(giver);
  }

  join(holder: Holder): void {
    holder.nextMargin = holder.margin;
    this.holders[this.holderCount++] = holder;
  }

  /** Both holders must have joined. Says whether the scroll can go there. */
  add(term: Term, from: Holder, to: Holder): boolean {
    const { spell } = term;
    if (to.room[spell] === 0 || this.has(term)) return false;
    const transfer = (this.transfers[this.size++] ??= { term, from, to });
    transfer.term = term;
    transfer.from = from;
    transfer.to = to;
    from.nextMargin -= from.gains[spell]!;
    to.nextMargin += to.gains[spell]!;
    this.price += (to.pays - from.pays) * this.prices[spell]!;
    this.slack += this.slacks[spell]!;
    return true;
  }

  /** Adds the one scroll that does most good by going this way, if any does. `offset` is from 0 to 1. */
  addBest(from: Holder, to: Holder, offset: number): void {
    const { scrolls } = from;
    const pricing = this.thrift * (to.pays - from.pays);
    let best: Term | undefined;
    let least = from.penaltyAt(from.nextMargin) + to.penaltyAt(to.nextMargin);
    const first = Math.floor(offset * Math.max(0, scrolls.length - MOST_SCANNED + 1));
    for (let place = first; place < Math.min(scrolls.length, first + MOST_SCANNED); place++) {
      const term = scrolls[place]!;
      const { spell } = term;
      const energy =
        pricing * this.prices[spell]! +
        from.penaltyAt(from.nextMargin - from.gains[spell]!) +
        to.penaltyAt(to.nextMargin + to.gains[spell]!);
      if (energy >= least || to.room[spell] === 0 || this.has(term)) continue;
      best = term;
      least = energy;
    }
    if (best) this.add(best, from, to);
  }

  /** What it adds to the weighted price and the penalties. */
  get change(): number {
    let change = this.thrift * this.price;
    for (let index = 0; index < this.holderCount; index++) {
      const holder = this.holders[index]!;
      change += holder.penaltyAt(holder.nextMargin) - holder.penaltyAt(holder.margin);
    }
    return change;
  }

  /** Makes the move unless it changes the energy by more than is allowed. Says whether it did. */
  makeWithin(allowed: number): boolean {
    return this.change - this.slack <= allowed && this.measureAndMake(allowed);
  }

  private measureAndMake(allowed: number): boolean {
    const outcomes: { holder: Holder; scrolls: readonly Term[]; trial: Trial | null }[] = [];
    for (let index = 0; index < this.holderCount; index++) {
      const holder = this.holders[index]!;
      const outcome = this.outcomeFor(holder);
      if (outcome.scrolls.length > holder.mostScrolls) return false;
      outcomes.push(outcome);
    }
    if (this.change > allowed) return false;
    for (let index = 0; index < this.size; index++) {
      const { term, from, to } = this.transfers[index]!;
      from.room[term.spell]!++;
      to.room[term.spell]!--;
    }
    for (const { holder, scrolls, trial } of outcomes) {
      holder.scrolls = scrolls;
      holder.margin = holder.nextMargin;
      if (trial) holder.adopt(trial);
    }
    return true;
  }

  /** A quest is measured only if its gains may not add up. */
  private outcomeFor(holder: Holder): { holder: Holder; scrolls: readonly Term[]; trial: Trial | null } {
    let { scrolls } = holder;
    let isAdditive = holder.measured?.isLinear;
    const added: Term[] = [];
    for (let index = 0; index < this.size; index++) {
      const { term, from, to } = this.transfers[index]!;
      if (from === holder) scrolls = scrolls.toSpliced(scrolls.lastIndexOf(term), 1);
      else if (to === holder) scrolls = withScroll(scrolls, term);
      else continue;
      if (to === holder) added.push(term);
      isAdditive &&= term.isAdditive;
    }
    const trial = holder.gauge && !isAdditive ? holder.measure(scrolls, added) : null;
    if (trial) holder.nextMargin = trial.margin;
    return { holder, scrolls, trial };
  }

  private has(term: Term): boolean {
    for (let index = 0; index < this.size; index++) if (this.transfers[index]!.term === term) return true;
    return false;
  }
}
