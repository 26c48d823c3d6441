// Edits of the bestiary. It lists the map's monsters too, and an edit of such a row stores that row.
import { dequal } from 'dequal/lite';
import {
  bestiaryOf,
  completeByKey,
  factsLacked,
  factsOf,
  monsterOf,
  monstersByKey,
  ownMonster,
} from '../../catalog/bestiary.ts';
import { isSameName, nameKey } from '../../catalog/names.ts';
import { isRespelling } from '../../catalog/near.ts';
import { copyOf, type Group, MAX_ROWS, type Monster, type Plan } from '../../core/plan.ts';
import { checkText } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { newId } from '../ids.ts';
import { append, assign, defineEdit, duplicateRow, rowIn, snapshot } from './draft.ts';
import type { Edit, Report } from './edit.ts';
import { disown, type GroupAddress, groupAt, tick } from './groups.ts';

function knownIn({ bestiary, quests }: Plan): Pick<Plan, 'bestiary' | 'quests'> {
  return { bestiary: snapshot(bestiary), quests: snapshot(quests) };
}

/**
 * Runs an edit of the rows as the Bestiary sheet lists them. A monster of the map is stored if the edit changes it.
 * All are stored if it reorders the rows, since only stored rows have an order of their own.
 */
export function inBestiary(edit: Edit): Edit {
  return defineEdit((plan, report) => {
    const known = knownIn(plan);
    const [listed, stored] = [bestiaryOf(known), new Set(known.bestiary)];
    const onMap = new Set(listed.flatMap((row) => (stored.has(row) ? [] : JSON.stringify(row))));
    const rows = (plan.bestiary = copyOf(listed));
    edit.run(plan, report);

    const own = rows.filter((row) => !onMap.has(JSON.stringify(row)));
    const [earlier, left] = [listed, rows].map((list) => new Set(list.map(({ id }) => id)));
    const isReordered = !dequal(
      [...earlier!].filter((id) => left!.has(id)),
      [...left!].filter((id) => earlier!.has(id)),
    );
    if (!isReordered) plan.bestiary = own;
    const after = { quests: known.quests, bestiary: [...plan.bestiary] };
    for (const { id, name } of listed) {
      const isBack = !left!.has(id) && ownMonster(after, name) && !ownMonster({ ...after, quests: [] }, name);
      if (isBack) report.remarks.push({ code: 'monster-on-map', name });
    }
  });
}

/**
 * For a quest that is fought or deleted: stores the monsters that the bestiary lacks, and fills the blanks of the others.
 * The ticks are remembered too, and those of the spells that were `cast` replace what an earlier fight left.
 */
export function storeGroups(
  plan: Plan,
  groups: readonly Group[],
  cast: readonly string[],
  { remarks }: Report,
): void {
  const known = monstersByKey([...snapshot(plan.bestiary)]);
  for (const [key, group] of completeByKey(groups)) {
    const stored = known.get(key);
    if (!stored && plan.bestiary.length >= MAX_ROWS) {
      remarks.push({ code: 'bestiary-full' });
      continue;
    }
    const ticks = groups.flatMap(({ name, marks = [] }) => (nameKey(name) === key ? marks : []));
    const marks = [...new Set([...(stored?.marks?.filter((id) => !cast.includes(id)) ?? []), ...ticks])];
    const id = stored?.id ?? newId();
    if (!stored) append(plan.bestiary, monsterOf(group, id));
    assign(rowIn(plan.bestiary, id), { ...(stored && factsLacked(stored, group)), marks });
  }
}

// The edits from here to `duplicateMonsters` reach a monster of the map only within `inBestiary`.
export function monsterAt(plan: Plan, id: string): Monster {
  return rowIn(plan.bestiary, id);
}

export function addMonster(id: string): Edit {
  return defineEdit((plan) => append(plan.bestiary, { id, name: '', attack: null, defence: null }));
}

export function changeMonster(id: string, fields: Partial<Omit<Monster, 'id' | 'marks'>>): Edit {
  return defineEdit((plan, report) => {
    const monster = monsterAt(plan, id);
    if (monster.name && fields.name && !isRespelling(monster.name, fields.name)) disown(monster, report);
    assign<Monster>(monster, fields);
  });
}

export function setMonsterMark(id: string, spellId: string, isMarked: boolean): Edit {
  return defineEdit((plan) => tick(plan, monsterAt(plan, id), spellId, isMarked));
}

export function duplicateMonsters(ids: readonly string[]): Edit {
  return defineEdit((plan) => {
    for (const id of ids) duplicateRow(plan.bestiary, id);
  });
}

/** Each group takes the facts of the known monster of its name. Its count and its ticks stay. */
export function correctGroups(addresses: readonly GroupAddress[]): Edit {
  return defineEdit((plan) => {
    const known = knownIn(plan);
    for (const address of addresses) {
      const group = groupAt(plan, address);
      assign(group, factsOf(ownMonster(known, group.name) ?? fail('gone')));
    }
  });
}

/** The monster of the group's name takes the group's facts. */
export function correctMonster(from: GroupAddress): Edit {
  return inBestiary(
    defineEdit((plan) => {
      const group = snapshot(groupAt(plan, from));
      const monster = plan.bestiary.find(({ name }) => isSameName(name, group.name));
      assign(monster ?? fail('gone'), factsOf(group));
    }),
  );
}

export function renameGroups(from: string, to: string): Edit {
  return defineEdit((plan, report) => {
    snapshot(plan.quests).forEach(({ id: quest, groups }) => {
      for (const { id } of groups.filter(({ name }) => isSameName(name, from))) {
        const group = groupAt(plan, { quest, id });
        group.name = checkText(to);
        if (!isRespelling(from, to)) disown(group, report);
      }
    });
  });
}
