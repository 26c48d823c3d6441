// Plans in localStorage, a key each. It writes at once, so the last edit before a tab closes is saved too.
import { isRecord } from '../io/fields.ts';
import { type PlanRecord, readRecord } from '../io/record.ts';
import type { Version } from './versions.ts';

// An evening is worked out from the plan of the same key, and may be dropped at any time. Versions go by a plan's `id`.
const PREFIXES = {
  plans: 'quest-planner:plan:',
  deleted: 'quest-planner:deleted:',
  evenings: 'quest-planner:evening:',
  versions: 'quest-planner:versions:',
};
const TRIAL_KEY = 'quest-planner:trial';

export type Area = keyof typeof PREFIXES;
export type StorageTrouble = 'full' | 'blocked';

/** `record` is null when the text cannot be read. */
export interface Stored {
  key: string;
  text: string;
  record: PlanRecord | null;
}

export function isPlanKey(browserKey: string): boolean {
  return [PREFIXES.plans, PREFIXES.deleted].some((prefix) => browserKey.startsWith(prefix));
}

export function isEveningKey(browserKey: string | null, planKey: string): boolean {
  return browserKey === PREFIXES.evenings + planKey;
}

function recordIn(text: string): PlanRecord | null {
  try {
    return readRecord(JSON.parse(text));
  } catch {
    return null;
  }
}

export class PlanStorage {
  /** What this tab last read or wrote under each of the browser's keys. */
  private readonly seen = new Map<string, string>();

  /** Merely asking for the storage throws where it is blocked. */
  constructor(private readonly storage: () => Storage) {}

  /** Null when storage is blocked. */
  keys(area: Area): string[] | null {
    try {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')
        .filter((key) => key.startsWith(PREFIXES[area]))
        .map((key) => key.slice(PREFIXES[area].length));
    } catch {
      return null;
    }
  }

  /** What another tab has put there since this one looked: null if it removed the key, undefined if nothing is new. */
  changeAt(area: Area, key: string): Stored | null | undefined {
    const name = PREFIXES[area] + key;
    const text = this.read(name);
    if (text === undefined || text === (this.seen.get(name) ?? null)) return undefined;
    this.note(name, text);
    return text === null ? null : { key, text, record: recordIn(text) };
  }

  readEvening(planKey: string): string | null {
    return this.read(PREFIXES.evenings + planKey) ?? null;
  }

  /** The oldest first. None if they are damaged. */
  readVersions(identity: string): Version[] {
    try {
      const versions = JSON.parse(this.read(PREFIXES.versions + identity) ?? '[]') as Version[];
      return versions.filter(({ ancestors, plan }) => Array.isArray(ancestors) && isRecord(plan));
    } catch {
      return [];
    }
  }

  /** A text of null removes the key. */
  write(area: Area, key: string, text: string | null): StorageTrouble | null {
    const name = PREFIXES[area] + key;
    try {
      if (text === null) this.storage().removeItem(name);
      else this.storage().setItem(name, text);
    } catch (error) {
      return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
    this.note(name, text);
    return null;
  }

  /** Removes a deleted plan, and gives the way to put it back. */
  takeOut(key: string): () => void {
    const text = this.read(PREFIXES.deleted + key);
    this.write('deleted', key, null);
    return () => {
      if (text) this.write('deleted', key, text);
    };
  }

  /** Evenings give way to the plan, and then versions. So do deleted plans if that makes it fit, the oldest first: their keys begin with the time. */
  savePlan(key: string, text: string): StorageTrouble | null {
    let trouble = this.write('plans', key, text);
    if (trouble !== 'full') return trouble;
    for (const area of ['evenings', 'versions'] as const) {
      for (const each of this.keys(area) ?? []) this.write(area, each, null);
      trouble = this.write('plans', key, text);
      if (trouble !== 'full') return trouble;
    }
    const deleted = this.keys('deleted')?.sort() ?? [];
    let freed = 0;
    for (const name of [PREFIXES.plans + key, ...deleted.map((each) => PREFIXES.deleted + each)]) {
      const stored = this.read(name);
      if (stored) freed += name.length + stored.length;
    }
    if (deleted.length === 0 || !this.hasRoomFor((PREFIXES.plans + key + text).slice(freed))) return trouble;
    const putBacks: (() => void)[] = [];
    for (const each of deleted) {
      putBacks.push(this.takeOut(each));
      if (!this.write('plans', key, text)) return null;
    }
    // Some browsers count bytes, so the trial can promise too much.
    for (const putBack of putBacks) putBack();
    return trouble;
  }

  /** No browser tells how much room is left, so this stores as many characters for a moment. */
  private hasRoomFor(text: string): boolean {
    if (text.length <= TRIAL_KEY.length) return true;
    try {
      this.storage().setItem(TRIAL_KEY, text.slice(TRIAL_KEY.length));
      this.storage().removeItem(TRIAL_KEY);
      return true;
    } catch {
      return false;
    }
  }

  /** Undefined when storage is blocked. */
  private read(name: string): string | null | undefined {
    try {
      return this.storage().getItem(name);
    } catch {
      return undefined;
    }
  }

  private note(name: string, text: string | null): void {
    if (text === null) this.seen.delete(name);
    else this.seen.set(name, text);
  }
}
