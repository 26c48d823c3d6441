import type { Group, Plan } from '../../core/plan.ts';
import { append, assign, copyOf, defineEdit, duplicateRow, placeIn, rowIn } from './draft.ts';
import type { Edit } from './edit.ts';

export interface GroupAddress {
  quest: string;
  id: string;
}

/** What a monster is, whichever quest it stands in. */
export type Monster = Pick<Group, 'name' | 'kinds' | 'size' | 'attack' | 'defence'>;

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

/** Nothing of the earlier monster stays, not even a spell's tick on it. The count and the note are the group's. */
export function replaceMonster(address: GroupAddress, monster: Monster): Edit {
  return defineEdit((plan, report) => {
    const group = groupAt(plan, address);
    if (group.name !== '' && group.name !== monster.name) clearMarks(address).run(plan, report);
    assign(group, { kinds: undefined, size: undefined, ...copyOf(monster) });
  });
}

export function setMark(address: GroupAddress, spellId: string, isMarked: boolean): Edit {
  return defineEdit((plan) => {
    placeIn(plan.spells, spellId);
    const group = groupAt(plan, address);
    const { marks = [] } = group;
    if (marks.includes(spellId) === isMarked) return;
    assign(group, { marks: isMarked ? [...marks, spellId] : marks.filter((id) => id !== spellId) });
  });
}

export function duplicateGroups(questId: string, ids: readonly string[]): Edit {
  return defineEdit((plan) => {
    for (const id of ids) duplicateRow(rowIn(plan.quests, questId).groups, id);
  });
}
