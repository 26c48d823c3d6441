import { castOn } from '../../core/casts.ts';
import { findRow, type Plan, timesIn } from '../../core/plan.ts';
import { holdingsOf, spellsBeside, totalsOf } from './ledger.ts';
import { isBetter, type Share } from './types.ts';

/** The evening to show after `shown`, all of whose loadouts win. A loadout gives way only where that gains something. */
export function steadied(plan: Plan, shown: readonly Share[], found: readonly Share[]): Share[] {
  if (!isBetter(totalsOf(plan, found), totalsOf(plan, shown))) return [...shown];
  const shares = [...found];
  for (const [place, share] of found.entries()) {
    const old = findRow(shown, share.id);
    if (!old || totalsOf(plan, [old]).cost > totalsOf(plan, [share]).cost) continue;
    const cast = castOn(plan, old.id);
    const fits = spellsBeside(plan, holdingsOf(plan, shares), old.id).every(
      ({ id, count }) => timesIn(old.spells, id) <= Math.max(count, timesIn(cast, id)),
    );
    if (fits) shares[place] = old;
  }
  return shares;
}
