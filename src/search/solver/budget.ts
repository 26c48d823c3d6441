class OutOfBudget extends Error {}

const REPORT_EVERY_MS = 150;
const MOST_LIVE_PLANS = 120_000;

/** Bounds a search's time and memory, and gives it the moments to report progress. */
export class Budget {
  private readonly startedAt = performance.now();
  private reportedAt = this.startedAt;
  onReport: () => void = () => {};

  constructor(private readonly seconds: number) {}

  /** `live` is how many partial plans the caller is holding. */
  check(live = 0): void {
    const now = performance.now();
    if (now - this.startedAt > this.seconds * 1000 || live > MOST_LIVE_PLANS) throw new OutOfBudget();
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
