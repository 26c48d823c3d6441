// What the player should know about choosing: an edit has harmed his choice, or another choice would do better.
import { compareChances } from '../core/evaluate.ts';
import type { Loadout } from '../core/fight.ts';
import { exact, plain } from '../core/numbers.ts';
import { findRow, type Plan, type Quest } from '../core/plan.ts';
import { isSafe, type SafeOdds, safetyOf } from '../core/safety.ts';
import type { Prospect } from '../core/victims.ts';
import { fitted } from './fitting.ts';
import { isEnough, isOnEdge, type Obstacle, standingOf } from './standing.ts';
import type { Evening } from './evening.ts';
import { stockOf } from './stock.ts';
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

export interface Deal extends Prospect {
  cost: number;
  /** Null where the chosen variant is not as safe as asked. */
  saving: number | null;
}

/** A win from the chosen variant's scrolls and the spare ones that is cheaper, or that the variant falls short of. */
export function betterDeal(evening: Evening, quest: Quest): Deal | null {
  const { plan } = evening;
  const [chosen, found] = [chosenIn(plan, quest), evening.assignmentOf(quest)?.cheapest];
  const own = chosen && standingOf(plan, chosen).answer;
  if (!own || !found || !findRow(evening.question.quests, quest.id)) return null;
  const loadout = fitted(evening.question, quest.cast ?? [], found, (id) =>
    evening.stock.freeFor(quest.id, id),
  );
  const cheapest = { ...chosen, id: `${chosen.id} cheapest`, ...loadout };
  if (!isEnough(plan, cheapest)) return null;
  const { odds, condition, answer } = standingOf(plan, cheapest);
  const saving = isEnough(plan, chosen) ? plain(exact.of(own.cost).minus(answer!.cost)) : null;
  return saving === null || saving > 0 ? { odds: odds!, condition, cost: answer!.cost, saving } : null;
}

/** For a quest that is left out: its win from the scrolls that are neither cast nor chosen, if it has one. */
export function winIfFirst(evening: Evening, quest: Quest): Loadout | null {
  const [{ plan }, own] = [evening, evening.planOf(quest)];
  if (own.status !== 'left-out' || !('win' in own.leftOut)) return null;
  const loadout = fitted(evening.question, quest.cast ?? [], own.leftOut.win, (id) =>
    stockOf(plan).freeFor(quest.id, id),
  );
  const first = { id: `${quest.id} first`, name: '', quest: quest.id, ...loadout };
  return (own.leftOut.why === 'no-reserve' ? isOnEdge : isEnough)(plan, first) ? loadout : null;
}
