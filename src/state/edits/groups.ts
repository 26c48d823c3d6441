import { differingFacts, factsLacked, factsOf, isComplete } from '../../catalog/bestiary.ts';
import { isSameName, nameKey } from '../../catalog/names.ts';
import { copyOf, type Fact, type Facts, type Group, type Monster, type Plan } from '../../core/plan.ts';
import { append, assign, defineEdit, duplicateRow, placeIn, rowIn } from './draft.ts';
import type { Edit } from './edit.ts';

export interface GroupAddress {
  quest: string;
  id: string;
}

export function groupAt(plan: Plan, { quest, id }: GroupAddress): Group {
  return rowIn(rowIn(plan.quests, quest).groups, id);
}

export function addGroup({ quest, id }: GroupAddress): Edit {
  return defineEdit((plan) =>
    append(rowIn(plan.quests, quest).groups, { id, name: '', count: null, attack: null, defence: null }),
  );
}

export function changeGroup(address: GroupAddress, fields: Partial<Omit<Group, 'id' | 'marks'>>): Edit {
  return defineEdit((plan) => assign<Group>(groupAt(plan, address), fields));
}

/** How a name came to a row. */
export interface Naming {
  /** The facts of the monster that has the name, if it is known. */
  known?: Facts;
  /** The name came with a count or with figures, or was picked from a list, so it is no mere rename. */
  isWhole: boolean;
  /** The name only mends the spelling of the row's own. */
  isMended?: boolean;
  /** What the same edit goes on to write. The player is told only of other changes. */
  written?: readonly (Fact | 'marks')[];
}

/**
 * Another monster's name brings that monster's facts, or blanks if it is unknown and came whole, and no tick stays.
 * Any other name keeps what the row has, and a known one fills its blanks.
 */
export function nameGroup(
  address: GroupAddress,
  name: string,
  { known, isWhole, isMended, written = [] }: Naming,
): Edit {
  return defineEdit((plan, { remarks }) => {
    const group = groupAt(plan, address);
    const before = copyOf(group);
    const [isSame, hadName] = [isMended || isSameName(before.name, name), nameKey(before.name) !== ''];
    const isOther = !isSame && nameKey(name) !== '' && (known ? hadName : isWhole);
    assign(group, { name });
    if (isOther) assign(group, factsOf(known ?? {}));
    else if (known && (!isSame || !isComplete(before))) assign(group, factsLacked(before, known));

    const unwritten = (facts: Fact[]): Fact[] => facts.filter((fact) => !written.includes(fact));
    if (unwritten(differingFacts(before, group)).length > 0)
      remarks.push({
        code: !known ? 'monster-unknown' : isOther ? 'monster-replaced' : 'monster-filled',
        name,
      });
    // The player may mean another monster, and would not notice what it has inherited.
    if (hadName && !isSame && !isOther && nameKey(name) !== '' && isComplete(before))
      remarks.push({ code: 'monster-renamed', name });
    // The row's name was cleared first, so its figures may be the player's own for this monster, or an earlier one's.
    const isDoubtful = known && !isSame && unwritten(differingFacts(group, known)).length > 0;
    if (isDoubtful) remarks.push({ code: 'monster-differs', name });
    if (!group.marks || !(isOther || isDoubtful)) return;
    delete group.marks;
    if (!written.includes('marks')) remarks.push({ code: 'marks-dropped' });
  });
}

export function tick(plan: Plan, monster: Monster, spellId: string, isMarked: boolean): void {
  placeIn(plan.spells, spellId);
  const { marks = [] } = monster;
  if (marks.includes(spellId) === isMarked) return;
  assign(monster, { marks: isMarked ? [...marks, spellId] : marks.filter((id) => id !== spellId) });
}

export function setMark(address: GroupAddress, spellId: string, isMarked: boolean): Edit {
  return defineEdit((plan) => tick(plan, groupAt(plan, address), spellId, isMarked));
}

export function duplicateGroups(questId: string, ids: readonly string[]): Edit {
  return defineEdit((plan) => {
    for (const id of ids) duplicateRow(rowIn(plan.quests, questId).groups, id);
  });
}
