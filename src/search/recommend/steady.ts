import { assuredOdds, compareOdds } from '../../core/evaluate.ts';
import { fightOf } from '../../core/fight.ts';
import { findRow, type Plan } from '../../core/plan.ts';
import { fitsBeside, holdingsOf, totalsOf } from './ledger.ts';
import { isBetter, type Assignment } from '../../planner/assignment.ts';

/** Whether the old loadout costs no more than the found one, and fits beside the other quests of the evening. */
function mayStay(plan: Plan, old: Assignment, found: Assignment, evening: readonly Assignment[]): boolean {
  return (
    totalsOf(plan, [old]).cost <= totalsOf(plan, [found]).cost &&
    fitsBeside(plan, old, holdingsOf(plan, evening))
  );
}

/** The evening to show after `shown`, all of whose loadouts win. A loadout gives way only where that gains something. */
export function steadied(
  plan: Plan,
  shown: readonly Assignment[],
  found: readonly Assignment[],
): Assignment[] {
  if (!isBetter(totalsOf(plan, found), totalsOf(plan, shown))) return [...shown];
  const assignments = [...found];
  for (const [place, share] of found.entries()) {
    const old = findRow(shown, share.id);
    if (old && mayStay(plan, old, share, assignments)) assignments[place] = old;
  }
  return assignments;
}

/** The same for a quest that is left out: its old loadout stays if that does as well. */
export function steadiedLeftOut(
  plan: Plan,
  old: Assignment | undefined,
  found: Assignment,
  tonight: readonly Assignment[],
): Assignment {
  if (!old || !mayStay(plan, old, found, tonight)) return found;
  const [was, is] = [old, found].map((share) =>
    assuredOdds(fightOf(plan, { ...share, quest: share.id }), plan.allReadings),
  );
  return compareOdds(was!, is!) >= 0 ? { ...found, spells: old.spells, items: old.items } : found;
}
