import type { Plan } from '../core/plan.ts';
import { openEnvelope, readPlanData, VERSION } from './plan-data.ts';
import { fail } from './problem.ts';

export const RECORD_FORMAT = 'quest-planner-record';

/** One plan in the browser's storage. */
export interface PlanRecord {
  /** Grows by one with each save, which is how two tabs notice each other. */
  revision: number;
  created: number;
  plan: Plan;
}

export function writeRecord({ revision, created, plan }: PlanRecord): string {
  return JSON.stringify({ format: RECORD_FORMAT, version: VERSION, revision, created, plan });
}

export function readRecord(data: unknown): PlanRecord {
  const { revision, created, plan } = openEnvelope(data, RECORD_FORMAT);
  if (typeof revision !== 'number' || typeof created !== 'number') return fail('not-a-plan');
  return { revision, created, plan: readPlanData(plan, ['plan']) };
}
