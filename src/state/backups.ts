import type { Entry } from './entry.ts';

const RECENT_MS = 7 * 24 * 60 * 60 * 1000;

/** When each plan was last saved to a file, by its storage key. */
export type BackupTimes = Readonly<Record<string, number>>;

/** Whether a stored plan has changes that are in no file, and no file of it is recent. */
export function lacksBackup(entries: readonly Entry[], times: BackupTimes, now: number): boolean {
  return entries.some(({ key, revision, modified }) => {
    const backedUp = times[key] ?? -Infinity;
    return revision > 0 && modified > backedUp && now - backedUp > RECENT_MS;
  });
}
