import { bestGear } from '../advice/best-gear.ts';
import { matchupsOf } from '../advice/matchups.ts';
import { explainedOrder } from '../advice/places.ts';
import type { Fight } from '../core/fight.ts';
import { fitOf } from '../advice/game-log.ts';
import { bestNextLevel } from '../advice/next-level.ts';
import { prospectsOf } from '../advice/prospects.ts';
import { trustOf } from '../advice/readings.ts';
import { shortfallOf } from '../advice/shortfall.ts';
import { worthsOf } from '../advice/worth.ts';
import { bestOrder } from '../search/best-order.ts';
import { cheapestWin } from '../search/cheapest.ts';

/** All the work that runs off the page's thread. Each takes and gives plain data. */
export const JOBS = {
  order: explainedOrder,
  betterOrder: bestOrder,
  gear: bestGear,
  matchups: matchupsOf,
  cheapest: cheapestWin,
  prospects: prospectsOf,
  worths: worthsOf,
  nextLevel: bestNextLevel,
  fit: fitOf,
  safety: (fight: Fight) => ({ trust: trustOf(fight), shortfall: shortfallOf(fight) }),
};

export type JobName = keyof typeof JOBS;
export type RequestOf<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type AnswerOf<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
