// Whether the plans are safe from the browser, which may clear a site's storage that it has not agreed to keep.
import { create } from 'zustand';
import type { BackupTimes } from '../../state/backups.ts';
import type { Entry } from '../../state/entry.ts';

const STORAGE_KEY = 'quest-planner:backups';

interface Safety {
  times: BackupTimes;
  /** Null until the browser has said. */
  isPersisted: boolean | null;
  /** When this was last read. */
  now: number;
}

export const useBackups = create<Safety>(() => ({ times: {}, isPersisted: null, now: Date.now() }));

function readTimes(): BackupTimes {
  try {
    return { ...(JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') as BackupTimes) };
  } catch {
    return useBackups.getState().times;
  }
}

/** A page that is not served securely has no storage manager. */
function learnPersistence(answer: Promise<boolean> | undefined): void {
  void Promise.resolve(answer)
    .catch(() => false)
    .then((isPersisted = false) => useBackups.setState({ isPersisted }));
}

export function noteBackup(entries: readonly Entry[]): void {
  const now = Date.now();
  const times = { ...readTimes(), ...Object.fromEntries(entries.map(({ key }) => [key, now])) };
  useBackups.setState({ times, now });
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(times));
  } catch {
    // The reminder then comes back at the next visit.
  }
}

/** Firefox prompts for this, so it is asked only when the player turns to keeping plans safe. */
export function askToPersist(): void {
  learnPersistence(navigator.storage?.persist?.());
}

export function followBackups(): void {
  const refresh = (): void => useBackups.setState({ times: readTimes(), now: Date.now() });
  refresh();
  learnPersistence(navigator.storage?.persisted?.());
  addEventListener('storage', ({ key }) => key === STORAGE_KEY && refresh());
  document.addEventListener('visibilitychange', () => useBackups.setState({ now: Date.now() }));
}
