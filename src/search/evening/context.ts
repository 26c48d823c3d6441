import type { Deadline } from '../deadline.ts';
import type { Incumbent } from './incumbent.ts';
import type { LocalContext } from './local/local-context.ts';
import type { EveningModel } from './model.ts';
import type { Pool } from './pool.ts';
import type { Pricer } from './pricing.ts';

/** What all steps of the search share. */
export interface Context {
  model: EveningModel;
  pool: Pool;
  pricer: Pricer;
  local: LocalContext;
  incumbent: Incumbent;
  deadline: Deadline;
  /** The most that one pricing may take. It grows when unfinished pricings hold the search up. */
  pricingSeconds: number;
  /** A moment to report progress. */
  tick(): void;
}

/** Less than this would be spent on setting a pricing up. */
export const LEAST_PRICING_SECONDS = 0.1;

export function secondsToPrice({ pricingSeconds, deadline }: Context): number {
  return Math.min(pricingSeconds, deadline.secondsLeft);
}

/** For the next of `count` searches: about twice an even share, since most need far less than theirs. */
export function fairSeconds(phase: Deadline, count: number, end: Deadline): number {
  return Math.min(Math.max((phase.secondsLeft * 2) / (count + 1), LEAST_PRICING_SECONDS), end.secondsLeft);
}
