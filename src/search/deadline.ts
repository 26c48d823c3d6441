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

  /** An earlier deadline, after this share of the time that is left. */
  part(fraction: number): Deadline {
    return new Deadline(this.secondsLeft * fraction);
  }
}

/** Passes a call on only if this long has gone by since the last, or since the start. */
export function throttled(report: () => void, seconds = 0.25): () => void {
  let next = new Deadline(seconds);
  return () => {
    if (!next.hasPassed) return;
    report();
    next = new Deadline(seconds);
  };
}
