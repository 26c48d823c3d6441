// The library's data, and the questions that are asked of it.
import type { Plan } from '../core/plan.ts';
import type { PlanRecord } from '../io/record.ts';
import { type History, NO_HISTORY } from './history.ts';
import { newId } from './ids.ts';
import type { StorageTrouble, Stored } from './storage.ts';
import { VERSIONS_CARRIED } from './versions.ts';

export const SAMPLE_KEY = 'sample';

/** One plan as this tab holds it. */
export interface Entry extends PlanRecord {
  /** It has no `id`, `modified` or `versions`, so that plans compare by their content alone. */
  plan: Plan;
  identity: string;
  edited: number;
  /** What edits and views call the plan. The id stays the same for as long as the page is open. */
  id: string;
  /** Where the plan is stored. The key changes when this tab's version has to make way for another tab's. */
  key: string;
  json: string;
  /** The plan as it was last read from the storage or saved. Null if the storage has no version of it. */
  savedJson: string | null;
  /** This tab's last save, until another tab is seen to have built on it. */
  ownSave: string | null;
  history: History;
}

export interface DeletedPlan {
  entry: Entry;
  at: number;
  /** Its key among the deleted plans. Null if it is kept only until the page closes. */
  storedAs: string | null;
  /** Its place among this tab's undo steps. Null if it was deleted elsewhere or earlier. */
  serial: number | null;
  /** This tab had the plan before it was deleted, so a view or a dialog may still name its id. */
  wasHere: boolean;
}

export interface View {
  planId: string;
  /** Left out, the first quest is shown, and its plan: the chosen variant or the recommended one. */
  questId?: string;
  variantId?: string;
}

/** A view that outlives the page. Its `planId` is a storage key, since ids last only as long as a page. */
export interface KeptView extends View {
  /** The plan was the untouched example. */
  isSample?: boolean;
}

export interface LibraryState {
  entries: readonly Entry[];
  /** The latest last. */
  deleted: readonly DeletedPlan[];
  unreadable: readonly Stored[];
  view: View;
  trouble: StorageTrouble | null;
}

/** Every plan enters the library here. One that was stored in an old shape keeps that in the storage until its next save. */
export function storedEntry(id: string, key: string, { deleted: _deleted, ...record }: PlanRecord): Entry {
  const { id: _id, modified: _modified, versions: _versions, ...plan } = record.plan;
  const json = JSON.stringify(plan);
  // Every browser stores its example under the same key.
  const {
    identity = key.startsWith(SAMPLE_KEY) ? `${key}-${record.modified}` : key,
    edited = record.modified,
  } = record;
  return {
    ...record,
    identity,
    edited,
    plan,
    id,
    key,
    json,
    savedJson: json,
    ownSave: null,
    history: NO_HISTORY,
  };
}

export function newEntry(id: string, key: string, plan: Plan, created: number): Entry {
  const head = { revision: 0, created, modified: created, ancestry: [] };
  const [identity, edited] = [plan.id ?? newId(), plan.modified ? Date.parse(plan.modified) : created];
  return { ...storedEntry(id, key, { ...head, identity, edited, plan }), savedJson: null };
}

/** Two tabs may open one link at once. The later plan then takes another id, the same in every tab. */
export function withOwnIds(entries: readonly Entry[]): Entry[] {
  const taken = new Set<string>();
  return entries.map((entry) => {
    const own = taken.has(entry.identity)
      ? { ...entry, identity: `${entry.key}-2`, versions: undefined }
      : entry;
    taken.add(own.identity);
    return own;
  });
}

/** The plan as a file carries it. Call `sendPlan`, which also keeps that version. */
export function outgoing({ plan: { format, version, ...plan }, identity, edited, versions }: Entry): Plan {
  return {
    format,
    version,
    id: identity,
    ...(edited > 0 && { modified: new Date(edited).toISOString() }),
    ...(versions && { versions: versions.slice(0, VERSIONS_CARRIED) }),
    ...plan,
  };
}

export function isUnsaved({ json, savedJson }: Entry): boolean {
  return json !== savedJson;
}

/** The example is not stored until it is changed. */
export function isUntouchedSample(entry: Entry): boolean {
  return entry.revision === 0 && !isUnsaved(entry);
}

/** Such a plan holds the sender's hero, not the player's. */
export function isUneditedLink({ fromLink, history }: Entry): boolean {
  return Boolean(fromLink) && history.past.length === 0;
}

/** Opening a link is no edit, so its plan comes after all of the player's own. */
export function lastEdited(entries: readonly Entry[]): Entry | undefined {
  const own = entries.filter((entry) => entry.revision > 0 && !isUneditedLink(entry));
  return (own.length > 0 ? own : entries).toSorted((a, b) => a.modified - b.modified).at(-1);
}

export function findEntry({ entries }: LibraryState, id: string): Entry | undefined {
  return entries.find((entry) => entry.id === id);
}

export function findDeleted({ deleted }: LibraryState, id: string): DeletedPlan | undefined {
  return deleted.find(({ entry }) => entry.id === id);
}

/** A plan that another tab deleted stays on screen, so that typing cannot land in another. */
export function openEntry(state: LibraryState): Entry {
  const { planId } = state.view;
  return findEntry(state, planId) ?? findDeleted(state, planId)!.entry;
}

/** What Undo takes back: the open plan's last edit or this tab's last deletion, whichever came later. */
export function undoTarget(state: LibraryState): { planId: string; serial: number } | null {
  const { planId } = state.view;
  const steps = [
    { planId, serial: findEntry(state, planId)?.history.past.at(-1)?.serial ?? 0 },
    ...state.deleted.map(({ entry, serial }) => ({ planId: entry.id, serial: serial ?? 0 })),
  ];
  const latest = steps.reduce((a, b) => (b.serial > a.serial ? b : a));
  return latest.serial > 0 ? latest : null;
}
