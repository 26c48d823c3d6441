import { bestGear } from '../advice/best-gear.ts';
import { matchupsOf } from '../advice/matchups.ts';
import { explainedOrder } from '../advice/places.ts';
import type { Fight } from '../core/fight.ts';
import { fitOf } from '../advice/game-log.ts';
import { trustOf } from '../advice/readings.ts';
import { shortfallOf } from '../advice/shortfall.ts';
import { worthsOf } from '../advice/worth.ts';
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
  worstOdds: ({ fights }: { fights: [quest: string, fight: Fight][] }) =>
    new Map(fights.map(([quest, fight]) => [quest, trustOf(fight).worst.odds])),
  safety: (fight: Fight) => ({ trust: trustOf(fight), shortfall: shortfallOf(fight) }),
};

type Jobs = typeof JOBS & typeof EVENING_JOBS;

export type JobName = keyof Jobs;
export type RequestOf<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type AnswerOf<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;
