import { OWNER_LISTS, type Plan } from '../core/plan.ts';
import type { Entry } from './entry.ts';

const NEW_MS = 60 * 60 * 1000;
const RECENT_MS = 7 * 24 * 60 * 60 * 1000;

/** When each plan was last saved to a file, by its storage key. */
export type BackupTimes = Readonly<Record<string, number>>;

function isEmpty(plan: Plan): boolean {
  const { hero, quests, bestiary, diary = [] } = plan;
  const lists = [
    ...OWNER_LISTS.map((list) => plan[list]),
    ...quests.map(({ groups }) => groups),
    bestiary,
    diary,
  ];
  return hero.attack === null && hero.defence === null && lists.every(({ length }) => length === 0);
}

/** Whether a stored plan that is over an hour old has changes that are in no file, and no file of it is recent. */
export function lacksBackup(entries: readonly Entry[], times: BackupTimes, now: number): boolean {
  return entries.some(({ key, revision, created, modified, plan }) => {
    const backedUp = times[key] ?? -Infinity;
    return (
      revision > 0 &&
      now - (created || modified) > NEW_MS &&
      modified > backedUp &&
      now - backedUp > RECENT_MS &&
      !isEmpty(plan)
    );
  });
}
