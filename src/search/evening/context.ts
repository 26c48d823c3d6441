import type { Deadline } from '../deadline.ts';
import type { Incumbent } from './incumbent.ts';
import type { LocalContext } from './local/local-context.ts';
import type { EveningModel } from './model.ts';
import type { Pool } from './pool.ts';
import type { Pricer } from './pricing.ts';

export interface Context {
  model: EveningModel;
  pool: Pool;
  pricer: Pricer;
  local: LocalContext;
  incumbent: Incumbent;
  deadline: Deadline;
  /** The time limit of one pricing. It grows when unfinished pricings hold the search up. */
  pricingSeconds: number;
  /** Reports progress if a report is due. */
  tick(): void;
}

/** A shorter time would all go on setting the pricing up. */
export const LEAST_PRICING_SECONDS = 0.1;

export function secondsToPrice({ pricingSeconds, deadline }: Context): number {
  return Math.min(pricingSeconds, deadline.secondsLeft);
}

/** The time for the next of `count` searches. It is about twice an even split, since most need far less. */
export function fairSeconds(phase: Deadline, count: number, end: Deadline): number {
  return Math.min(Math.max((phase.secondsLeft * 2) / (count + 1), LEAST_PRICING_SECONDS), end.secondsLeft);
}
