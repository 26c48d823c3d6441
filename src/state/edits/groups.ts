import { factsOf } from '../../catalog/bestiary.ts';
import { nameKey } from '../../catalog/names.ts';
import type { Group, Monster, Plan } from '../../core/plan.ts';
import { append, assign, defineEdit, duplicateRow, placeIn, rowIn } from './draft.ts';
import type { Edit } from './edit.ts';

export interface GroupAddress {
  quest: string;
  id: string;
}

export type KnownMonster = Omit<Monster, 'id' | 'note'>;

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

/** For a row that becomes another monster: a tick left on it would count that one as killed. */
export function clearMarks(address: GroupAddress): Edit {
  return defineEdit((plan, { remarks }) => {
    const group = groupAt(plan, address);
    if (group.marks) remarks.push({ code: 'marks-dropped' });
    delete group.marks;
  });
}

// Setting a tick makes a new list, which is then the player's own.
const recalledMarks = new WeakSet<string[]>();

/** Whether the group's ticks came from the bestiary, in this page, and the player has not changed them. */
export function hasRecalledMarks({ marks }: Monster): boolean {
  return marks !== undefined && recalledMarks.has(marks);
}

/** Nothing of an earlier monster stays, not even a spell's tick on it. The count and the note are the group's. */
export function replaceMonster(address: GroupAddress, monster: KnownMonster): Edit {
  return defineEdit((plan, report) => {
    const group = groupAt(plan, address);
    const isOther = nameKey(group.name) !== nameKey(monster.name);
    if (isOther && group.name !== '') clearMarks(address).run(plan, report);
    assign(group, { name: monster.name, ...factsOf(monster) });
    if (!isOther || group.marks || !monster.marks) return;
    const marks = [...monster.marks];
    recalledMarks.add(marks);
    group.marks = marks;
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
