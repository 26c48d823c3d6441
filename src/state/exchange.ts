// A plan on its way to or from another device. Each version that travels is kept, as the base of a later merge.
import type { Plan } from '../core/plan.ts';
import { type Entry, findEntry, outgoing } from './entry.ts';
import type { Library } from './library.ts';
import {
  contentOf,
  type Version,
  versionOf,
  VERSIONS_CARRIED,
  versionsOf,
  withAncestors,
  withLastExchange,
} from './versions.ts';

/** Where there is no room for all, the oldest go. Those of plans that are gone for good go in any case. */
function keep({ storage, store }: Library, { identity, versions = [] }: Entry, version: Version): void {
  const { entries, deleted } = store.getState();
  const identities = new Set([...entries, ...deleted.map(({ entry }) => entry)].map((each) => each.identity));
  for (const key of storage.keys('versions') ?? [])
    if (!identities.has(key)) storage.write('versions', key, null);
  const carried = versions.slice(0, VERSIONS_CARRIED);
  const kept = storage.readVersions(identity).filter(({ hash }) => carried.includes(hash));
  if (kept.some(({ hash }) => hash === version.hash)) return;
  kept.push(version);
  while (kept.length > 0 && storage.write('versions', identity, JSON.stringify(kept)) === 'full')
    kept.shift();
}

/** The plan as a file carries it. */
export function sendPlan(library: Library, entry: Entry): Plan {
  const content = contentOf(entry.plan);
  const versions = withLastExchange(
    versionsOf(content, entry.versions),
    library.storage.readVersions(entry.identity),
  );
  library.setVersions(entry.id, versions);
  keep(library, { ...entry, versions }, versionOf(content, versions, false));
  return outgoing({ ...entry, versions });
}

/** For a plan that has just been opened, merged or put in the place of the player's. */
function keepReceived(library: Library, planId: string, sent: Plan): void {
  const entry = findEntry(library.store.getState(), planId);
  if (!entry || entry.identity !== sent.id) return;
  const content = contentOf(sent);
  const versions = withAncestors(
    versionsOf(content, sent.versions),
    library.storage.readVersions(entry.identity),
  );
  if (!entry.versions) library.setVersions(planId, versions);
  keep(library, { ...entry, versions: entry.versions ?? versions }, versionOf(content, versions, true));
}

/** For an arrival that brings nothing new. The plan may still build on further versions, and then has their time. */
export function keepKnown(library: Library, own: Entry, sent: Plan, { versions, modified }: Plan): void {
  if (versions && own.identity === sent.id)
    library.setVersions(own.id, versions, modified ? Date.parse(modified) : undefined);
  keepReceived(library, own.id, sent);
}

/** Adds a plan that is new here. */
export function addReceived(library: Library, sent: Plan, options?: { fromLink: boolean }): void {
  library.add(sent, options);
  keepReceived(library, library.store.getState().view.planId, sent);
}

/** Takes the merged or the arriving plan in place of the player's, which goes to the deleted plans. `apply` makes the edit. */
export function takeReceived(library: Library, own: Entry, sent: Plan, apply: () => unknown): void {
  apply();
  if (findEntry(library.store.getState(), own.id)?.json !== own.json) library.keepOverwritten(own);
  keepReceived(library, own.id, sent);
}
