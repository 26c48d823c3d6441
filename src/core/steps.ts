import type { EffectType, Phase } from './effect-types.ts';
import type { Active, Source } from './effects.ts';
import { partOf } from './factors.ts';
import type { Portion } from './horde.ts';
import { exact, type Exact, plain } from './numbers.ts';
import { eachStat, type Stats } from './plan.ts';

/** One thing that the rules did, as plain data. */
export interface Step {
  phase: Phase;
  source: Source;
  type: EffectType;
  before: Stats;
  after: Stats;
  points?: Stats;
  factor?: Stats;
  /** The part of the monsters that a targeted effect met, from 0 to 1. */
  share?: Stats;
  percent?: number;
  removed?: { id: string; count: number }[];
}

export function plainStats(stats: Stats<Exact>): Stats {
  return eachStat((stat) => plain(stats[stat]));
}

export function plainShare(portion: Portion<Exact>): number {
  return plain(partOf(exact, exact.one, portion));
}

/** Collects one side's steps. Each begins where the one before it ended. */
export class Trail {
  readonly steps: Step[] = [];
  readonly start: Stats;

  constructor(start: Stats<Exact>) {
    this.start = plainStats(start);
  }

  record(phase: Phase, { source, type }: Active<Exact>, after: Stats<Exact>, details: Partial<Step>): void {
    const before = this.steps.at(-1)?.after ?? this.start;
    this.steps.push({ phase, source, type, before, after: plainStats(after), ...details });
  }
}
