// A plan that arrives by file or link, beside the plans that the library has.
import { zip } from 'd3-array';
import { dequal } from 'dequal/lite';
import { compact, findRow, type Plan } from '../core/plan.ts';
import { readPlanData } from '../io/plan-data.ts';
import { InputError } from '../io/problem.ts';
import type { Merged, MergeOptions } from '../merge/findings.ts';
import { merge } from '../merge/merge.ts';
import { isRecommendedId } from '../planner/variants.ts';
import type { Entry } from './entry.ts';
import { contentOf, type Version, versionsOf, withAncestors } from './versions.ts';

/** The plans of a backup that the library lacks. One plan of the library stands for one of the backup. */
export function missingPlans(backup: readonly Plan[], entries: readonly Entry[]): Plan[] {
  const unmatched = entries.map(({ plan }) => contentOf(plan));
  return backup.filter((plan) => {
    const content = contentOf(plan);
    const place = unmatched.findIndex((own) => dequal(own, content));
    if (place >= 0) unmatched.splice(place, 1);
    return place < 0;
  });
}

/** A link of an earlier release carries Recommended as a variant, which the player's own copy works out by itself. */
function withoutRecommended(sent: Plan, own: Plan): Plan {
  const variant = sent.versions ? undefined : findRow(sent.variants, sent.shown?.variant);
  const isUsed = sent.quests.some(
    ({ chosen, baseline }) => variant && [chosen, baseline].includes(variant.id),
  );
  if (!variant || !isRecommendedId(variant) || isUsed || findRow(own.variants, variant.id)) return sent;
  return {
    ...sent,
    variants: sent.variants.filter((each) => each !== variant),
    shown: { quest: variant.quest },
  };
}

/** The player's own version of the plan. If he has kept the arrival beside it before, that copy. */
export function counterpartOf(sent: Plan, entries: readonly Entry[]): Entry | undefined {
  const own = entries.find(({ identity }) => identity === sent.id);
  const copies = own ? entries.filter((entry) => entry !== own && entry.plan.name === sent.name) : [];
  const isSame = ({ plan }: Entry): boolean =>
    dequal(contentOf(plan), contentOf(withoutRecommended(sent, plan)));
  return copies.length === 0 || isSame(own!) ? own : (copies.find(isSame) ?? own);
}

interface Base extends Pick<MergeOptions, 'isBaseOld'> {
  plan: Plan;
}

/** The latest version that both sides descend from. Where links have crossed there are several, and their merge is the base. */
function baseOf(
  own: readonly string[],
  theirs: readonly string[],
  kept: readonly Version[],
): Base | undefined {
  const common = own.filter((hash) => theirs.includes(hash));
  const known = kept.filter(({ hash }) => common.includes(hash));
  const [first, ...others] = known.filter(
    ({ hash }) => !known.some(({ ancestors }) => ancestors.includes(hash)),
  );
  if (!first) return undefined;
  let [plan, isBaseOld, covered] = [readPlanData(first.plan), false, [first.hash, ...first.ancestors]];
  for (const { hash, ancestors, plan: stored } of others) {
    const inner = baseOf(
      covered.filter((each) => each !== hash),
      ancestors,
      known.filter((each) => each.hash !== hash),
    );
    const merged = inner && merge({ own: plan, theirs: readPlanData(stored), base: inner.plan }, inner);
    isBaseOld ||= !merged || merged.questions.length > 0;
    [plan, covered] = [merged?.plan ?? plan, [...covered, hash, ...ancestors]];
  }
  return { plan, isBaseOld: isBaseOld || common.some((hash) => !covered.includes(hash)) };
}

/** A kept version that is damaged is as good as none. */
function readableBase(...versions: Parameters<typeof baseOf>): Base | undefined {
  try {
    return baseOf(...versions);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Another version of a plan that the library has. */
export interface Arrival {
  /** `older`: his plan builds on it. `unrelated`: no version is known to both. */
  relation: 'same' | 'older' | 'mergeable' | 'unrelated';
  /** The plan that takes the place of his own, if he replaces that. */
  replacement: Plan;
  /** Null unless it is mergeable. The plan is ready to take the place of his own. */
  merged(this: void, answers?: MergeOptions['answers']): Merged | null;
}

export function arrivalOf(given: Plan, entry: Entry, kept: readonly Version[]): Arrival {
  const sent = withoutRecommended(given, entry.plan);
  const [own, theirs] = [contentOf(entry.plan), contentOf(sent)];
  const ours = versionsOf(own, entry.versions);
  const others = withAncestors(versionsOf(theirs, sent.versions), kept);
  const isNewer = others.includes(ours[0]!);
  const joined = [
    ...new Set(isNewer ? [...others, ...ours] : [...zip(ours, others).flat(), ...ours, ...others]),
  ];
  const names = new Set(entry.plan.imports?.map(({ name }) => name));
  const imports = (isNewer && sent.imports) || [
    ...(entry.plan.imports ?? []),
    ...(sent.imports ?? []).filter(({ name }) => !names.has(name)),
  ];
  const whole = (content: Plan, modified?: string): Plan =>
    compact({
      ...content,
      modified,
      versions: joined,
      imports: imports.length > 0 ? imports : undefined,
      shown: sent.shown,
    });
  const replacement = whole(theirs, sent.modified);
  const isOlder = ours.includes(others[0]!);
  const isSame = dequal(own, theirs);
  if (isSame || isOlder) {
    const versions = isOlder ? entry.versions : joined;
    return {
      relation: isSame ? 'same' : 'older',
      replacement: { ...replacement, versions },
      merged: () => null,
    };
  }
  // A newer version is taken as it is, so that both devices end with the very same plan.
  const asItIs = { plan: replacement, questions: [], notes: [], sides: { own, theirs } };
  if (isNewer) return { relation: 'mergeable', replacement, merged: () => asItIs };
  const base = readableBase(ours, others, kept);
  if (!base) return { relation: 'unrelated', replacement, merged: () => null };
  return {
    relation: 'mergeable',
    replacement,
    merged(answers) {
      const merged = merge({ own, theirs, base: base.plan }, { ...base, answers });
      return { ...merged, plan: whole(merged.plan) };
    },
  };
}
