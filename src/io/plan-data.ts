import * as z from 'zod/mini';
import type { Plan } from '../core/plan.ts';
import { isRecord, problemIn } from './fields.ts';
import { LIMITS } from './limits.ts';
import { fail, type Path, placeOf, snippet } from './problem.ts';
import { checkReferences, type Refuse } from './references.ts';
import { planSchema } from './schema.ts';
import { upgrade } from './upgrade.ts';

/** The newest version of the plan, the backup, the link and the stored record. */
export const VERSION = 1;

function entryOf(data: Record<string, unknown>, wanted: string): unknown {
  return Object.entries(data).find(([key]) => key.trim().toLowerCase() === wanted)?.[1];
}

export function hasFormat(data: unknown, format: string): data is Record<string, unknown> {
  const written = isRecord(data) ? entryOf(data, 'format') : undefined;
  return typeof written === 'string' && written.trim().toLowerCase() === format;
}

/** Checked before all else: a newer file has keys that would read as mistakes. */
export function checkVersion(version: unknown, within: Path = []): void {
  if (Number(version) > VERSION)
    fail(
      'newer-version',
      { value: snippet(version), max: VERSION },
      { place: placeOf([...within, 'version']) },
    );
}

/** Opens a wrapper that holds plans: a backup or a stored record. */
export function openEnvelope(data: unknown, format: string): Record<string, unknown> {
  if (!hasFormat(data, format)) return fail('not-a-plan');
  checkVersion(data.version);
  return data;
}

function nearestName(data: unknown, path: Path): { name?: string } {
  let name: string | undefined;
  let node = data;
  for (const key of path) {
    if (Array.isArray(node)) node = node[Number(key)];
    else node = isRecord(node) ? node[key] : undefined;
    if (isRecord(node) && typeof node.name === 'string' && node.name) name = snippet(node.name);
  }
  return name ? { name } : {};
}

/** The one reader behind files, links, backups and storage. It gives today's shape. `within` is the plan's path in its wrapper. */
export function readPlanData(data: unknown, within: Path = []): Plan {
  const refuse: Refuse = (path, code, details) =>
    fail(code, details, { place: placeOf([...within, ...path]), ...nearestName(data, path) });
  if (!hasFormat(data, 'quest-planner')) return refuse(['format'], 'not-a-plan');
  const version = entryOf(data, 'version');
  if (typeof version !== 'object') checkVersion(version, within);
  const parsed = z.safeParse(planSchema, data);
  if (!parsed.success) {
    const issue = parsed.error.issues[0]!;
    const { code, details } = problemIn(issue);
    return refuse(issue.path as Path, code, details);
  }
  const { fights = [], diary = [] } = parsed.data;
  if (fights.length + diary.length > LIMITS.diaryLines)
    refuse(['diary'], 'diary-too-long', { count: fights.length + diary.length, max: LIMITS.diaryLines });
  checkReferences(parsed.data, refuse);
  return upgrade(parsed.data);
}
