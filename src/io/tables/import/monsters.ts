// Takes in the bestiary, or the groups of one or more quests.
import { KNOWN_SPELLS } from '../../../catalog/entries.ts';
import { KNOWN_MONSTERS } from '../../../catalog/monsters.ts';
import { catalogued, nameKey } from '../../../catalog/names.ts';
import { SPELL_DEFAULTS } from '../../../catalog/sample.ts';
import { bestiaryOf, type Fact } from '../../../catalog/bestiary.ts';
import { blankPlan, type Group, type Monster, type Quest, rowById, type Spell } from '../../../core/plan.ts';
import { LIMITS } from '../../limits.ts';
import { snippet } from '../../problem.ts';
import { markedSpellOf, type MarkRole } from '../columns.ts';
import { monsterRecord } from '../export/records.ts';
import type { AssumptionCode } from '../findings.ts';
import { readTraits } from '../monsters.ts';
import { finderIn } from '../names.ts';
import type { TableRow } from '../row.ts';
import { readName } from '../texts.ts';
import { readTick } from '../ticks.ts';
import { type Draft, NamedRows, replaceQuest, type Task } from './draft.ts';
import { rowsByQuest } from './quests.ts';

/** By a spell's id, the column of its ticks. A known spell that the plan lacks is listed, with none owned. */
function markColumns({ draft, table, rows }: Task): Map<string, MarkRole> {
  const columns = new Map<string, MarkRole>();
  const findSpell = finderIn(draft.plan.spells);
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

/** What the row leaves out comes from the first source that has it. */
function readMonster(
  row: TableRow,
  sources: readonly Source[],
  marks: readonly string[],
  columns: ReadonlyMap<string, MarkRole>,
): Omit<Monster, 'id' | 'name' | 'note'> {
  const written = readTraits(row);
  const traitOf = <Trait extends Fact>(trait: Trait): Monster[Trait] | undefined => {
    if (row.isMerged(trait) && row.cell(trait) !== '') row.assume('merged', [trait]);
    if (written[trait] !== undefined) return (written[trait] ?? undefined) as Monster[Trait] | undefined;
    const [source, code] = sources.find(([each]) => (each?.[trait] ?? null) !== null) ?? [];
    if (code) row.assume(code, [trait]);
    return source?.[trait];
  };
  const [attack = null, defence = null, kinds] = [traitOf('attack'), traitOf('defence'), traitOf('kinds')];
  const blanks = (['attack', 'defence'] as const).filter(
    (stat) => ({ attack, defence })[stat] === null && written[stat] !== null,
  );
  if (blanks.length > 0) row.assume('blank', blanks);
  const ticked = [...columns].flatMap(([id, role]) => (row.read(role, readTick) ? id : []));
  const all = [...new Set([...marks.filter((id) => !columns.has(id) || ticked.includes(id)), ...ticked])];
  return {
    kinds: kinds?.length ? kinds : undefined,
    size: traitOf('size'),
    marks: all.length > 0 ? all : undefined,
    attack,
    defence,
  };
}

export function takeBestiary(task: Task): void {
  const { draft, outcomes } = task;
  const columns = markColumns(task);
  const monsters = new NamedRows(bestiaryOf({ ...draft.plan }));
  for (const row of task.rows) {
    if (row.text('name') === '') row.refuse('name', 'needs-name');
    const before = monsters.meet(row);
    const sources: Source[] = [
      [before, null],
      [catalogued(KNOWN_MONSTERS, row.name)?.fields, 'from-catalogue'],
    ];
    const monster: Monster = {
      id: before?.id ?? draft.newId(),
      name: before?.name ?? row.name,
      note: row.note('note', before?.note),
      ...readMonster(row, sources, before?.marks ?? [], columns),
    };
    outcomes.set(row.line.index, {
      change: monsters.put(before, monster),
      record: monsterRecord(monster, columns),
      earlier: before && monsterRecord(before, columns),
    });
  }
  draft.plan.bestiary = monsters.result();
}

function groupsOf(
  quest: Quest,
  rows: readonly TableRow[],
  { draft, table, mode, outcomes }: Task,
  bestiary: ReadonlyMap<string, Monster>,
  columns: ReadonlyMap<string, MarkRole>,
): Group[] {
  const groups = new NamedRows(mode === 'update' ? quest.groups : []);
  for (const row of rows) {
    const [before, known] = [groups.meet(row), bestiary.get(nameKey(row.name))];
    const sources: Source[] = [
      [before, null],
      [known, 'from-bestiary'],
      [catalogued(KNOWN_MONSTERS, row.name)?.fields, 'from-catalogue'],
    ];
    // Ticks that the table does not speak of are offered again only with the figures that they were set for.
    const isKnown = row.cell('attack') === '' && row.cell('defence') === '' && !before;
    const remembered = (isKnown && known?.marks?.filter((id) => !columns.has(id))) || [];
    for (const id of remembered)
      row.assume('ticks-remembered', [], { name: rowById(draft.plan.spells, id).name });
    const count = row.number('count');
    const group: Group = {
      id: before?.id ?? draft.newId(),
      name: before?.name ?? (isKnown && known ? known.name : row.name),
      note: row.note('note', before?.note),
      count: count === undefined ? (before?.count ?? null) : count,
      ...readMonster(row, sources, before?.marks ?? remembered, columns),
    };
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

/** A plan with no stored bestiary gathers it from its quests by itself. */
function learn(draft: Draft, quest: Quest, known: Map<string, Monster>): void {
  const { bestiary } = draft.plan;
  if (!bestiary) return;
  const added = bestiaryOf({ ...blankPlan(''), spells: draft.plan.spells, quests: [quest] })
    .filter(({ name }) => !known.has(nameKey(name)))
    .slice(0, Math.max(0, LIMITS.rows - bestiary.length))
    .map((monster) => ({ ...monster, id: draft.newId() }));
  for (const monster of added) known.set(nameKey(monster.name), monster);
  if (added.length > 0) draft.plan.bestiary = [...bestiary, ...added];
}

export function takeGroups(task: Task): void {
  const { draft } = task;
  const columns = markColumns(task);
  const bestiary = new Map(
    bestiaryOf({ ...draft.plan })
      .toReversed()
      .map((monster) => [nameKey(monster.name), monster]),
  );
  const byQuest = rowsByQuest(task, task.rows, (row) => row);
  for (const [quest, rows] of byQuest) {
    const groups = groupsOf(quest, rows, task, bestiary, columns);
    if (groups.length > LIMITS.rows) rows.at(-1)!.refuse('name', 'too-many', { max: LIMITS.rows });
    if (groups !== quest.groups) replaceQuest(draft, { ...quest, groups });
    draft.shown ??= { questId: quest.id };
    if (!task.table.layout.roles.includes('quest') && byQuest.size > 1)
      for (const row of rows) row.assume('quest-by-title', [], { quest: snippet(quest.name) });
    // The planner's own workbook has its bestiary as the player left it.
    if (!task.table.isOwn) learn(draft, { ...quest, groups }, bestiary);
  }
}
