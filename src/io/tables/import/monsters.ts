// Takes in the bestiary, or the groups of one or more quests.
import { dequal } from 'dequal/lite';
import { KNOWN_SPELLS } from '../../../catalog/entries.ts';
import { KNOWN_MONSTERS } from '../../../catalog/monsters.ts';
import { catalogued } from '../../../catalog/names.ts';
import { SPELL_DEFAULTS } from '../../../catalog/sample.ts';
import { bestiaryOf, factsOf, ownMonster } from '../../../catalog/bestiary.ts';
import {
  type Fact,
  FACTS,
  type Group,
  type Monster,
  type Plan,
  type Quest,
  rowById,
  type Spell,
  STATS,
} from '../../../core/plan.ts';
import { killsIn } from '../../../core/targets.ts';
import { LIMITS } from '../../limits.ts';
import { snippet } from '../../problem.ts';
import { markedSpellOf, type MarkRole } from '../columns.ts';
import { killedIn, MARK } from '../columns/monsters.ts';
import { monsterRecord } from '../export/records.ts';
import type { AssumptionCode } from '../findings.ts';
import type { TableRow, ThingRows } from '../row.ts';
import { readName } from '../texts.ts';
import { finderFor, meet, replaceQuest, type Task } from './draft.ts';
import { NamedRows } from './named-rows.ts';
import { rowsByQuest } from './quest-of-row.ts';

/** By a spell's id, the column of its ticks. A known spell that the plan lacks is listed, with none owned. */
function markColumns({ draft, table, rows }: Task): Map<string, MarkRole> {
  const columns = new Map<string, MarkRole>();
  const findSpell = finderFor(draft, 'spells');
  for (const role of new Set(table.layout.roles)) {
    const written = markedSpellOf(role);
    if (written === undefined) continue;
    const name = readName(written);
    let spell = findSpell(name);
    if (!spell && rows.some((row) => row.cell(role!) !== '')) {
      const known = catalogued(KNOWN_SPELLS, name)?.fields;
      table.assumptions.push({
        code: known ? 'spell-added' : 'ticks-left-out',
        details: { name },
        roles: [],
      });
      spell = known && ({ id: draft.newId(), name, ...SPELL_DEFAULTS, count: 0, ...known } as Spell);
      if (spell) draft.plan.spells = [...draft.plan.spells, spell];
    }
    if (spell) columns.set(spell.id, `mark:${written}`);
  }
  return columns;
}

type Source = [Partial<Monster> | undefined, AssumptionCode | null];

const fromCatalogue = ({ name }: TableRow): Source => [
  catalogued(KNOWN_MONSTERS, name)?.fields,
  'from-catalogue',
];

/** A monster's facts and ticks. A gap is filled from the first source that has it. */
function readMonster(
  row: TableRow,
  sources: readonly Source[],
  columns: ReadonlyMap<string, MarkRole>,
  marks: readonly string[] = [],
): Omit<Monster, 'id' | 'name' | 'note'> {
  const factOf = (fact: Fact): Monster[Fact] => {
    if (row.cell(fact) !== '') return row.value(fact);
    const [source, code] = sources.find(([each]) => (each?.[fact] ?? null) !== null) ?? [];
    if (code) row.assume(code, [fact]);
    return source?.[fact];
  };
  const facts = factsOf(Object.fromEntries(FACTS.map((fact) => [fact, factOf(fact)])));
  const blanks = STATS.filter((stat) => facts[stat] === null && row.cell(stat) === '');
  if (blanks.length > 0) row.assume('blank', blanks);
  const ticked = [...columns].flatMap(([id, role]) => (row.parse(role, MARK) ? id : []));
  const all = [...new Set([...marks.filter((id) => !columns.has(id) || ticked.includes(id)), ...ticked])];
  return { ...facts, marks: all.length > 0 ? all : undefined };
}

export function takeBestiary(task: Task): void {
  const { draft, outcomes } = task;
  const columns = markColumns(task);
  const [stored, listed] = [new Set(draft.plan.bestiary), bestiaryOf(draft.plan)];
  const things = task.rows.map((row) => [row] as const);
  const monsters = new NamedRows(listed, things, (monster) => [monsterRecord(monster, columns)]);
  for (const row of task.rows) {
    if (row.text('name') === '') row.refuse('name', 'needs-name');
    const before = monsters.meet(row);
    const monster: Monster = {
      ...before,
      id: before?.id ?? draft.newId(),
      name: before?.name ?? row.name,
      note: row.valueOr('note', before?.note),
      ...readMonster(row, [[before, null], fromCatalogue(row)], columns, before?.marks),
    };
    meet(draft, 'bestiary', monster.id, [row]);
    outcomes.set(row.line.index, {
      change: monsters.put(before, monster),
      record: monsterRecord(monster, columns),
      earlier: before && monsterRecord(before, columns),
    });
  }
  // A monster of the map is stored only if the table changes it.
  const onMap = new Set(listed.filter((monster) => !stored.has(monster)));
  draft.plan.bestiary = monsters.result().filter((monster) => !onMap.has(monster));
}

/** What a group had from the bestiary follows the bestiary, where the same import changes that. */
function ownFacts(group: Group, was: Monster | undefined, is: Monster | undefined): Partial<Monster> {
  const follows = (fact: Fact): boolean =>
    was !== undefined &&
    (is?.[fact] ?? null) !== null &&
    dequal(group[fact], was[fact]) &&
    !dequal(was[fact], is?.[fact]);
  return Object.fromEntries(FACTS.filter((fact) => !follows(fact)).map((fact) => [fact, group[fact]]));
}

function groupsOf(
  quest: Quest,
  things: readonly ThingRows[],
  { draft, table, mode, outcomes }: Task,
  earlier: Plan,
  columns: ReadonlyMap<string, MarkRole>,
): Group[] {
  const updated = mode === 'update' ? quest.groups : [];
  const groups = new NamedRows(updated, things, (group) => [monsterRecord(group, columns)]);
  for (const [row] of things) {
    const [before, known] = [groups.meet(row), draft.isLiteral ? undefined : ownMonster(earlier, row.name)];
    const sources: Source[] = [
      [before && ownFacts(before, ownMonster(draft.before, row.name), known), null],
      [known, 'from-bestiary'],
      ...(draft.isLiteral ? [] : [fromCatalogue(row)]),
    ];
    const isKnown = row.cell('attack') === '' && row.cell('defence') === '' && !before;
    // Whom a spell hits may differ from fight to fight, so an earlier tick is only pointed out.
    for (const id of (!before && known?.marks) || [])
      if (!columns.has(id)) row.assume('ticks-remembered', [], { name: rowById(draft.plan.spells, id).name });
    const count = row.value('count');
    const group: Group = {
      ...before,
      id: before?.id ?? draft.newId(),
      name: before?.name ?? (isKnown && known ? known.name : row.name),
      note: row.valueOr('note', before?.note),
      count: count === undefined ? (before?.count ?? null) : count,
      ...readMonster(row, sources, columns, before?.marks),
    };
    const kills = [
      ...new Set([...columns.keys(), ...(before?.killedBy ?? []).map(({ spell }) => spell)]),
    ].flatMap((spell) => {
      const role = columns.get(spell);
      const killed = (role && killedIn(row.cell(role))) ?? (before && killsIn(before, spell));
      return killed !== undefined && killed > 0 === Boolean(group.marks?.includes(spell))
        ? { spell, count: killed }
        : [];
    });
    group.killedBy = kills.length > 0 ? kills : undefined;
    meet(draft, 'groups', group.id, [row], quest.id);
    if (group.count === null && count !== null) row.assume('blank', ['count']);
    outcomes.set(row.line.index, {
      change: groups.put(before, group),
      record: monsterRecord(group, columns),
      earlier: before && monsterRecord(before, columns),
    });
  }
  for (const { name } of groups.others())
    table.assumptions.push({ code: 'groups-kept', details: { quest: snippet(quest.name) }, roles: [], name });
  return mode === 'add' ? [...quest.groups, ...groups.result()] : groups.result();
}

export function takeGroups(task: Task): void {
  const { draft } = task;
  const columns = markColumns(task);
  // The quests are replaced one by one, and each is filled in from what was known before the sheet.
  const known = { ...draft.plan };
  const all = task.rows.map((row) => [row] as const);
  for (const [quest, things] of rowsByQuest(task, all)) {
    const groups = groupsOf(quest, things, task, known, columns);
    if (groups.length > LIMITS.rows) things.at(-1)![0].refuse('name', 'too-many', { max: LIMITS.rows });
    if (groups !== quest.groups) replaceQuest(draft, { ...quest, groups });
    draft.shown ??= { questId: quest.id };
  }
}
