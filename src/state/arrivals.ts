import type { Plan } from '../core/plan.ts';
import { readPlanData } from '../io/plan-data.ts';
import { upgrade } from '../io/upgrade.ts';
import type { Entry } from './entry.ts';

/** The reader puts the keys into one order, which edits do not keep. */
function contentOf({ shown: _shown, ...plan }: Plan): string {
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
