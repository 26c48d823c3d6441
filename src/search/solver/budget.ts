/** The sizes at which the search turns to a cheaper method or gives up. Tests lower them to reach those paths. */
export interface Thresholds {
  /** The most labels that are held at once. Past this the search ends unproved. */
  liveLabels: number;
  /** The most steps in one upper bound, and in all those of one knapsack. Past these, steps are merged. */
  boundSteps: number;
  boundStepsInAll: number;
  /** The most kills on cast whose every subset is tried when a weakening is bounded. */
  enumeratedKills: number;
  /** The most characters of state keys that are cached while the orders of removals are enumerated. */
  rememberedCharacters: number;
  /** The most sets of points and percentages whose orders are all worked out before the first answer. */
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

/** Limits a search's time and memory, and triggers its progress reports. */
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

  /** Throws if the budget is spent. `live` is the number of labels that the caller holds. */
  check(live = 0): void {
    const now = performance.now();
    if (now - this.startedAt > this.seconds * 1000 || live > this.thresholds.liveLabels)
      throw new OutOfBudget();
    if (now - this.reportedAt < REPORT_EVERY_MS) return;
    this.reportedAt = now;
    this.onReport();
  }
}

/** Runs the work, and returns false if it ran out of budget. */
export function finishes(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    if (error instanceof OutOfBudget) return false;
    throw error;
  }
}
