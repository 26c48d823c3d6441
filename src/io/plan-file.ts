import type { Plan } from '../core/plan.ts';
import { decodeText } from './decode.ts';
import { isRecord } from './fields.ts';
import { parseJson } from './json.ts';
import { checkBytes, checkLength, checkTextBytes, LIMITS } from './limits.ts';
import { hasFormat, openEnvelope, readPlanData } from './plan-data.ts';
import { BACKUP_FORMAT } from './plan-text.ts';
import { fail, type Problem, problemOf, snippet } from './problem.ts';
import { readRecord, RECORD_FORMAT } from './record.ts';

export function readPlanFile(input: string | Uint8Array): Plan {
  if (typeof input === 'string') checkTextBytes(input);
  else checkBytes(input.length);
  return readPlanData(parseJson(typeof input === 'string' ? input : decodeText(input)));
}

/** A backup holds many plans, so it may be larger. It names its format in its first bytes. */
export function sizeLimitOf(head: Uint8Array): number {
  const start = new TextDecoder().decode(head.subarray(0, 400)).replaceAll('\0', '');
  return start.includes(BACKUP_FORMAT) ? LIMITS.backupBytes : LIMITS.fileBytes;
}

export interface PlansInFile {
  isBackup: boolean;
  plans: Plan[];
  /** The plans of a backup that cannot be read. `name` is empty where a plan has none. */
  refused: { name: string; problem: Problem }[];
}

function readBackup(data: unknown): PlansInFile {
  const { plans } = openEnvelope(data, BACKUP_FORMAT);
  if (!Array.isArray(plans)) return fail('missing-key', {}, { place: 'plans' });
  checkLength(plans, LIMITS.rows);
  const read: PlansInFile = { isBackup: true, plans: [], refused: [] };
  for (const [index, plan] of plans.entries()) {
    try {
      read.plans.push(readPlanData(plan, ['plans', index]));
    } catch (error) {
      const name = isRecord(plan) && typeof plan.name === 'string' ? snippet(plan.name) : '';
      read.refused.push({ name, problem: problemOf(error) });
    }
  }
  return read;
}

export function readPlanOrBackup(bytes: Uint8Array): PlansInFile {
  checkBytes(bytes.length, sizeLimitOf(bytes));
  const data = parseJson(decodeText(bytes));
  if (hasFormat(data, BACKUP_FORMAT)) return readBackup(data);
  // A stored record that the app offered for download, and that someone has mended.
  if (hasFormat(data, RECORD_FORMAT)) return { isBackup: false, plans: [readRecord(data).plan], refused: [] };
  checkBytes(bytes.length);
  return { isBackup: false, plans: [readPlanData(data)], refused: [] };
}
