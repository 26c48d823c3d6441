export class Deadline {
  private readonly at: number;

  constructor(seconds: number) {
    this.at = performance.now() + seconds * 1000;
  }

  get secondsLeft(): number {
    return Math.max(0, this.at - performance.now()) / 1000;
  }

  get hasPassed(): boolean {
    return this.secondsLeft === 0;
  }

  /** An earlier deadline, after this share of the time that is left. */
  part(share: number): Deadline {
    return new Deadline(this.secondsLeft * share);
  }
}
