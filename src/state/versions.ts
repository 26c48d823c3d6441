// The versions of a plan that have been sent or received. A link carries their hashes, and the browser keeps the last few whole.
import hash from '@emotion/hash';
import { bareLine, type Plan } from '../core/plan.ts';
import { readPlanData } from '../io/plan-data.ts';

/** More hashes would lengthen a link by over 200 characters. */
export const VERSIONS_CARRIED = 16;
/** A link older than this many versions is no longer known to be old. */
export const VERSIONS_KNOWN = 200;

export interface Version {
  hash: string;
  ancestors: string[];
  isReceived: boolean;
  /** As stored. Read it with `readPlanData`. */
  plan: unknown;
}

/** What two versions are compared by. The reader fills in the defaults and orders the keys. */
export function contentOf(plan: Plan): Plan {
  const {
    id: _id,
    modified: _modified,
    versions: _versions,
    shown: _shown,
    imports: _imports,
    ...content
  } = plan;
  return readPlanData(content);
}

/** With its parent in it, a plan that is changed and changed back is a version of its own. The hash reads only ASCII. */
export function hashOf(content: Plan, parent = ''): string {
  return hash(encodeURIComponent(JSON.stringify(content)) + parent);
}

/** The plan's versions, led by that of its present content. A file that was edited by hand gets a new one too. */
export function versionsOf(content: Plan, known: readonly string[] = []): string[] {
  const [latest, parent] = known;
  return latest === hashOf(content, parent)
    ? [...known]
    : [hashOf(content, latest), ...known].slice(0, VERSIONS_KNOWN);
}

/** The hashes, and then the ancestors of those that are kept. */
export function withAncestors(hashes: readonly string[], kept: readonly Version[]): string[] {
  const older = kept.flatMap((version) => (hashes.includes(version.hash) ? version.ancestors : []));
  return [...new Set([...hashes, ...older])].slice(0, VERSIONS_KNOWN);
}

/** The version that the other device most likely has stays among those carried, however often the plan is shared. */
export function withLastExchange(hashes: readonly string[], kept: readonly Version[]): string[] {
  const own = kept.filter((version) => hashes.includes(version.hash));
  const place = hashes.indexOf((own.findLast(({ isReceived }) => isReceived) ?? own[0])?.hash ?? '');
  return place < VERSIONS_CARRIED
    ? [...hashes]
    : hashes.toSpliced(place, 1).toSpliced(VERSIONS_CARRIED - 1, 0, hashes[place]!);
}

/** The figures of past fights are most of a plan's size, and no merge needs them of its base. */
export function versionOf(
  content: Plan,
  [own, ...ancestors]: readonly string[],
  isReceived: boolean,
): Version {
  const diary = content.diary?.map(bareLine);
  return { hash: own!, ancestors, isReceived, plan: { ...content, diary } };
}
