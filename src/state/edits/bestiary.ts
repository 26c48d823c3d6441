import { bestiaryOf, factsOf } from '../../catalog/bestiary.ts';
import { nameKey } from '../../catalog/names.ts';
import type { Monster, Plan } from '../../core/plan.ts';
import { checkText } from '../../io/limits.ts';
import { append, assign, copyOf, defineEdit, duplicateRow, rowIn, snapshot } from './draft.ts';
import type { Edit } from './edit.ts';
import { type GroupAddress, groupAt, tick } from './groups.ts';

function bestiaryIn(plan: Plan): Monster[] {
  plan.bestiary ??= copyOf(bestiaryOf(snapshot(plan)));
  return plan.bestiary;
}

export function monsterAt(plan: Plan, id: string): Monster {
  return rowIn(bestiaryIn(plan), id);
}

export function addMonster(id: string): Edit {
  return defineEdit((plan) => append(bestiaryIn(plan), { id, name: '', attack: null, defence: null }));
}

export function changeMonster(id: string, fields: Partial<Omit<Monster, 'id' | 'marks'>>): Edit {
  return defineEdit((plan) => assign<Monster>(monsterAt(plan, id), fields));
}

export function setMonsterMark(id: string, spellId: string, isMarked: boolean): Edit {
  return defineEdit((plan) => tick(plan, monsterAt(plan, id), spellId, isMarked));
}

export function duplicateMonsters(ids: readonly string[]): Edit {
  return defineEdit((plan) => {
    for (const id of ids) duplicateRow(bestiaryIn(plan), id);
  });
}

/** Each group takes its monster's figures, kinds and size. Its count and its ticks stay. */
export function correctGroups(corrections: readonly (GroupAddress & { monster: string })[]): Edit {
  return defineEdit((plan) => {
    for (const { monster, ...address } of corrections)
      assign(groupAt(plan, address), factsOf(snapshot(monsterAt(plan, monster))));
  });
}

/** The monster takes the group's figures, kinds and size. */
export function correctMonster(id: string, from: GroupAddress): Edit {
  return defineEdit((plan) => assign(monsterAt(plan, id), factsOf(snapshot(groupAt(plan, from)))));
}

export function renameGroups(from: string, to: string): Edit {
  return defineEdit((plan) => {
    snapshot(plan.quests).forEach(({ id: quest, groups }) => {
      for (const { id, name } of groups)
        if (nameKey(name) === nameKey(from)) groupAt(plan, { quest, id }).name = checkText(to);
    });
  });
}
