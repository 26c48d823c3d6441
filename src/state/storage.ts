// Plans in localStorage, a key each. It writes at once, so the last edit before a tab closes is saved too.
import { type PlanRecord, readRecord, writeRecord } from '../io/record.ts';

const PREFIX = 'quest-planner:plan:';

export type StorageTrouble = 'full' | 'blocked';

/** `record` is null when the text cannot be read. */
export interface Stored {
  id: string;
  text: string;
  record: PlanRecord | null;
}

export function planIdOf(key: string | null): string | null {
  return key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : null;
}

export class Shelf {
  /** What this tab last read or wrote under each id. */
  private readonly seen = new Map<string, string | null>();

  /** Merely asking for the storage throws where it is blocked. */
  constructor(private readonly storage: () => Storage) {}

  /** Null when storage is blocked. */
  ids(): string[] | null {
    try {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, index) => planIdOf(storage.key(index))).filter(
        (id) => id !== null,
      );
    } catch {
      return null;
    }
  }

  /** What another tab has put there since we looked: null if it deleted the plan, undefined if nothing is new. */
  news(id: string): Stored | null | undefined {
    let text: string | null;
    try {
      text = this.storage().getItem(PREFIX + id);
    } catch {
      return undefined;
    }
    if (text === (this.seen.get(id) ?? null)) return undefined;
    this.seen.set(id, text);
    if (text === null) return null;
    try {
      return { id, text, record: readRecord(JSON.parse(text)) };
    } catch {
      return { id, text, record: null };
    }
  }

  write(id: string, record: PlanRecord | null): StorageTrouble | null {
    const text = record && writeRecord(record);
    try {
      if (text === null) this.storage().removeItem(PREFIX + id);
      else this.storage().setItem(PREFIX + id, text);
    } catch (error) {
      return error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
    this.seen.set(id, text);
    return null;
  }
}
