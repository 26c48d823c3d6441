// Sheets into a plan, as a merge. It is pure, so the preview shows exactly what the import then does.
// The base is the plan as the same workbook last left it. The sheets are written over that, and the result is merged with the plan.
import { repair } from '../../../core/repair.ts';
import type { Sheet } from '../sheet.ts';
import { compact, findRow, type ImportMemory, type MetRow, type Plan, type Row } from '../../../core/plan.ts';
import { t } from '../../../i18n/all-words.ts';
import { mergeFigures } from '../../../merge/figures.ts';
import { type Merged, type MergeOptions, PARTIES, type Three } from '../../../merge/findings.ts';
import { merge } from '../../../merge/merge.ts';
import { beforeFights } from './before-fights.ts';
import { shortName } from './differences.ts';
import { keyOfMet } from './draft.ts';
import { notesOf, questionsOf, type WordedQuestion } from './findings-text.ts';
import { type Ask, BACK_AGAIN, goneRows, NONE_OF, withCellsCleared } from './gone.ts';
import { type Imported, type ImportOptions, importSheets, type SheetChoice } from './import-sheets.ts';
import { leftBehind, renamings } from './left-behind.ts';
import { columnsOf, mapRows, memoryFrom, memoryOf, recalled, rowsOf, withMemory } from './memory.ts';
import { propose } from './propose.ts';

/** `changes`: what has changed in the table. `all`: all that it has. `figures`: it is another player's. */
export const TAKINGS = ['changes', 'all', 'figures'] as const;
export type Taking = (typeof TAKINGS)[number];

export interface SheetOptions extends ImportOptions, Pick<MergeOptions, 'answers'> {
  /** The file's. */
  name: string;
  taking?: Taking;
}

export interface MergedSheets extends Imported {
  questions: WordedQuestion[];
  notes: string[];
  /** How the plan knows an earlier state of these sheets, if it does. */
  knownBy?: 'memory' | 'fights';
}

/** A table's new count may or may not allow for the scrolls that were spent here since. A count that fell most likely does. */
function withCountsSettled(three: Three<Plan>, ask: Ask): Three<Plan> {
  const counts = new Map<string, number>();
  for (const { id, name, count: own } of three.own.spells) {
    const [base, theirs] = [
      findRow(three.base.spells, id)?.count ?? own,
      findRow(three.theirs.spells, id)?.count ?? own,
    ];
    if (own >= base || theirs === base || theirs === own) continue;
    const less = theirs > own && theirs < base ? own : Math.max(0, theirs - (base - own));
    const options = { own: t('table.count', { count: less }), theirs: t('table.count', { count: theirs }) };
    const text = t('table.spent', { name: shortName({ name }), count: base - own, listed: theirs });
    const isLess =
      less < theirs &&
      ask({ key: `count ${id}`, text, options, answer: theirs < own ? 'theirs' : 'own' }) === 'own';
    counts.set(id, isLess ? less : theirs);
  }
  const settled = (plan: Plan): Plan =>
    counts.size === 0
      ? plan
      : {
          ...plan,
          spells: plan.spells.map((spell) =>
            counts.has(spell.id) ? { ...spell, count: counts.get(spell.id)! } : spell,
          ),
        };
  return { base: three.base, own: settled(three.own), theirs: settled(three.theirs) };
}

/** A sheet that names no quest goes to the quest that it went to before. */
function aimed(choices: readonly SheetChoice[], memory: ImportMemory | undefined): SheetChoice[] {
  return choices.map((choice) => {
    const met = memory?.rows.find(({ table, within }) => table === 'quests' && within === choice.sheet.name);
    return choice.table === 'groups' && met && choice.questName === undefined
      ? { ...choice, questId: choice.questId ?? met.id }
      : choice;
  });
}

export function mergeSheets(
  own: Plan,
  given: readonly SheetChoice[],
  { name, taking = 'changes', answers, ...options }: SheetOptions,
): MergedSheets {
  let read = importSheets(own, given, options);
  const questions: WordedQuestion[] = [];
  const ask: Ask = (question) => {
    const answer = PARTIES.find((party) => party === answers?.[question.key]) ?? question.answer;
    questions.push({ ...question, answer });
    return answer;
  };
  const told = (merged: Merged): Pick<MergedSheets, 'questions' | 'notes'> => ({
    questions: [...questions, ...questionsOf(merged)],
    notes: notesOf(merged),
  });
  if (taking === 'figures') {
    const listed = mapRows(read.plan, (row, place) => (read.met.has(keyOfMet(place)) ? row : null));
    const merged = mergeFigures(own, listed, options.newId, { answers });
    return { ...read, ...told(merged), plan: merged.plan, shown: undefined };
  }

  // Monsters that are aimed at one quest have nothing to do with an earlier import into another.
  const aims = given.flatMap(({ table, questId }) =>
    table === 'groups' && questId && read.met.has(keyOfMet({ table: 'quests', id: questId })) ? questId : [],
  );
  const memories = own.imports?.filter(({ plan }) => aims.every((id) => findRow(plan.quests, id))) ?? [];
  const memory = memoryOf(memories, name, read);
  const isFromBase = taking === 'changes' && (options.mode ?? 'update') === 'update';
  const rewound = beforeFights(own, read.plan);
  const base = !isFromBase ? own : memory ? recalled(rewound, memory) : rewound;
  const choices = aimed(given, memory);
  const formerNames = new Map(
    memory?.rows.flatMap((met) =>
      met.formerly === undefined ? [] : [[keyOfMet(met), met.formerly] as const],
    ),
  );
  let start = own;
  const readOver = (plan: Plan): void => {
    read = importSheets((start = plan), choices, { ...options, formerNames });
  };
  if (memory || base !== own) readOver(base);

  // A quest's monsters can be compared only once the quest has been found.
  for (const isOfQuests of [true, false]) {
    const names = new Map<string, string>();
    for (const left of leftBehind(start, choices, read, memory).filter(
      ({ table }) => (table === 'quests') === isOfQuests,
    )) {
      for (const { old, name: renamed, isSure } of renamings(start, read, left)) {
        const text = t('table.renamed', { old: shortName(old.row), name: shortName({ name: renamed }) });
        const options = { own: t('table.renamed.no'), theirs: t('table.renamed.yes') };
        if (
          isSure ||
          ask({ key: `renamed ${keyOfMet(old.place)}`, text, options, answer: 'own' }) === 'theirs'
        ) {
          names.set(keyOfMet(old.place), renamed);
          formerNames.set(keyOfMet(old.place), old.row.name);
        }
      }
    }
    if (names.size > 0)
      readOver(mapRows(start, (row, place) => ({ ...row, name: names.get(keyOfMet(place)) ?? row.name })));
  }

  const left = options.mode === 'add' ? [] : leftBehind(start, choices, read, memory);
  const gone = goneRows(own, left, name !== '' && memory?.name === name, ask);
  const [before, columns] = [new Map(memory?.rows.map((met) => [keyOfMet(met), met])), columnsOf(read)];
  let isChanged = gone.size > 0;
  const emptied = (row: Row, place: MetRow): Row =>
    gone.has(keyOfMet(place)) ? { ...row, ...NONE_OF[place.table] } : row;
  const next = mapRows(start, (row, place) => {
    const key = keyOfMet(place);
    if (gone.has(key)) return place.table in NONE_OF || read.met.has(key) ? emptied(row, place) : null;
    const [then, now] = [before.get(key), read.met.get(key)];
    const cleared = then && now ? withCellsCleared(row, then, now, columns.get(place.table)) : row;
    isChanged ||= cleared !== row;
    return cleared;
  });
  if (isChanged) readOver(next);

  // A thing that the player has deleted does not come back only to be set to none, and a dropped quest not for the sheets that still name it.
  const isDeleted = (place: MetRow): boolean =>
    gone.has(keyOfMet(place)) && (place.table === 'quests' || !rowsOf(own).has(keyOfMet(place)));
  const theirs =
    gone.size > 0
      ? repair(
          mapRows(read.plan, (row, place) => (isDeleted(place) ? null : row)),
          false,
        ).plan
      : read.plan;
  const mine = gone.size > 0 ? mapRows(own, emptied) : own;
  const merged =
    base === own ? undefined : merge(withCountsSettled({ own: mine, theirs, base }, ask), { answers });

  const passed = new Set(left.flatMap(({ rows }) => rows.map(({ place }) => keyOfMet(place))));
  const others = [...before].flatMap(([key, met]) =>
    read.met.has(key) || passed.has(key) || (met.id !== '' && !rowsOf(theirs).has(key)) ? [] : met,
  );
  const absent = left.flatMap(({ table, rows }) =>
    rows.flatMap(({ place }) => (table in BACK_AGAIN && gone.has(keyOfMet(place)) ? compact(place) : [])),
  );
  const met = Array.from(read.met, ([key, each]) => compact({ ...each, formerly: formerNames.get(key) }));
  const remembered = memoryFrom(name, read.plan, [...met, ...others, ...absent]);
  const plan = withMemory(merged?.plan ?? theirs, remembered, memory);
  const shown = read.shown && findRow(plan.quests, read.shown.questId) ? read.shown : undefined;
  return {
    ...read,
    ...(merged ? told(merged) : { questions, notes: [] }),
    plan,
    shown,
    knownBy: memory ? 'memory' : rewound === own ? undefined : 'fights',
  };
}

/** An exported workbook is a version that both know, just as an imported one is. */
export function withExportRemembered(
  plan: Plan,
  sheets: readonly Sheet[],
  name: string,
  newId: () => string,
): Plan {
  const { imports } = mergeSheets(plan, propose(sheets, plan), { name, newId, taking: 'all' }).plan;
  return compact({ ...plan, imports });
}
