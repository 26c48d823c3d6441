// Finds the chosen variants that an edit has harmed.
import { compareChances } from '../core/evaluate.ts';
import { findRow, type Plan, type Quest } from '../core/plan.ts';
import { isSafe, type SafeOdds, safetyOf } from '../core/safety.ts';
import { isEnough, type Obstacle, standingOf } from './standing.ts';
import { chosenIn } from './variants.ts';

export interface Setback {
  quest: Quest;
  was: SafeOdds;
  is: SafeOdds;
  obstacle: Obstacle | null;
}

/** The quest's chosen variant, if the edit has cost it its scrolls or its gear, or made it less safe than is asked. */
export function setbackOf(before: Plan, after: Plan, quest: Quest): Setback | null {
  const earlier = findRow(before.quests, quest.id);
  if (!quest.chosen || earlier?.chosen !== quest.chosen) return null;
  const variant = chosenIn(after, quest)!;
  const { odds: is, obstacle } = standingOf(after, variant);
  if (!is || isEnough(after, variant)) return null;
  const { odds: was, obstacle: earlierObstacle } = standingOf(before, chosenIn(before, earlier)!);
  if (!was || earlierObstacle) return null;
  const isWorse = isSafe(was, safetyOf(before)) || compareChances(is, was) < 0;
  return isWorse || obstacle ? { quest, was, is, obstacle } : null;
}
