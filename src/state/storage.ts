// Plans in localStorage, a key each. It writes at once, so the last edit before a tab closes is saved too.
import { type PlanRecord, readRecord } from '../io/record.ts';

const PREFIXES = { plans: 'quest-planner:plan:', deleted: 'quest-planner:deleted:' };

export type Area = keyof typeof PREFIXES;
export type StorageTrouble = 'full' | 'blocked';

/** `record` is null when the text cannot be read. */
export interface Stored {
  key: string;
  text: string;
  record: PlanRecord | null;
}

export function isPlanKey(browserKey: string): boolean {
  return Object.values(PREFIXES).some((prefix) => browserKey.startsWith(prefix));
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
    let text: string | null;
    try {
      text = this.storage().getItem(name);
    } catch {
      return undefined;
    }
    if (text === (this.seen.get(name) ?? null)) return undefined;
    this.note(name, text);
    return text === null ? null : { key, text, record: recordIn(text) };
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

  /** Deleted plans give way to it, the oldest first: their keys begin with the time. */
  savePlan(key: string, text: string): StorageTrouble | null {
    let trouble = this.write('plans', key, text);
    if (trouble !== 'full') return trouble;
    for (const deleted of this.keys('deleted')?.sort() ?? []) {
      this.write('deleted', deleted, null);
      trouble = this.write('plans', key, text);
      if (trouble !== 'full') break;
    }
    return trouble;
  }

  private note(name: string, text: string | null): void {
    if (text === null) this.seen.delete(name);
    else this.seen.set(name, text);
  }
}
