export class Deadline {
  private readonly startedAt = performance.now();

  constructor(private readonly seconds: number) {}

  get secondsSpent(): number {
    return (performance.now() - this.startedAt) / 1000;
  }

  get secondsLeft(): number {
    return Math.max(0, this.seconds - this.secondsSpent);
  }

  get hasPassed(): boolean {
    return this.secondsLeft === 0;
  }

  /** An earlier deadline, which passes after this fraction of the remaining time. */
  part(fraction: number): Deadline {
    return new Deadline(this.secondsLeft * fraction);
  }
}

/** Wraps `report` so that it runs at most once in each period of `seconds`, and not in the first. */
export function throttled(report: () => void, seconds = 0.25): () => void {
  let next = new Deadline(seconds);
  return () => {
    if (!next.hasPassed) return;
    report();
    next = new Deadline(seconds);
  };
}
