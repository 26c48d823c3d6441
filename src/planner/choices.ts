// What the player should know about choosing: an edit has harmed his choice, or another choice would do better.
import type { Odds } from '../core/evaluate.ts';
import type { Loadout } from '../core/fight.ts';
import { exact, plain } from '../core/numbers.ts';
import { findRow, type Plan, type Quest } from '../core/plan.ts';
import { fitted } from './fitting.ts';
import { countedOdds, isEnough, type Obstacle, standingOf } from './standing.ts';
import type { Evening } from './evening.ts';
import { stockOf } from './stock.ts';
import { chosenIn } from './variants.ts';

export interface Setback {
  quest: Quest;
  was: Odds;
  is: Odds;
  obstacle: Obstacle | null;
}

/** The quest's chosen variant, if the edit has cost it its scrolls or its gear, or lowered its chance to less than is asked. */
export function setbackOf(before: Plan, after: Plan, quest: Quest): Setback | null {
  const earlier = findRow(before.quests, quest.id);
  if (!quest.chosen || earlier?.chosen !== quest.chosen) return null;
  const variant = chosenIn(after, quest)!;
  const is = countedOdds(after, variant);
  if (!is || isEnough(after, variant)) return null;
  const old = chosenIn(before, earlier)!;
  const was = countedOdds(before, old);
  if (!was || standingOf(before, old).obstacle) return null;
  const isLower = is.winningRolls / is.rolls < was.winningRolls / was.rolls;
  const { obstacle } = standingOf(after, variant);
  return isLower || obstacle ? { quest, was, is, obstacle } : null;
}

export interface Deal {
  odds: Odds;
  cost: number;
  /** Null where the chosen variant does not win at all. */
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
  const odds = standingOf(plan, cheapest).answer!;
  const saving = isEnough(plan, chosen) ? plain(exact.of(own.cost).minus(odds.cost)) : null;
  return saving === null || saving > 0 ? { odds, cost: odds.cost, saving } : null;
}

/** For a quest that is left out: its cheapest win from the scrolls that are neither cast nor chosen, if it has one. */
export function winIfFirst(evening: Evening, quest: Quest): Loadout | null {
  const [{ plan }, own] = [evening, evening.planOf(quest)];
  if (own.status !== 'left-out' || own.leftOut.why !== 'short-of-scrolls') return null;
  const loadout = fitted(evening.question, quest.cast ?? [], own.leftOut.win, (id) =>
    stockOf(plan).freeFor(quest.id, id),
  );
  return isEnough(plan, { id: `${quest.id} first`, name: '', quest: quest.id, ...loadout }) ? loadout : null;
}
