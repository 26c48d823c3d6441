import type { Plan } from '../core/plan.ts';
import { isRecord } from './fields.ts';
import { openEnvelope, readPlanData, VERSION } from './plan-data.ts';
import { fail } from './problem.ts';

export const RECORD_FORMAT = 'quest-planner-record';

/** What the browser's storage keeps beside a plan. Times are in milliseconds since 1970. */
export interface RecordHead {
  /** How many times the plan has been saved. */
  revision: number;
  created: number;
  modified: number;
  /** The `id` and `modified` that the plan's files and links carry. An earlier release's record has neither. */
  identity?: string;
  edited?: number;
  /** The saves that this version descends from, as `tab.save`: the last one of each tab, the latest last. */
  ancestry: readonly string[];
  /** The plan's `versions`, with more of the older ones than a link has room for. */
  versions?: string[];
  /** The plan came from a link, and has not been edited. */
  fromLink?: boolean;
  /** For a deleted plan: when it was deleted, and the key that it had. */
  deleted?: { at: number; key: string };
}

export interface PlanRecord extends RecordHead {
  plan: Plan;
}

/** Takes the plan as JSON, which the caller has already. */
export function writeRecord(head: RecordHead, planJson: string): string {
  const { revision, created, modified, identity, edited, ancestry, versions, fromLink, deleted } = head;
  const start = JSON.stringify({
    format: RECORD_FORMAT,
    version: VERSION,
    revision,
    created,
    modified,
    identity,
    edited,
    ancestry,
    versions,
    ...(fromLink && { fromLink }),
    deleted,
  });
  return `${start.slice(0, -1)},"plan":${planJson}}`;
}

export function readRecord(data: unknown): PlanRecord {
  const { revision, created, modified, identity, edited, ancestry, versions, fromLink, deleted, plan } =
    openEnvelope(data, RECORD_FORMAT);
  if (typeof revision !== 'number' || typeof created !== 'number') return fail('not-a-plan');
  const { at, key } = isRecord(deleted) ? deleted : {};
  return {
    revision,
    created,
    modified: typeof modified === 'number' ? modified : created,
    ...(typeof identity === 'string' && { identity }),
    ...(typeof edited === 'number' && { edited }),
    ancestry: Array.isArray(ancestry) ? ancestry.map(String) : [],
    ...(Array.isArray(versions) && { versions: versions.map(String) }),
    ...(fromLink === true && { fromLink }),
    ...(typeof at === 'number' && typeof key === 'string' && { deleted: { at, key } }),
    plan: readPlanData(plan, ['plan']),
  };
}
