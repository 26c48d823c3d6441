import type { Plan } from '../core/plan.ts';
import { readPlanData } from '../io/plan-data.ts';
import { readPlanFile } from '../io/plan-file.ts';

/** Takes a file's text or bytes, or parsed JSON, in the shape of any release. Throws InputError. */
export function openPlan(input: string | Uint8Array | object): Plan {
  return typeof input === 'string' || input instanceof Uint8Array ? readPlanFile(input) : readPlanData(input);
}
