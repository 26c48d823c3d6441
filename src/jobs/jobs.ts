import { bestGear } from '../advice/best-gear.ts';
import { riskyGuesses } from '../advice/guesses.ts';
import { matchupsOf } from '../advice/matchups.ts';
import { explainedOrder } from '../advice/places.ts';
import { readingsOfFight } from '../advice/readings.ts';
import type { Fight } from '../core/fight.ts';
import { fitOf } from '../advice/game-log.ts';
import { shortfallOf } from '../advice/shortfall.ts';
import { worthsOf } from '../advice/worth.ts';
import { reserveIn, type Safety } from '../core/safety.ts';
import { bestOrder, cheapestWin } from '../planner/planner.ts';
import type { EVENING_JOBS } from './evening-jobs.ts';

/** The work of the worker that gives the advice. Each takes and gives plain data. */
export const JOBS = {
  order: explainedOrder,
  betterOrder: bestOrder,
  gear: bestGear,
  matchups: matchupsOf,
  cheapest: cheapestWin,
  worths: worthsOf,
  fit: fitOf,
  safety: ({ fight, safety }: { fight: Fight; safety: Safety }) => ({
    readings: readingsOfFight(fight),
    guesses: riskyGuesses(fight, safety),
    shortfall: shortfallOf(fight, safety),
    reserve: reserveIn(fight, safety),
  }),
};

type Jobs = typeof JOBS & typeof EVENING_JOBS;

export type JobName = keyof Jobs;
export type RequestOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type AnswerOf<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;
