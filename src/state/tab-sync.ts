// Takes in what other tabs stored. Each tab answers for its own work: if the stored version lacks it, the tab keeps a copy.
import type { PlanRecord, RecordHead } from '../io/record.ts';
import {
  type DeletedPlan,
  type Entry,
  isUnsaved,
  isUntouchedSample,
  type LibraryState,
  storedEntry,
} from './entry.ts';
import { newId } from './ids.ts';
import type { PlanStorage, Stored } from './storage.ts';

// A tab that slept through more tabs than this keeps a needless copy, and loses nothing.
const TABS_REMEMBERED = 30;
// A tab in use sees another's write within milliseconds.
const LONGEST_LAG_MS = 10_000;

/** Something that another tab did and the player should hear of. */
export type SyncEvent =
  /** This tab's version is now a plan of its own, because the stored one was changed, deleted or damaged. */
  { type: 'copied' | 'kept'; planId: string };

type Plans = Pick<LibraryState, 'entries' | 'deleted' | 'unreadable'>;

export interface Synced extends Plans {
  events: SyncEvent[];
}

/** The ancestry after one more save by the tab. That save is its last element. */
export function withSave(ancestry: readonly string[], tabId: string): string[] {
  const others = ancestry.filter((save) => !save.startsWith(`${tabId}.`));
  return [...others.slice(1 - TABS_REMEMBERED), `${tabId}.${newId()}`];
}

function lacksOurWork(theirs: RecordHead, ours: Entry): boolean {
  return isUnsaved(ours) || (ours.ownSave !== null && !theirs.ancestry.includes(ours.ownSave));
}

/** It keeps its id and history, so whatever is open on it carries on. The library saves it under the new key. */
function keepApart(plans: Synced, ours: Entry, type: SyncEvent['type']): void {
  const copy = {
    ...ours,
    key: newId(),
    identity: newId(),
    versions: undefined,
    created: ours.created + 1,
    savedJson: null,
  };
  plans.entries = [...plans.entries, copy];
  plans.events.push({ type, planId: ours.id });
}

function freeId({ entries, deleted }: Plans, key: string): string {
  const isTaken = [...entries, ...deleted.map(({ entry }) => entry)].some(({ id }) => id === key);
  return isTaken ? newId() : key;
}

function takeDeleted(plans: Synced, storage: PlanStorage): void {
  for (const storedAs of storage.keys('deleted') ?? []) {
    const record = storage.changeAt('deleted', storedAs)?.record;
    if (!record?.deleted) continue;
    const entry = storedEntry(newId(), record.deleted.key, record);
    const twin = plans.deleted.find(
      (each) => !each.storedAs && each.entry.key === entry.key && each.entry.json === entry.json,
    );
    const taken = { entry, at: record.deleted.at, serial: null, wasHere: false, ...twin, storedAs };
    plans.deleted = [...plans.deleted.filter((each) => each !== twin), taken].sort((a, b) => a.at - b.at);
  }
}

/** A plan that this tab does not have: a new one, or a deleted one that was brought back. */
function takeNew(plans: Synced, storage: PlanStorage, key: string, record: PlanRecord): void {
  const theirs = storedEntry(freeId(plans, key), key, record);
  const isBroughtBack = ({ entry, storedAs }: DeletedPlan): boolean =>
    entry.key === key &&
    (storedAs ? storage.changeAt('deleted', storedAs) === null : entry.json === theirs.json);
  const back = plans.deleted.findLast(isBroughtBack);
  plans.deleted = plans.deleted.filter((each) => each !== back);
  plans.entries = [...plans.entries, { ...theirs, id: back?.entry.id ?? theirs.id }];
}

/** Their version has no history here, since an undo would take back their work. */
function takeChange(plans: Synced, ours: Entry, record: PlanRecord): void {
  const theirs = storedEntry(ours.id, ours.key, record);
  const isCrossed = theirs.json !== ours.json && lacksOurWork(theirs, ours);
  if (isCrossed) keepApart(plans, ours, 'copied');
  // Where both tabs made the same plan, this one still answers for it.
  const ownSave = !isCrossed && lacksOurWork(theirs, ours) ? (theirs.ancestry.at(-1) ?? null) : null;
  // A tab that only sends the plan saves it too, and that leaves nothing to take back.
  const same = theirs.json === ours.json && { plan: ours.plan, history: ours.history };
  plans.entries = [...plans.entries, { ...theirs, ...same, ownSave, id: isCrossed ? newId() : ours.id }];
}

function takeRemoval(plans: Synced, ours: Entry): void {
  const same = plans.deleted.findLast(
    ({ entry, wasHere }) =>
      !wasHere &&
      entry.key === ours.key &&
      (entry.json === ours.json || (entry.revision >= ours.revision && !lacksOurWork(entry, ours))),
  );
  // The other tab may have had no room for a copy. Then only a recent save can have passed it by.
  const isRecent = ours.ownSave !== null && Date.now() - ours.modified < LONGEST_LAG_MS;
  const hasOtherVersion = plans.deleted.some(
    ({ entry, at }) => entry.key === ours.key && at > ours.modified - LONGEST_LAG_MS,
  );
  if (!same && (isUnsaved(ours) || isRecent || (ours.ownSave && hasOtherVersion)))
    return keepApart(plans, ours, 'kept');
  const deleted: DeletedPlan = same
    ? { ...same, entry: { ...same.entry, id: ours.id }, wasHere: true }
    : { entry: ours, at: Date.now(), storedAs: null, serial: null, wasHere: true };
  plans.deleted = [...plans.deleted.filter((each) => each !== same), deleted];
}

function take(plans: Synced, storage: PlanStorage, key: string, change: Stored | null): void {
  const ours = plans.entries.find((entry) => entry.key === key);
  plans.entries = plans.entries.filter((entry) => entry !== ours);
  plans.unreadable = plans.unreadable.filter((stored) => stored.key !== key);
  if (change?.record)
    return ours ? takeChange(plans, ours, change.record) : takeNew(plans, storage, key, change.record);
  if (!change) return ours && takeRemoval(plans, ours);
  // It may be a newer release's, so it is never written over.
  plans.unreadable = [...plans.unreadable, change];
  if (!ours) return;
  if (isUntouchedSample(ours)) plans.entries = [...plans.entries, { ...ours, key: ours.key + newId() }];
  else keepApart(plans, ours, 'kept');
}

/** The plans with all that is new in the storage, or in one key of it. Null if nothing is new. It writes nothing. */
export function syncPlans(ours: Plans, storage: PlanStorage, onlyKey?: string): Synced | null {
  const known = (): string[] => [...ours.entries, ...ours.unreadable].map(({ key }) => key);
  const keys = onlyKey === undefined ? new Set([...known(), ...(storage.keys('plans') ?? [])]) : [onlyKey];
  const changes = [...keys].flatMap((key) => {
    const change = storage.changeAt('plans', key);
    return change === undefined ? [] : [{ key, change }];
  });
  if (onlyKey !== undefined && changes.length === 0) return null;
  const plans: Synced = {
    entries: ours.entries,
    deleted: ours.deleted,
    unreadable: ours.unreadable,
    events: [],
  };
  takeDeleted(plans, storage);
  for (const { key, change } of changes) take(plans, storage, key, change);
  return changes.length > 0 || plans.deleted !== ours.deleted ? plans : null;
}
