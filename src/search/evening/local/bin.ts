// A bin holds scrolls during an annealing run. Each quest has one, and so has the spare stock.
import { MAX_CASTS } from '../../../core/plan.ts';
import type { ScrollCounts } from '../model.ts';
import type { EffectEntry } from './effect-table.ts';
import type { Evaluator, Evaluation } from './evaluator.ts';
import { retuned, withBestPlace, withScroll } from './tuning.ts';

export class Bin {
  scrolls: readonly EffectEntry[] = [];
  /** The number of further scrolls of each spell that this bin may take. */
  readonly room: Int32Array;
  /** The margin that one scroll of each spell adds. It is exact only for an additive spell. */
  readonly gains: Float64Array;
  readonly mostScrolls: number;
  margin = 0;
  /** The margin that the current move is expected to leave. */
  nextMargin = 0;
  /** The weight of this quest's shortfall in the penalty. */
  weight = 1;
  /** The factor on the price of this bin's scrolls: 1 for a quest, and 0 for the spare stock. */
  readonly pays: number;
  /** The last full evaluation. Additive moves since then have changed only `scrolls` and `margin`. */
  lastEvaluation: Evaluation | null = null;

  /** The evaluator is null for the spare stock. */
  constructor(
    readonly evaluator: Evaluator | null,
    limits: ScrollCounts,
  ) {
    this.room = Int32Array.from(limits);
    this.gains = new Float64Array(limits.length);
    this.mostScrolls = evaluator ? MAX_CASTS - evaluator.quest.cast.length : Infinity;
    this.pays = evaluator ? 1 : 0;
    this.weight = this.pays;
  }

  penaltyAt(margin: number): number {
    return margin < 0 ? -margin * this.weight : 0;
  }

  /** Takes over an evaluated loadout. Its scrolls must be counted in `room` already. */
  adopt(evaluation: Evaluation): void {
    const { lastEvaluation, evaluator, gains } = this;
    this.lastEvaluation = evaluation;
    this.scrolls = evaluation.scrolls;
    this.margin = evaluation.margin;
    const isAlike =
      lastEvaluation?.survivors === evaluation.survivors &&
      lastEvaluation.reading === evaluation.reading &&
      lastEvaluation.lacksReach === evaluation.lacksReach;
    if (isAlike) return;
    for (const entry of evaluator!.table.spells)
      if (entry?.isAdditive) gains[entry.spell] = evaluator!.gainOf(entry, evaluation);
  }

  /** Improves a quest's gear and order, and updates the gains of the spells that are not additive. */
  retune(from = this.lastEvaluation!): void {
    const evaluator = this.evaluator!;
    const evaluation = retuned(evaluator, { ...from, scrolls: this.scrolls });
    const { scrolls, outfit, margin } = evaluation;
    this.adopt(evaluation);
    for (const entry of evaluator.table.spells) {
      if (!entry || entry.isAdditive) continue;
      const place = scrolls.lastIndexOf(entry);
      if (place >= 0)
        this.gains[entry.spell] = margin - evaluator.evaluate(scrolls.toSpliced(place, 1), outfit).margin;
      else if (this.room[entry.spell]! > 0)
        this.gains[entry.spell] = this.evaluate(withScroll(scrolls, entry), [entry]).margin - margin;
    }
  }

  /** Evaluates these scrolls in a quest's present gear. Added points and percentages go to their best places. */
  evaluate(scrolls: readonly EffectEntry[], added: readonly EffectEntry[] = []): Evaluation {
    let evaluation = this.evaluator!.evaluate(scrolls, this.lastEvaluation!.outfit);
    for (const entry of added)
      if (entry.phase === 'mixed' && !entry.isAdditive)
        evaluation = withBestPlace(this.evaluator!, evaluation, evaluation.scrolls.indexOf(entry));
    return evaluation;
  }
}
