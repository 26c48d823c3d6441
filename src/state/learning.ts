// After an edit, the bestiary takes in what the quests' changed groups say.
import { produce } from 'immer';
import { nameKey } from '../catalog/names.ts';
import { nearWord } from '../catalog/near.ts';
import { differingFacts, FACTS, factsOf, isComplete, monstersByKey } from '../catalog/bestiary.ts';
import { findRow, type Group, MAX_ROWS, type Monster, type Plan } from '../core/plan.ts';
import { assign } from './edits/draft.ts';
import type { Report } from './edits/edit.ts';
import { newId } from './ids.ts';

/** For this long a new monster follows the group that it was typed in, so that a slip can be mended there. */
export const MENDING_MS = 5 * 60_000;

/** It goes by the row's identity, so a correction in the bestiary ends the following. */
const origins = new WeakMap<Monster, { source: string; until: number }>();

interface Change {
  /** The quest's and the group's ids. */
  source: string;
  group: Group;
  was: Group | undefined;
}

function isRetyped({ group, was }: Change): boolean {
  return group.name !== was?.name || differingFacts(group, was).length > 0;
}

function changesBetween(before: Plan, after: Plan): Change[] {
  if (after.quests === before.quests) return [];
  return after.quests.flatMap(({ id, groups }) => {
    const quest = findRow(before.quests, id);
    // A copy of a quest has the ids of its groups, so they do not count as typed anew.
    const old = quest?.groups ?? before.quests.flatMap((each) => each.groups);
    if (old === groups) return [];
    const earlier = new Map(old.map((group) => [group.id, group]));
    return groups
      .map((group) => ({ source: `${id} ${group.id}`, group, was: earlier.get(group.id) }))
      .filter((change) => !quest || isRetyped(change) || change.group.marks !== change.was?.marks);
  });
}

const changed = (monster: Monster, fields: Partial<Monster>): Monster =>
  produce(monster, (draft) => assign(draft, fields));

/** A known monster takes only the ticks that were just set, and the facts that it lacks. */
function completed(known: Monster, { group, was }: Change): Monster {
  const same = was && nameKey(was.name) === nameKey(group.name) ? was : undefined;
  const [ticked, earlier] = [group.marks ?? [], same?.marks ?? []];
  const kept = known.marks?.filter((id) => ticked.includes(id) || !earlier.includes(id)) ?? [];
  const marks = [...new Set([...kept, ...ticked.filter((id) => !earlier.includes(id))])];
  const gaps = (same ? differingFacts(group, same) : FACTS).filter((fact) => (known[fact] ?? null) === null);
  return changed(known, {
    ...Object.fromEntries(gaps.map((fact) => [fact, group[fact]])),
    ...(String(marks) !== String(known.marks ?? []) && { marks }),
  });
}

/** Whether the group is still the monster that was learnt from it, and not another one typed over it. */
function isMended(own: Monster, group: Group, known: Monster | undefined): boolean {
  const hasSameFigures = own.attack === group.attack && own.defence === group.defence;
  return own === known || hasSameFigures || Boolean(known && nearWord(own.name, [known.name]));
}

export function learn(before: Plan, after: Plan, { remarks }: Report): Plan {
  const changes = changesBetween(before, after);
  if (changes.length === 0) return after;
  const stored = after.bestiary ?? [];
  const rows = new Map(stored.map((row) => [row.id, row]));
  const byKey = new Map(monstersByKey(stored));
  const bySource = new Map(stored.map((row) => [origins.get(row)?.source, row]));
  const put = (row: Monster): void => {
    rows.set(row.id, row);
    byKey.set(nameKey(row.name), row);
  };

  for (const change of changes) {
    const { source, group } = change;
    const [known, own] = [byKey.get(nameKey(group.name)), bySource.get(source)];
    const isRecent = own && Date.now() < (origins.get(own)?.until ?? 0);
    const mended = isRecent && isComplete(group) && isMended(own, group, known) ? own : undefined;
    if (mended) byKey.delete(nameKey(mended.name));

    if (known && known !== mended) {
      if (mended) rows.delete(mended.id);
      // Once a second group has it, it is a known monster like any other.
      if (known !== own) origins.delete(known);
      put(completed(known, change));
    } else if (mended || (isComplete(group) && isRetyped(change))) {
      if (!mended && rows.size >= MAX_ROWS) {
        remarks.push({ code: 'bestiary-full' });
        continue;
      }
      const blank = { id: mended?.id ?? newId(), name: group.name, attack: null, defence: null };
      const row = changed(blank, { ...factsOf(group), marks: group.marks });
      if (own && !mended) origins.delete(own);
      origins.set(row, { source, until: Date.now() + MENDING_MS });
      put(row);
    }
  }
  const isSame = rows.size === stored.length && stored.every((row) => rows.get(row.id) === row);
  return isSame ? after : { ...after, bestiary: [...rows.values()] };
}
