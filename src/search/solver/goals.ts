// A goal says what a search is for. It keeps the best candidates so far, and says what would improve on them.
import { compareScores } from '../../core/judgement.ts';
import type { Candidate } from './candidate.ts';

/** A loadout is an improvement if it costs at most `maxCost`, and wins more rolls, or as many with a higher ratio. */
export interface Improvement {
  maxCost: bigint | null;
  winningRolls: number;
  /** The log ratio to beat. It is Infinity where only more rolls will do. */
  logRatio: number;
  tieIsEnough?: boolean;
}

export interface Goal {
  /** The improvements that are looked for. The list is a new object whenever an offer is taken. */
  readonly wanted: readonly Improvement[];
  /** The number of winning rolls from which a lower cost counts for more than a better result. */
  readonly enough: number;
  readonly candidates: readonly Candidate[];
  offer(candidate: Candidate): void;
  restart(candidates: readonly Candidate[]): Goal;
}

function betterThan({ winningRolls, logRatio }: Candidate, maxCost: bigint | null): Improvement {
  return { winningRolls, logRatio, maxCost };
}

function moreRollsThan(winningRolls: number, maxCost: bigint | null): Improvement {
  return { winningRolls, logRatio: Infinity, maxCost };
}

/** Wants the cheapest loadout with enough rolls or, while there is none, the best loadout at its lowest cost. */
export class CheapestGoal implements Goal {
  wanted: Improvement[] = [];

  /** The goal looks only for a lower cost with enough rolls, unless it `wantsBest`. */
  constructor(
    public best: Candidate,
    readonly enough: number,
    private readonly wantsBest = true,
  ) {
    this.take(best);
  }

  get candidates(): Candidate[] {
    return [this.best];
  }

  get isReached(): boolean {
    return this.best.winningRolls >= this.enough;
  }

  offer(candidate: Candidate): void {
    const [saving, lead] = [Number(this.best.cost - candidate.cost), compareScores(candidate, this.best)];
    const isBetter = this.isReached
      ? candidate.winningRolls >= this.enough && (saving || lead) > 0
      : (lead || saving) > 0;
    if (isBetter) this.take(candidate);
  }

  restart([best]: readonly Candidate[]): Goal {
    return new CheapestGoal(best!, this.enough, this.wantsBest);
  }

  private take(best: Candidate): void {
    this.best = best;
    const cheaper = moreRollsThan(this.enough - 1, this.isReached ? best.cost - 1n : null);
    if (!this.wantsBest) this.wanted = [cheaper];
    else if (this.isReached) this.wanted = [betterThan(best, best.cost), cheaper];
    else this.wanted = [betterThan(best, null), { ...betterThan(best, best.cost - 1n), tieIsEnough: true }];
  }
}

/** Wants the best loadout at every cost that buys more winning rolls than any lower cost. */
export class LadderGoal implements Goal {
  readonly enough = 1;
  candidates: Candidate[] = [];
  wanted: Improvement[] = [moreRollsThan(0, null)];

  offer(candidate: Candidate): void {
    const supersedes = (rung: Candidate): boolean =>
      rung.cost === candidate.cost
        ? compareScores(rung, candidate) >= 0
        : rung.cost < candidate.cost && rung.winningRolls >= candidate.winningRolls;
    if (candidate.winningRolls === 0 || this.candidates.some(supersedes)) return;
    const sorted = [...this.candidates, candidate].sort(
      (a, b) => Number(a.cost - b.cost) || compareScores(b, a),
    );
    this.candidates = [];
    this.wanted = [];
    let rolls = 0;
    for (const rung of sorted) {
      if (rung.winningRolls <= rolls) continue;
      this.wanted.push(moreRollsThan(rolls, rung.cost - 1n), betterThan(rung, rung.cost));
      this.candidates.push(rung);
      rolls = rung.winningRolls;
    }
    this.wanted.push(moreRollsThan(rolls, null));
  }

  restart(candidates: readonly Candidate[]): Goal {
    const goal = new LadderGoal();
    for (const candidate of candidates) goal.offer(candidate);
    return goal;
  }
}
