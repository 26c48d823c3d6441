/** Where the search turns to a cheaper method, or gives up. Tests lower them to reach those paths. */
export interface Thresholds {
  /** Partial plans that are held at once. Past this the search ends, unproved. */
  liveLabels: number;
  /** Steps in one upper bound, and in all those of one knapsack. Past these, steps are merged. */
  boundSteps: number;
  boundStepsInAll: number;
  /** Kills on cast whose every subset is tried when a weakening is bounded. */
  enumeratedKills: number;
  /** Characters of the states that are remembered among the orders of removals. */
  rememberedCharacters: number;
  /** Sets of points and percentages whose orders are all worked out before the first answer. */
  orderedSets: number;
  /** The greatest sum of costs that bounds count in. Finer costs are rounded down there. */
  costUnits: number;
}

const THRESHOLDS: Thresholds = {
  liveLabels: 120_000,
  boundSteps: 1500,
  boundStepsInAll: 3_000_000,
  enumeratedKills: 10,
  rememberedCharacters: 30_000_000,
  orderedSets: 20_000,
  costUnits: 2 ** 52,
};

class OutOfBudget extends Error {}

const REPORT_EVERY_MS = 150;

/** Bounds a search's time and memory, and gives it the moments to report progress. */
export class Budget {
  readonly thresholds: Thresholds;
  onReport: () => void = () => {};
  private readonly startedAt = performance.now();
  private reportedAt = this.startedAt;

  constructor(
    private readonly seconds: number,
    thresholds?: Partial<Thresholds>,
  ) {
    this.thresholds = { ...THRESHOLDS, ...thresholds };
  }

  /** `live` is how many partial plans the caller is holding. */
  check(live = 0): void {
    const now = performance.now();
    if (now - this.startedAt > this.seconds * 1000 || live > this.thresholds.liveLabels)
      throw new OutOfBudget();
    if (now - this.reportedAt < REPORT_EVERY_MS) return;
    this.reportedAt = now;
    this.onReport();
  }
}

/** Runs the work and says whether it got to its end. */
export function finishes(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof OutOfBudget) return false;
    throw error;
  }
}
