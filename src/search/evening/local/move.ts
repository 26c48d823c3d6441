// One step of annealing, in which up to three scrolls move among up to three bins.
import type { EffectEntry } from './effect-table.ts';
import type { Evaluation } from './evaluator.ts';
import type { Bin } from './bin.ts';
import { withScroll } from './tuning.ts';

/** This limit keeps a move quick when the spare stock is large. */
const MOST_SCANNED = 40;

interface Transfer {
  entry: EffectEntry;
  from: Bin;
  to: Bin;
}

/** One object serves all the moves of a run, since there are millions and most are rejected. */
export class Move {
  price = 0;
  /** The weight of a unit of price against a unit of shortfall. */
  priceWeight = 0;
  private readonly transfers: Transfer[] = [];
  private size = 0;
  private readonly bins: Bin[] = [];
  private binCount = 0;
  /** The allowance for estimated gains that may be too low. */
  private slack = 0;

  /** `slacks` has each spell's allowance, which is 0 for an additive spell. */
  constructor(
    private readonly prices: Float64Array,
    private readonly slacks: Float64Array,
  ) {}

  begin(giver: Bin): void {
    this.size = 0;
    this.binCount = 0;
    this.price = 0;
    this.slack = 0;
    this.join(giver);
  }

  join(bin: Bin): void {
    bin.nextMargin = bin.margin;
    this.bins[this.binCount++] = bin;
  }

  /** Adds a transfer, and returns false if the scroll cannot go there. Both bins must have joined. */
  add(entry: EffectEntry, from: Bin, to: Bin): boolean {
    const { spell } = entry;
    if (to.room[spell] === 0 || this.has(entry)) return false;
    const transfer = (this.transfers[this.size++] ??= { entry, from, to });
    transfer.entry = entry;
    transfer.from = from;
    transfer.to = to;
    from.nextMargin -= from.gains[spell]!;
    to.nextMargin += to.gains[spell]!;
    this.price += (to.pays - from.pays) * this.prices[spell]!;
    this.slack += this.slacks[spell]!;
    return true;
  }

  /** Adds the transfer that lowers the energy most, if any does. `offset`, from 0 to 1, picks the scrolls to scan. */
  addBest(from: Bin, to: Bin, offset: number): void {
    const { scrolls } = from;
    const pricing = this.priceWeight * (to.pays - from.pays);
    let best: EffectEntry | undefined;
    let least = from.penaltyAt(from.nextMargin) + to.penaltyAt(to.nextMargin);
    const first = Math.floor(offset * Math.max(0, scrolls.length - MOST_SCANNED + 1));
    for (let place = first; place < Math.min(scrolls.length, first + MOST_SCANNED); place++) {
      const entry = scrolls[place]!;
      const { spell } = entry;
      const energy =
        pricing * this.prices[spell]! +
        from.penaltyAt(from.nextMargin - from.gains[spell]!) +
        to.penaltyAt(to.nextMargin + to.gains[spell]!);
      if (energy >= least || to.room[spell] === 0 || this.has(entry)) continue;
      best = entry;
      least = energy;
    }
    if (best) this.add(best, from, to);
  }

  /** The change in energy: the weighted price plus the penalties. */
  get change(): number {
    let change = this.priceWeight * this.price;
    for (let index = 0; index < this.binCount; index++) {
      const bin = this.bins[index]!;
      change += bin.penaltyAt(bin.nextMargin) - bin.penaltyAt(bin.margin);
    }
    return change;
  }

  /** Makes the move unless it raises the energy by more than `allowed`. Returns whether it was made. */
  makeWithin(allowed: number): boolean {
    return this.change - this.slack <= allowed && this.evaluateAndMake(allowed);
  }

  private evaluateAndMake(allowed: number): boolean {
    const outcomes: { bin: Bin; scrolls: readonly EffectEntry[]; evaluation: Evaluation | null }[] = [];
    for (let index = 0; index < this.binCount; index++) {
      const bin = this.bins[index]!;
      const outcome = this.outcomeFor(bin);
      if (outcome.scrolls.length > bin.mostScrolls) return false;
      outcomes.push(outcome);
    }
    if (this.change > allowed) return false;
    for (let index = 0; index < this.size; index++) {
      const { entry, from, to } = this.transfers[index]!;
      from.room[entry.spell]!++;
      to.room[entry.spell]!--;
    }
    for (const { bin, scrolls, evaluation } of outcomes) {
      bin.scrolls = scrolls;
      bin.margin = bin.nextMargin;
      if (evaluation) bin.adopt(evaluation);
    }
    return true;
  }

  /** The bin's scrolls after the move. A quest is evaluated in full only if its gains may not add up. */
  private outcomeFor(bin: Bin): { bin: Bin; scrolls: readonly EffectEntry[]; evaluation: Evaluation | null } {
    let { scrolls } = bin;
    let isAdditive = bin.lastEvaluation?.isLinear;
    const added: EffectEntry[] = [];
    for (let index = 0; index < this.size; index++) {
      const { entry, from, to } = this.transfers[index]!;
      if (from === bin) scrolls = scrolls.toSpliced(scrolls.lastIndexOf(entry), 1);
      else if (to === bin) scrolls = withScroll(scrolls, entry);
      else continue;
      if (to === bin) added.push(entry);
      // A targeted gain differs between readings, so it may make another one the worst.
      isAdditive &&=
        entry.isAdditive && (entry.invariant !== null || bin.evaluator?.table.readings.length === 1);
    }
    const evaluation = bin.evaluator && !isAdditive ? bin.evaluate(scrolls, added) : null;
    if (evaluation) bin.nextMargin = evaluation.margin;
    return { bin, scrolls, evaluation };
  }

  private has(entry: EffectEntry): boolean {
    for (let index = 0; index < this.size; index++) if (this.transfers[index]!.entry === entry) return true;
    return false;
  }
}
