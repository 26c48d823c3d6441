// Who holds scrolls during a run of annealing: a quest, or the spare stock.
import { MAX_CASTS } from '../../../core/plan.ts';
import type { Scrolls } from '../model.ts';
import type { Term } from './arsenal.ts';
import type { Gauge, Trial } from './gauge.ts';
import { retuned, withBestPlace, withScroll } from './tuning.ts';

export class Holder {
  scrolls: readonly Term[] = [];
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
  measured: Trial | null = null;

  /** The spare stock has no gauge. */
  constructor(
    readonly gauge: Gauge | null,
    limits: Scrolls,
  ) {
    this.room = Int32Array.from(limits);
    this.gains = new Float64Array(limits.length);
    this.mostScrolls = gauge ? MAX_CASTS - gauge.quest.cast.length : Infinity;
    this.pays = gauge ? 1 : 0;
    this.weight = this.pays;
  }

  penaltyAt(margin: number): number {
    return margin < 0 ? -margin * this.weight : 0;
  }

  /** Takes a measured loadout whose scrolls are counted in `room` already. */
  adopt(trial: Trial): void {
    const { measured, gauge, gains } = this;
    this.measured = trial;
    this.scrolls = trial.scrolls;
    this.margin = trial.margin;
    const isAlike =
      measured?.survivors === trial.survivors &&
      measured.reading === trial.reading &&
      measured.lacksReach === trial.lacksReach;
    if (isAlike) return;
    for (const term of gauge!.arsenal.spells)
      if (term?.isAdditive) gains[term.spell] = gauge!.gainOf(term, trial);
  }

  /** For a quest: improves its gear and order, and measures the gains of the spells that are not additive. */
  retune(from = this.measured!): void {
    const gauge = this.gauge!;
    const trial = retuned(gauge, { ...from, scrolls: this.scrolls });
    const { scrolls, outfit, margin } = trial;
    this.adopt(trial);
    for (const term of gauge.arsenal.spells) {
      if (!term || term.isAdditive) continue;
      const place = scrolls.lastIndexOf(term);
      if (place >= 0)
        this.gains[term.spell] = margin - gauge.measure(scrolls.toSpliced(place, 1), outfit).margin;
      else if (this.room[term.spell]! > 0)
        this.gains[term.spell] = this.measure(withScroll(scrolls, term), [term]).margin - margin;
    }
  }

  /** For a quest: these scrolls in its present gear. New points and percentages go to their best places. */
  measure(scrolls: readonly Term[], added: readonly Term[] = []): Trial {
    let trial = this.gauge!.measure(scrolls, this.measured!.outfit);
    for (const term of added)
      if (term.phase === 'mixed' && !term.isAdditive)
        trial = withBestPlace(this.gauge!, trial, trial.scrolls.indexOf(term));
    return trial;
  }
}
