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
  part(share: number): Deadline {
    return new Deadline(this.secondsLeft * share);
  }
}
