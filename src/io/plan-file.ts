import type { Plan } from '../core/plan.ts';
import { decodeText } from './decode.ts';
import { parseJson } from './json.ts';
import { checkBytes, checkLength, checkTextBytes, LIMITS } from './limits.ts';
import { hasFormat, openEnvelope, readPlanData } from './plan-data.ts';
import { BACKUP_FORMAT } from './plan-text.ts';
import { fail } from './problem.ts';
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

export function readPlanOrBackup(bytes: Uint8Array): Plan[] {
  checkBytes(bytes.length, sizeLimitOf(bytes));
  const data = parseJson(decodeText(bytes));
  // A stored record that the app offered for download, and that someone has mended.
  if (hasFormat(data, RECORD_FORMAT)) return [readRecord(data).plan];
  if (!hasFormat(data, BACKUP_FORMAT)) {
    checkBytes(bytes.length);
    return [readPlanData(data)];
  }
  const { plans } = openEnvelope(data, BACKUP_FORMAT);
  if (!Array.isArray(plans)) return fail('missing-key', {}, { place: 'plans' });
  checkLength(plans, LIMITS.rows);
  return plans.map((plan, index) => readPlanData(plan, ['plans', index]));
}
