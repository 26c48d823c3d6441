// A workbook or a table that comes a second time.
import { describe, expect, test } from 'vitest';
import { findRow } from '../../src/core/plan.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { writePlanWorkbook } from '../../src/io/tables/export/plan-workbook.ts';
import { differencesOf } from '../../src/io/tables/import/differences.ts';
import { importSheets } from '../../src/io/tables/import/import-sheets.ts';
import { withExportRemembered } from '../../src/io/tables/import/merge-sheets.ts';
import { propose } from '../../src/io/tables/import/propose.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { winFight } from '../../src/state/edits/fights.ts';
import { changeGroup } from '../../src/state/edits/groups.ts';
import { changeOwner } from '../../src/state/edits/owners.ts';
import { setHeroFigure } from '../../src/state/edits/plan.ts';
import { removeRows } from '../../src/state/edits/rows.ts';
import { addVariant } from '../../src/state/edits/variants.ts';
import { endingOf, fixture, loadCase } from './helpers.ts';
import { imported, sheetOf } from './importing.ts';

const BOOK = {
  Spells:
    'Spell,Type,Attack,Defence,Against,Own\nFrost,quest,-40%,-40%,undead,5\nRage,hero,80,80,,1\nFog,hero,5%,6%,,2',
  Items: 'Item,Slot,Attack,Defence,Against\nAxe,hand,20,20,\n↳,,10%,0%,dragons\nCap,head,0,2,',
  Hero: 'Attack,100\nDefence,100',
  Crypt: 'Monster,Count,Attack,Defence,Kind\nGhoul,30,5,5,undead\nRat,9,1,1,',
  Cave: 'Monster,Count,Attack,Defence\nBat,20,2,3',
};
const TRIAL = readPlanFile(fixture('tables/changed/plan.json'));

const sheetsOf = (book) => Object.entries(book).flatMap(([name, text]) => (text ? sheetOf(text, name) : []));
/** The plan goes through a file first, as it does for the command. */
function again(plan, changes = {}, options = {}) {
  const into = readPlanFile(JSON.stringify(plan));
  const result = imported(sheetsOf({ ...BOOK, ...changes }), { into, name: 'book', ...options });
  expect(result.problems).toEqual([]);
  return { ...result, lines: differencesOf(into, result.plan).map(({ text }) => text) };
}
const FIRST = imported(sheetsOf(BOOK), { name: 'book' }).plan;
const edited = (plan, ...edits) => edits.reduce((each, edit) => applyEdit(each, edit).plan, plan);
const swap = (sheet, from, to) => ({ [sheet]: BOOK[sheet].replace(from, to) });
const counts = ({ spells }) => spells.map(({ name, count }) => `${name} ${count}`).join();

function afterWin(plan) {
  const ready = edited(
    plan,
    addVariant({ name: '', quest: plan.quests[0].id, spells: [plan.spells[0].id], items: [] }),
  );
  return edited(ready, winFight(ready.variants.at(-1), endingOf(ready.variants.at(-1))));
}

describe('the same workbook', () => {
  test.each([
    [{}, []],
    [swap('Spells', /Frost.*\n/, ''), ['Spells · Frost: Own 5 → 0']],
    [swap('Items', /\nCap.*/, ''), ['Items · Cap: Not owned no → yes']],
    [swap('Items', /\n↳.*/, ''), [expect.stringMatching(/^Items · Axe: .*dragons/)]],
    [{ Cave: '' }, ['Quests · removed: Cave', 'Bestiary · removed: Bat']],
    [swap('Crypt', /\nRat.*/, ''), ['Monsters, Crypt · removed: Rat', 'Bestiary · removed: Rat']],
    [swap('Spells', 'Frost', 'Mráz'), ['Spells · Mráz: Name Frost → Mráz']],
    [swap('Spells', /Frost(.*)5/, 'Mráz$14'), ['Spells · Mráz: Name Frost → Mráz; Own 5 → 4']],
    [{ Cave: '', Grotto: BOOK.Cave }, ['Quests · Grotto: Name Cave → Grotto']],
    [swap('Spells', 'undead', ''), ['Spells · Frost: Against undead → everyone']],
    [
      swap('Crypt', 'undead', ''),
      ['Monsters, Crypt · Ghoul: Kind undead → –', 'Bestiary · Ghoul: Kind undead → –'],
    ],
  ])('changes the plan by what has changed in it: %j', (changes, lines) => {
    const result = again(FIRST, changes);
    expect([result.lines, result.questions]).toEqual([lines, []]);
    expect(again(result.plan, changes).plan).toEqual(result.plan);
  });

  test('leaves alone what the player has changed, deleted and renamed here, unless he takes all', () => {
    const [crypt, { spells, items }] = [FIRST.quests[0], FIRST];
    const own = edited(
      FIRST,
      setHeroFigure('attack', 7),
      changeOwner('spells', spells[1].id, { name: 'Vztek', count: 9 }),
      removeRows('items', [items[1].id]),
      changeGroup({ quest: crypt.id, id: crypt.groups[1].id }, { count: 3 }),
    );
    expect(again(own, swap('Spells', '80,80', '90,80')).lines).toEqual(['Spells · Vztek: Attack 80 → 90']);
    expect(again(own, {}, { taking: 'all' }).plan.hero.attack).toBe(100);
    expect(again(own, swap('Hero', '100', '120'))).toMatchObject({
      questions: [{ answer: 'own' }],
      lines: [],
    });
  });

  test('brings back an item that it had dropped', () => {
    expect(again(again(FIRST, swap('Items', /\nCap.*/, '')).plan).lines).toEqual([
      'Items · Cap: Not owned yes → no',
    ]);
  });

  test('leaves a won quest won and its scrolls spent', () => {
    const won = afterWin(FIRST);
    expect(again(won)).toMatchObject({ lines: [], questions: [], notes: [expect.stringContaining('Crypt')] });
    const changed = swap('Crypt', '30', '31');
    expect(again(won, changed)).toMatchObject({ lines: [], questions: [{ answer: 'own' }] });
    const [{ key }] = again(won, changed).questions;
    expect(again(won, changed, { answers: { [key]: 'theirs' } }).plan.quests).toHaveLength(2);
  });

  test.each([
    [4, 4, 0],
    [2, 2, 1],
    [8, 7, 1],
  ])('with %i scrolls after one of five was spent gives %i', (listed, count, asked) => {
    const { plan, questions } = again(afterWin(FIRST), swap('Spells', 'undead,5', `undead,${listed}`));
    expect([plan.spells[0].count, questions.length]).toEqual([count, asked]);
  });

  test('under another name asks before it drops a row, and a line that is left out is not gone', () => {
    const changes = swap('Spells', /Frost.*\n/, '');
    expect(again(FIRST, changes, { name: 'book (1)' })).toMatchObject({
      questions: [{ answer: 'theirs' }],
      lines: ['Spells · Frost: Own 5 → 0'],
    });
    const sheets = sheetsOf(BOOK).map((sheet) => ({ ...sheet, isHidden: sheet.name === 'Cave' }));
    expect(imported(sheets, { into: FIRST, name: 'book' }).plan.quests).toHaveLength(2);
  });

  test('does not double the quest of a sheet that names none', () => {
    const book = { Crypt: '', Cave: '', List1: BOOK.Crypt };
    const first = imported(sheetsOf({ ...BOOK, ...book }), { name: 'book' }).plan;
    expect(again(first, { ...book, List1: BOOK.Crypt.replace('30', '31') }).lines).toEqual([
      'Monsters, Quest 1 · Ghoul: Count 30 → 31',
    ]);
  });
});

describe('an exported workbook', async () => {
  const player = loadCase('player');
  const sheets = await readTableFile(await writePlanWorkbook(player, null));
  const own = edited(
    withExportRemembered(player, sheets, 'export', () => 'new'),
    setHeroFigure('attack', 7),
  );
  const editedIn = (name, change) =>
    sheets.map((sheet) => (sheet.name === name ? { ...sheet, rows: sheet.rows.flatMap(change) } : sheet));
  const renaming = (from, to) => (line) => ({
    ...line,
    cells: line.cells.map((cell) => (cell === from ? to : cell)),
  });
  function back(book, answer) {
    const read = (into, answers) => imported(book, { into, name: 'export', answers });
    const { plan, problems } = read(
      own,
      Object.fromEntries(read(own).questions.map(({ key }) => [key, answer])),
    );
    expect([problems, read(plan).problems, differencesOf(plan, read(plan).plan)]).toEqual([[], [], []]);
    return differencesOf(own, plan).map(({ text }) => text);
  }

  test('leaves alone what has changed in the plan since', () => expect(back(sheets)).toEqual([]));

  test('may rename or drop a row on its own sheet alone', () => {
    expect(back(editedIn('Spells', renaming('Silák', 'Obr')))).toEqual(['Spells · Obr: Name Silák → Obr']);
    expect(back(editedIn('Quests', renaming('Věž mágů', 'Věž')), 'theirs')).toEqual([
      'Quests · Věž: Name Věž mágů → Věž',
    ]);
    expect(back(editedIn('Quests', (line) => (line.cells[0] === 'Věž mágů' ? [] : line)))[0]).toBe(
      'Quests · removed: Věž mágů',
    );
  });
});

describe('another table', () => {
  test('of additions removes nothing, and the workbook does not remove those', () => {
    const added = imported([sheetOf('Spell,Type,Attack,Defence,Against,Own\nFire,hero,80,80,,3')], {
      into: FIRST,
    });
    expect([counts(added.plan), added.questions]).toEqual(['Frost 5,Rage 1,Fog 2,Fire 3', []]);
    expect(again(added.plan).lines).toEqual([]);
  });

  test('of a guild mate gives no scroll', () => {
    const theirs = [sheetOf('Spell,Type,Attack,Defence,Own\nRage,hero,70,80,6\nFire,hero,9,9,3')];
    const { plan, questions } = imported(theirs, { into: FIRST, taking: 'figures' });
    expect([counts(plan), questions.map(({ text }) => text)]).toEqual([
      'Frost 5,Rage 1,Fog 2,Fire 0',
      ['Spells · Rage · Attack'],
    ]);
    expect(counts(imported([sheetOf('Spell,Attack\nFire,9')], { into: FIRST }).plan)).toMatch(/Fire 0$/);
  });

  test('with counts alone is asked whether a row was renamed', () => {
    const sheets = [sheetOf('Spell,Own\nMráz,5\nRage,1\nFog,2')];
    const [{ key, answer }] = imported(sheets, { into: FIRST }).questions;
    expect([answer, counts(imported(sheets, { into: FIRST, answers: { [key]: 'theirs' } }).plan)]).toEqual([
      'own',
      'Mráz 5,Rage 1,Fog 2',
    ]);
  });
});

describe('with no memory', () => {
  test('the rows that the table lacks are named and asked about, once', async () => {
    const sheets = await readTableFile(fixture('tables/changed/no-frost.csv'));
    const { questions } = imported(sheets, { into: TRIAL });
    expect(questions).toMatchObject([{ text: 'Spells that the table lacks: Frost', answer: undefined }]);
    for (const [answer, count] of [
      ['own', 2],
      ['theirs', 0],
    ]) {
      const { plan } = imported(sheets, { into: TRIAL, answers: { [questions[0].key]: answer } });
      expect([findRow(plan.spells, 'f').count, imported(sheets, { into: plan }).questions]).toEqual([
        count,
        [],
      ]);
    }
  });

  test.each([true, false])(
    'a workbook from before a win brings back neither quest nor scroll (imported before: %s)',
    async (wasImported) => {
      const sheets = await readTableFile(fixture('tables/changed/before-the-win.xlsx'));
      const won = afterWin(wasImported ? imported(sheets, { into: TRIAL }).plan : TRIAL);
      const { plan, questions } = imported(sheets, { into: won });
      expect([plan.quests, counts(plan), questions]).toEqual([[], 'Frost 1,Rage 3', []]);
      expect(imported(sheets, { into: plan }).plan).toEqual(plan);
    },
  );
});

test('a field that no column holds is not erased', () => {
  const marked = (rows) => rows.map((row) => ({ ...row, future: 1 }));
  const quests = marked(FIRST.quests).map((quest) => ({ ...quest, groups: marked(quest.groups) }));
  const own = { ...FIRST, spells: marked(FIRST.spells), items: marked(FIRST.items), quests };
  const sheets = sheetsOf({
    ...BOOK,
    ...swap('Spells', '80', '81'),
    ...swap('Items', '20', '21'),
    ...swap('Crypt', '30', '31'),
  });
  const { plan } = importSheets(own, propose(sheets, own), { newId: () => 'new' });
  expect([plan.spells[1], plan.items[0], plan.quests[0].groups[0]]).toMatchObject(
    Array(3).fill({ future: 1 }),
  );
});
