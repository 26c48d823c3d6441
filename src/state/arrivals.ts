// A plan that arrives by file or link, beside the plans that the library has.
import { compact, findRow, type Plan } from '../core/plan.ts';
import { readPlanData } from '../io/plan-data.ts';
import { upgrade } from '../io/upgrade.ts';
import type { Entry, LibraryState } from './entry.ts';
import { isRecommendedId } from '../planner/variants.ts';

/** The reader puts the keys into one order, which edits do not keep. */
function contentOf({ id: _id, modified: _modified, shown: _shown, ...plan }: Plan): string {
  return JSON.stringify(readPlanData(upgrade(plan)));
}

/** The plans of a backup that the library lacks. One plan of the library stands for one of the backup. */
export function missingPlans(backup: readonly Plan[], entries: readonly Entry[]): Plan[] {
  const unmatched = entries.map(({ plan }) => contentOf(plan));
  return backup.filter((plan) => {
    const place = unmatched.indexOf(contentOf(plan));
    if (place >= 0) unmatched.splice(place, 1);
    return place < 0;
  });
}

/** Another version of a plan that the library has. */
export interface Arrival {
  planId: string;
  plan: Plan;
  isSame: boolean;
}

/** A link carries Recommended as a variant, for a friend. The player's own copy works it out by itself. */
function withoutRecommended(sent: Plan, own: Plan): Plan {
  const variant = findRow(sent.variants, sent.shown?.variant);
  const isUsed = sent.quests.some(
    ({ chosen, baseline }) => variant && [chosen, baseline].includes(variant.id),
  );
  if (!variant || !isRecommendedId(variant) || isUsed || findRow(own.variants, variant.id)) return sent;
  return {
    ...sent,
    variants: sent.variants.filter((each) => each !== variant),
    shown: { quest: variant.quest },
  };
}

/** Null if the plan is a new one here. */
export function arrivalOf(sent: Plan, { entries }: Pick<LibraryState, 'entries'>): Arrival | null {
  const own = entries.findLast(({ identity }) => identity === sent.id);
  if (!own) return null;
  const beside = (entry: Entry): Arrival => {
    const plan = compact<Plan>(upgrade(withoutRecommended(sent, entry.plan)));
    return { planId: entry.id, plan, isSame: contentOf(plan) === contentOf(entry.plan) };
  };
  // It may have been kept beside its other version before, under a new id.
  const all = [own, ...entries.filter((entry) => entry !== own && entry.plan.name === sent.name)].map(beside);
  return all.find(({ isSame }) => isSame) ?? all[0]!;
}
