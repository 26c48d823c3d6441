// Merges one row, field by field. It lists no fields, so one that is added to the plan is merged too.
import { dequal } from 'dequal/lite';
import { compact, countsOf, type Effect, type Plan, type Row, timesIn } from '../core/plan.ts';
import { ask, type Context, firstOf, type Pair, PARTIES, type Party, type Place } from './findings.ts';
import { hardnessOf } from './hardness.ts';

type Fields = Record<string, unknown>;

/** Fields that make sense only with the one that leads them. */
const FOLLOWERS: Record<string, string[]> = {
  chosen: ['chosenByCast'],
  marks: ['killedBy'],
  cost: ['unpriced'],
  totals: ['luck'],
};
const LEADERS = new Map(Object.entries(FOLLOWERS).flatMap(([key, keys]) => keys.map((each) => [each, key])));

/** Where these are left out, they are not known. Elsewhere a missing field has a meaning. */
const OPTIONAL = new Set(['note', 'kinds', 'size', 'slot', 'maxLevel', 'totals', 'outcome', 'date', 'loot']);
/** These change no result, and are not worth a question. */
const SLIGHT = new Set(['baseline', 'checked', 'date', 'importAnswers']);

export interface Address<T> extends Place {
  key: string;
  /** The whole row around a part of it, such as an effect. */
  around?(this: void, part: T): Row | Plan;
}

/** The side whose value stands without a question, if there is one. */
export function changedSide<T>({ own, theirs, base }: Pair<T>): Party | undefined {
  return dequal(own, theirs) || dequal(theirs, base) ? 'own' : dequal(own, base) ? 'theirs' : undefined;
}

function isBlank(key: string, value: unknown): boolean {
  if (key === 'effects')
    return (value as object[]).every((effect) => !Object.values(effect).some(Number.isFinite));
  return value === null || (value === undefined && OPTIONAL.has(key));
}

/** `settled` has the fields that the caller has merged. The result is `own` itself if nothing in it changes. */
export function mergeFields<T extends object>(
  pair: Pair<T>,
  { key: rowKey, around = (row) => row as unknown as Row, ...place }: Address<T>,
  context: Context,
  settled: Partial<T> = {},
): T {
  const { own, theirs, base } = pair as Pair<Fields>;
  const merged: Fields = { ...own, ...settled };
  const keys = [...Object.keys(own), ...Object.keys(theirs)].map((key) => LEADERS.get(key) ?? key);
  for (const key of new Set(keys)) {
    const partOf = (row: Fields): Fields =>
      Object.fromEntries([key, ...(FOLLOWERS[key] ?? [])].map((each) => [each, row[each]]));
    const parts = { own: partOf(own), theirs: partOf(theirs), base: base && partOf(base) };
    if (key in settled || dequal(parts.own, parts.theirs)) continue;

    const blank = base ? undefined : PARTIES.find((party) => isBlank(key, parts[party][key]));
    let party = blank ? PARTIES.find((each) => each !== blank) : changedSide(parts);
    if (!party || context.isBaseOld) {
      const isMonster = place.list === 'groups' || place.list === 'bestiary';
      const lead =
        hardnessOf(key, own[key], own, isMonster) - hardnessOf(key, theirs[key], theirs, isMonster);
      party ??= lead === 0 ? firstOf(parts) : lead > 0 ? 'own' : 'theirs';
      const rows = { own: around(own as T), theirs: around(compact({ ...own, ...parts.theirs }) as T) };
      if (!SLIGHT.has(key)) party = ask(context, { ...place, key: `${rowKey} ${key}`, rows, answer: party });
    }
    Object.assign(merged, parts[party]);
  }
  return dequal(compact(merged), compact(own)) ? pair.own : (compact(merged) as T);
}

/** Effects have no ids. They are merged one by one only while all sides have the same types in the same order. */
export function mergeEffects(
  pair: Pair<Effect[]>,
  address: Address<Effect[]>,
  context: Context,
): Effect[] | undefined {
  const { own, theirs, base } = pair;
  const shapes = [own, theirs, base ?? own].map((effects) => effects.map(({ type }) => type).join());
  if (new Set(shapes).size > 1) return undefined;
  return own.map((effect, index) =>
    mergeFields(
      { own: effect, theirs: theirs[index]!, base: base?.[index] },
      {
        ...address,
        key: `${address.key} ${index}`,
        around: (part) => address.around!(own.with(index, part)),
      },
      context,
    ),
  );
}

/** For casts and spent scrolls: what either side added counts once, and what one took back goes. */
export function mergeTally({ own, theirs, base = [] }: Pair<string[]>): string[] {
  const sides = { own, theirs, base };
  const changed = changedSide(sides);
  if (changed) return sides[changed];
  const left = new Map(
    [...countsOf([...own, ...theirs]).keys()].map((id) => {
      const times = { own: timesIn(own, id), theirs: timesIn(theirs, id), base: timesIn(base, id) };
      const party = changedSide(times);
      return [id, party ? times[party] : Math.max(times.own, times.theirs)];
    }),
  );
  const isOwnFirst = own.length === theirs.length ? firstOf(sides) === 'own' : own.length > theirs.length;
  return (isOwnFirst ? [...own, ...theirs] : [...theirs, ...own]).filter(
    (id) => left.set(id, left.get(id)! - 1).get(id)! >= 0,
  );
}
