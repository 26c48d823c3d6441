import { assuredOdds, compareOdds } from '../../core/evaluate.ts';
import { fightOf } from '../../core/fight.ts';
import { findRow, type Plan } from '../../core/plan.ts';
import { fitsBeside, holdingsOf, totalsOf } from './ledger.ts';
import { isBetter, type Share } from '../../planner/assignment.ts';

/** Whether the old loadout costs no more than the found one, and fits beside the other quests of the evening. */
function mayStay(plan: Plan, old: Share, found: Share, evening: readonly Share[]): boolean {
  return (
    totalsOf(plan, [old]).cost <= totalsOf(plan, [found]).cost &&
    fitsBeside(plan, old, holdingsOf(plan, evening))
  );
}

/** The evening to show after `shown`, all of whose loadouts win. A loadout gives way only where that gains something. */
export function steadied(plan: Plan, shown: readonly Share[], found: readonly Share[]): Share[] {
  if (!isBetter(totalsOf(plan, found), totalsOf(plan, shown))) return [...shown];
  const shares = [...found];
  for (const [place, share] of found.entries()) {
    const old = findRow(shown, share.id);
    if (old && mayStay(plan, old, share, shares)) shares[place] = old;
  }
  return shares;
}

/** The same for a quest that is left out: its old loadout stays if that does as well. */
export function steadiedLeftOut(
  plan: Plan,
  old: Share | undefined,
  found: Share,
  tonight: readonly Share[],
): Share {
  if (!old || !mayStay(plan, old, found, tonight)) return found;
  const [was, is] = [old, found].map((share) =>
    assuredOdds(fightOf(plan, { ...share, quest: share.id }), plan.allReadings),
  );
  return compareOdds(was!, is!) >= 0 ? { ...found, spells: old.spells, items: old.items } : found;
}
