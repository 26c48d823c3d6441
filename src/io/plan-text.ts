import type { Plan } from '../core/plan.ts';
import { LIMITS } from './limits.ts';
import { VERSION } from './plan-data.ts';

export const BACKUP_FORMAT = 'quest-planner-backup';

/** Indented for people, unless that would push the file past what the reader takes. */
function writeJson(data: unknown, maxBytes: number): string {
  const indented = `${JSON.stringify(data, null, 2)}\n`;
  return new TextEncoder().encode(indented).length <= maxBytes ? indented : JSON.stringify(data);
}

export function writePlan(plan: Plan): string {
  return writeJson(plan, LIMITS.fileBytes);
}

export function writeBackup(plans: readonly Plan[]): string {
  return writeJson({ format: BACKUP_FORMAT, version: VERSION, plans }, LIMITS.backupBytes);
}
