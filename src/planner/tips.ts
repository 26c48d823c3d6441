// A tip is found for an earlier plan, or for another column. It is judged again here, so that its gain is always true.
import { canWear } from '../core/gear.ts';
import { findRow, type Plan } from '../core/plan.ts';
import { compareSafeOdds, type SafeOdds } from '../core/safety.ts';
import { standingOf } from './standing.ts';
import { isReordering, type ShownVariant } from './variants.ts';

/** The first of the best variants that differ from the given one in their order alone. That one must have odds. */
export function bestReordering(
  plan: Plan,
  variants: readonly ShownVariant[],
  variant: ShownVariant,
): ShownVariant {
  const oddsOf = (each: ShownVariant): SafeOdds | null => standingOf(plan, each).odds;
  return variants
    .filter((each) => isReordering(each, variant) && oddsOf(each))
    .reduce((best, next) => (compareSafeOdds(oddsOf(next)!, oddsOf(best)!) > 0 ? next : best));
}

export interface Tip {
  items: string[];
  odds: SafeOdds;
}

/** Null unless `changed` beats the variant, or has gear that can be worn where the variant's cannot. The variant must have odds. */
export function tipFor(plan: Plan, variant: ShownVariant, changed: ShownVariant): Tip | null {
  const { items } = changed;
  const isNewGear = !isReordering(variant, changed);
  if (isNewGear && !(canWear(plan, items) && items.every((id) => findRow(plan.items, id)))) return null;
  const { odds } = standingOf(plan, changed);
  const isMended = isNewGear && !canWear(plan, variant.items);
  return odds && (isMended || compareSafeOdds(odds, standingOf(plan, variant).odds!) > 0)
    ? { items, odds }
    : null;
}
