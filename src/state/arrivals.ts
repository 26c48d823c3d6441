// A plan that arrives by file or link, beside the plans that the library has.
import { dequal } from 'dequal/lite';
import { compact, findRow, type Plan } from '../core/plan.ts';
import { readPlanData } from '../io/plan-data.ts';
import type { Entry, LibraryState } from './entry.ts';
import { isRecommendedId } from '../planner/variants.ts';

/** The reader fills in the defaults, which edits may leave out. */
function contentOf({ id: _id, modified: _modified, shown: _shown, ...plan }: Plan): Plan {
  return readPlanData(plan);
}

/** The plans of a backup that the library lacks. One plan of the library stands for one of the backup. */
export function missingPlans(backup: readonly Plan[], entries: readonly Entry[]): Plan[] {
  const unmatched = entries.map(({ plan }) => contentOf(plan));
  return backup.filter((plan) => {
    const content = contentOf(plan);
    const place = unmatched.findIndex((own) => dequal(own, content));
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
    const plan = compact(withoutRecommended(sent, entry.plan));
    return { planId: entry.id, plan, isSame: dequal(contentOf(plan), contentOf(entry.plan)) };
  };
  // It may have been kept beside its other version before, under a new id.
  const all = [own, ...entries.filter((entry) => entry !== own && entry.plan.name === sent.name)].map(beside);
  return all.find(({ isSame }) => isSame) ?? all[0]!;
}
