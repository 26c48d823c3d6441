// What is cast on a quest in the game. Every variant of that quest carries on from those casts.
import { findRow, MAX_CASTS, type Plan, timesIn } from './plan.ts';

const NONE: readonly string[] = [];

export function castOn(plan: Pick<Plan, 'quests'>, questId: string): readonly string[] {
  return findRow(plan.quests, questId)?.cast ?? NONE;
}

/** For each of the spells, whether one of the casts stands for it. */
export function coveredBy(cast: readonly string[], spells: readonly string[]): boolean[] {
  return spells.map((id, place) => timesIn(spells.slice(0, place + 1), id) <= timesIn(cast, id));
}

/** The casts, and then the spells that they do not cover, in their own order. */
export function carriedOn(cast: readonly string[], spells: readonly string[]): string[] {
  const covered = coveredBy(cast, spells);
  return [...cast, ...spells.filter((_, place) => !covered[place])].slice(0, MAX_CASTS);
}
