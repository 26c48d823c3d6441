import { compareScores } from '../../core/judgement.ts';
import type { Candidate, Outlook } from './candidate.ts';

/** Room for an improvement: a plan is wanted if it costs at most `maxCost` and beats this outlook. */
export interface Opening extends Outlook {
  maxCost: number;
  tieIsEnough?: boolean;
}

export interface Goal {
  /** A new list whenever an offer is taken. */
  readonly openings: readonly Opening[];
  /** The rolls from which a lower cost counts for more than a better result. */
  readonly enough: number;
  offer(candidate: Candidate): void;
}

export function beats(outlook: Outlook, opening: Opening): boolean {
  if (outlook.winningRolls !== opening.winningRolls) return outlook.winningRolls > opening.winningRolls;
  return opening.tieIsEnough ? outlook.logRatio >= opening.logRatio : outlook.logRatio > opening.logRatio;
}

function betterThan({ winningRolls, logRatio }: Outlook, maxCost: number): Opening {
  return { winningRolls, logRatio, maxCost };
}

function moreRollsThan(winningRolls: number, maxCost: number): Opening {
  return { winningRolls, logRatio: Infinity, maxCost };
}

/** The cheapest plan with enough rolls or, while there is none, the best plan at its lowest cost. */
export class CheapestGoal implements Goal {
  openings: Opening[] = [];

  constructor(
    public best: Candidate,
    readonly enough: number,
  ) {
    this.take(best);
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

  private take(best: Candidate): void {
    this.best = best;
    const cost = Number(best.cost);
    this.openings = this.isReached
      ? [betterThan(best, cost), moreRollsThan(this.enough - 1, cost - 1)]
      : [betterThan(best, Infinity), { ...betterThan(best, cost - 1), tieIsEnough: true }];
  }
}

/** Every cost that buys more winning rolls than any lower cost, with the best plan for it. */
export class LadderGoal implements Goal {
  readonly enough = 1;
  rungs: Candidate[] = [];
  openings: Opening[] = [moreRollsThan(0, Infinity)];

  offer(candidate: Candidate): void {
    const makesItNeedless = (rung: Candidate): boolean =>
      rung.cost === candidate.cost
        ? compareScores(rung, candidate) >= 0
        : rung.cost < candidate.cost && rung.winningRolls >= candidate.winningRolls;
    if (candidate.winningRolls === 0 || this.rungs.some(makesItNeedless)) return;
    const sorted = [...this.rungs, candidate].sort((a, b) => Number(a.cost - b.cost) || compareScores(b, a));
    this.rungs = [];
    this.openings = [];
    let rolls = 0;
    for (const rung of sorted) {
      if (rung.winningRolls <= rolls) continue;
      this.openings.push(moreRollsThan(rolls, Number(rung.cost) - 1), betterThan(rung, Number(rung.cost)));
      this.rungs.push(rung);
      rolls = rung.winningRolls;
    }
    this.openings.push(moreRollsThan(rolls, Infinity));
  }
}
