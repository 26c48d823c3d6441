// Who holds scrolls during a run of annealing: a quest, or the spare stock.
import { MAX_CASTS } from '../../../core/plan.ts';
import type { ScrollCounts } from '../model.ts';
import type { EffectEntry } from './effect-table.ts';
import type { Evaluator, Evaluation } from './evaluator.ts';
import { retuned, withBestPlace, withScroll } from './tuning.ts';

export class Bin {
  scrolls: readonly EffectEntry[] = [];
  /** By spell: how many more it may take. */
  readonly room: Int32Array;
  /** By spell: what one scroll adds to the margin. Only that of an additive spell is exact. */
  readonly gains: Float64Array;
  readonly mostScrolls: number;
  margin = 0;
  /** The margin that the move under way is expected to leave. */
  nextMargin = 0;
  /** Of its shortfall, in the penalty. */
  weight = 1;
  /** The share of its scrolls' prices that it pays: all for a quest, and none for the spare stock. */
  readonly pays: number;
  /** The last that was measured. Additive moves since then have changed only its scrolls and its margin. */
  lastEvaluation: Evaluation | null = null;

  /** The spare stock has no gauge. */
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

  /** Takes a measured loadout whose scrolls are counted in `room` already. */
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

  /** For a quest: improves its gear and order, and measures the gains of the spells that are not additive. */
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

  /** For a quest: these scrolls in its present gear. New points and percentages go to their best places. */
  evaluate(scrolls: readonly EffectEntry[], added: readonly EffectEntry[] = []): Evaluation {
    let evaluation = this.evaluator!.evaluate(scrolls, this.lastEvaluation!.outfit);
    for (const entry of added)
      if (entry.phase === 'mixed' && !entry.isAdditive)
        evaluation = withBestPlace(this.evaluator!, evaluation, evaluation.scrolls.indexOf(entry));
    return evaluation;
  }
}
