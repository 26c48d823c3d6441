// Gives one thing one id on all sides, and two things two, so that the rest of the merge can go by ids alone.
import hash from '@emotion/hash';
import { nameKey } from '../catalog/names.ts';
import { pairUp, sameBy } from '../catalog/pairing.ts';
import {
  copyOf,
  type DiaryLine,
  findRow,
  OWNER_LISTS,
  type Plan,
  type Quest,
  questOf,
  type Row,
  type Variant,
} from '../core/plan.ts';
import { changedSide } from './fields.ts';
import { type Context, eachOf, firstOf, otherThan, PARTIES, type Party, type Three } from './findings.ts';

type List = (typeof OWNER_LISTS)[number] | 'bestiary' | 'quests' | 'variants' | 'diary';
type NewIds = ReadonlyMap<string, string>;

const keyOfName = ({ name }: Row): string | undefined => nameKey(name) || undefined;

/** The planner numbers new quests, so two of one such name are the same only if their monsters are. */
function keyOfQuest(quest: Quest): string | undefined {
  const monsters = quest.groups.map((group) => [keyOfName(group), group.count]);
  return /^Quest \d+$/.test(quest.name) ? JSON.stringify([quest.name, monsters]) : keyOfName(quest);
}

const keyOfVariant = ({ quest, name, spells, items }: Variant): string =>
  JSON.stringify([quest, nameKey(name), spells, items.toSorted()]);

/** A quest ends only once, so two reports of its end are of one fight. */
const keyOfLine = (line: DiaryLine): string | undefined =>
  questOf(line) && `${line.outcome === 'lost'} ${questOf(line)}`;

/** Joins a row that both sides added, and one that a side has deleted and added again. */
function joinedIds<R extends Row>(
  lists: Three<readonly R[]>,
  keyOf: (row: R) => string | undefined,
  mayReturn = (_id: string, _party: Party): boolean => true,
): NewIds {
  const ids = eachOf(lists, (rows) => new Set(rows.map(({ id }) => id)));
  const added = (party: Party): R[] =>
    lists[party].filter(({ id }) => !ids.base.has(id) && !ids[otherThan(party)].has(id));
  const [newIds, joined] = [new Map<string, string>(), new Set<R>()];
  for (const party of PARTIES) {
    const gone = lists.base.filter(({ id }) => !ids[party].has(id) && mayReturn(id, party));
    for (const [row, { id }] of pairUp(added(party), gone, [sameBy(keyOf)])) {
      const all = [newIds.get(id) ?? row.id, row.id].sort();
      for (const each of [id, ...all]) newIds.set(each, all[0]!);
      joined.add(row);
    }
  }
  const [own, theirs] = PARTIES.map((party) => added(party).filter((row) => !joined.has(row)));
  for (const pair of pairUp(own!, theirs!, [sameBy(keyOf)])) {
    const [kept, other] = pair.map(({ id }) => id).sort();
    newIds.set(other!, kept!);
  }
  return newIds;
}

function withIds(before: Plan, list: List, newIds: NewIds): Plan {
  if (newIds.size === 0) return before;
  const plan = copyOf(before);
  const mend = <Key extends string>(
    rows: readonly Partial<Record<Key, string | string[]>>[],
    key: Key,
  ): void => {
    const mapped = (id: string): string => newIds.get(id) ?? id;
    for (const row of rows) {
      const ids: string | string[] | undefined = row[key];
      if (ids) row[key] = typeof ids === 'string' ? mapped(ids) : ids.map(mapped);
    }
  };
  const groups = plan.quests.flatMap((quest) => quest.groups);
  mend(plan[list] ?? [], 'id');
  if (list === 'spells') {
    mend([...groups, ...plan.bestiary], 'marks');
    mend(
      groups.flatMap(({ killedBy = [] }) => killedBy),
      'spell',
    );
    mend(plan.quests, 'cast');
    mend(plan.variants, 'spells');
  } else if (list === 'items') {
    mend(plan.variants, 'items');
    mend([plan], 'worn');
  } else if (list === 'quests') mend([...plan.variants, ...(plan.diary ?? [])], 'quest');
  else if (list === 'variants') for (const key of ['chosen', 'baseline'] as const) mend(plan.quests, key);
  return plan;
}

/** A variant whose spells or gear both sides have changed becomes two new ones. */
function withVariantsSplit(three: Three<Plan>, { notes }: Context): Three<Plan> {
  const plans = { ...three };
  const known = eachOf(three, ({ variants }) => new Map(variants.map((variant) => [variant.id, variant])));
  for (const own of three.own.variants) {
    const [theirs, base] = [known.theirs.get(own.id), known.base.get(own.id)];
    const isTorn = (key: 'spells' | 'items'): boolean =>
      !changedSide({ own: own[key], theirs: theirs![key], base: base?.[key] });
    if (!theirs || !(isTorn('spells') || isTorn('items'))) continue;
    const party = firstOf({ own: keyOfVariant(own), theirs: keyOfVariant(theirs) });
    const id = hash(own.id + keyOfVariant({ own, theirs }[party]));
    plans[party] = withIds(plans[party], 'variants', new Map([[own.id, id]]));
    const copy = findRow(plans[party].variants, id)!;
    if (own.name === theirs.name && own.name !== '') copy.name = `${own.name.slice(0, 400)} 2`;
    // The base then refers to a variant that neither side has, so a choice of both becomes a question.
    plans.base = withIds(plans.base, 'variants', new Map([[own.id, `${id} `]]));
    notes.push({ code: 'two-variants', name: own.name });
  }
  return plans;
}

export function alignedGroups({ own, theirs, base }: Three<Quest['groups']>): Three<Quest['groups']> {
  const newIds = joinedIds({ own, theirs, base }, keyOfName);
  return eachOf({ own, theirs, base }, (groups) =>
    newIds.size > 0 ? groups.map((group) => ({ ...group, id: newIds.get(group.id) ?? group.id })) : groups,
  );
}

export function aligned(three: Three<Plan>, context: Context): Three<Plan> {
  let plans = three;
  function join<L extends List>(
    list: L,
    keyOf: (row: NonNullable<Plan[L]>[number]) => string | undefined,
    mayReturn?: (id: string, party: Party) => boolean,
  ): void {
    const newIds = joinedIds(
      eachOf(plans, (plan) => plan[list] ?? []),
      keyOf,
      mayReturn,
    );
    plans = eachOf(plans, (plan) => withIds(plan, list, newIds));
  }
  for (const list of [...OWNER_LISTS, 'bestiary'] as const) join(list, keyOfName);
  // A quest that takes the name of a finished one is another quest.
  join('quests', keyOfQuest, (id, party) => !three[party].diary?.some((line) => questOf(line) === id));
  join('variants', keyOfVariant);
  join('diary', keyOfLine);
  return withVariantsSplit(plans, context);
}
