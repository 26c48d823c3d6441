import { original } from 'immer';
import {
  completeByKey,
  differingFacts,
  factsLacked,
  factsOf,
  isComplete,
  monsterOf,
  monstersByKey,
  ownMonster,
} from '../../catalog/bestiary.ts';
import { isSameName, nameKey } from '../../catalog/names.ts';
import { isRespelling } from '../../catalog/near.ts';
import { castOn } from '../../core/casts.ts';
import {
  copyOf,
  type Fact,
  FACTS,
  type Facts,
  type Group,
  MAX_ROWS,
  type Monster,
  NO_FACTS,
  type Plan,
  rowById,
} from '../../core/plan.ts';
import { victimsOf } from '../../core/victims.ts';
import { checkRange } from '../../io/limits.ts';
import { fail } from '../../io/problem.ts';
import { newId } from '../ids.ts';
import { append, assign, defineEdit, duplicateRow, placeIn, rowIn, snapshot } from './draft.ts';
import type { Edit, Report } from './edit.ts';
import { release } from './variants.ts';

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

/** The monster of the group's name, if the bestiary or another row of the map had it before this edit. */
function knownBeside(draft: Plan, { quest, id }: GroupAddress, name: string): Monster | undefined {
  // A paste changes thousands of cells, and a snapshot of the draft for each would take seconds.
  const [plan, key] = [original(draft) ?? draft, nameKey(name)];
  const isElsewhere = plan.quests.some(
    (each) =>
      completeByKey(each.groups).has(key) &&
      each.groups.some(
        (group) => (each.id !== quest || group.id !== id) && isComplete(group) && nameKey(group.name) === key,
      ),
  );
  return isElsewhere || monstersByKey(plan.bestiary).has(key) ? ownMonster(plan, name) : undefined;
}

/** Undefined if the bestiary has no room for it. */
function storedMonster(plan: Plan, known: Monster, { remarks }: Report): Monster | undefined {
  if (!monstersByKey(snapshot(plan.bestiary)).has(nameKey(known.name))) {
    if (plan.bestiary.length >= MAX_ROWS) return void remarks.push({ code: 'bestiary-full' });
    append(plan.bestiary, copyOf(monsterOf({ ...known, marks: undefined }, newId())));
  }
  return plan.bestiary.find(({ name }) => isSameName(name, known.name));
}

export function changeGroup(address: GroupAddress, fields: Partial<Omit<Group, 'id' | 'marks'>>): Edit {
  return defineEdit((plan, report) => {
    const group = groupAt(plan, address);
    const typed = Object.keys(factsLacked(NO_FACTS, { ...NO_FACTS, ...fields }));
    const known = typed.length > 0 ? knownBeside(plan, address, group.name) : undefined;
    assign<Group>(group, fields);
    // The figure typed last is the monster's. Unless it is stored, another quest's older one would take its place.
    const facts = known ? differingFacts(group, known).filter((fact) => typed.includes(fact)) : [];
    if (!known || facts.length === 0) return;
    const monster = storedMonster(plan, known, report);
    if (!monster) return;
    assign(monster, copyOf(Object.fromEntries(facts.map((fact) => [fact, group[fact]]))));
    report.remarks.push({ code: 'monster-corrected', name: known.name });
  });
}

/** For a row that may now be another monster. Its ticks go, and the player is told what it still counts as. */
export function disown(monster: Monster, { remarks }: Report, written: Naming['written'] = []): void {
  const [kinds, sizes] = [
    written.includes('kinds') ? undefined : snapshot(monster.kinds),
    monster.size && !written.includes('size') ? [monster.size] : undefined,
  ];
  if (kinds ?? sizes) remarks.push({ code: 'kind-inherited', target: { kinds, sizes } });
  if (monster.marks && !written.includes('marks')) remarks.push({ code: 'marks-dropped' });
  delete monster.marks;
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
 * Another monster's name brings that monster's facts, or blanks if it is unknown and came whole.
 * Any other name keeps the row's facts, and a known one fills its blanks. Only a respelling keeps the ticks.
 */
export function nameGroup(
  address: GroupAddress,
  name: string,
  { known, isWhole, isMended, written = [] }: Naming,
): Edit {
  return defineEdit((plan, report) => {
    const [group, { remarks }] = [groupAt(plan, address), report];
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
    const isRespelt = isSame || isRespelling(before.name, name);
    if (isOther || (!isRespelt && nameKey(name) !== '' && (hadName || before.attack !== null)))
      disown(group, report, [...written, ...(isOther ? FACTS : differingFacts(before, group))]);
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

/**
 * Stores how many of each group, by its id, a cast spell has killed. If that is not what the quest's plan
 * counted on, the choice is let go, so that the rest of the fight is planned again.
 */
export function reportKills(questId: string, spell: string, counts: ReadonlyMap<string, number>): Edit {
  return defineEdit((plan, report) => {
    const before = snapshot(plan);
    if (!castOn(before, questId).includes(spell)) fail('changed');
    const [quest, expected] = [
      rowIn(plan.quests, questId),
      victimsOf(before, rowById(before.quests, questId), spell),
    ];
    for (const {
      group: { id },
      most,
    } of expected) {
      const [group, count] = [rowIn(quest.groups, id), counts.get(id) ?? fail('changed')];
      checkRange(count, { min: 0, max: most, whole: true });
      group.killedBy = [...(group.killedBy?.filter((each) => each.spell !== spell) ?? []), { spell, count }];
      tick(plan, group, spell, count > 0);
    }
    if (expected.every(({ group, killed }) => counts.get(group.id) === killed)) return;
    release(plan, quest);
    report.remarks.push({ code: 'planned-again' });
    report.shown = { questId, variantId: undefined };
  });
}

export function duplicateGroups(questId: string, ids: readonly string[]): Edit {
  return defineEdit((plan) => {
    for (const id of ids) delete duplicateRow(rowIn(plan.quests, questId).groups, id).killedBy;
  });
}
