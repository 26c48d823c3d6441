// Workbooks as players lay them out, and what the player answers about them.
import { describe, expect, test } from 'vitest';
import { blankPlan } from '../../src/core/plan.ts';
import { LIMITS } from '../../src/io/limits.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { withAnswer } from '../../src/io/tables/answers.ts';
import { badLinesOf, withoutBadLines } from '../../src/io/tables/import/bad-lines.ts';
import { differencesOf } from '../../src/io/tables/import/differences.ts';
import { importSheets } from '../../src/io/tables/import/import-sheets.ts';
import { withCorrectionsKept } from '../../src/io/tables/import/kept-corrections.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { fixture, loadCase } from './helpers.ts';
import { imported, sheetOf } from './importing.ts';

const read = (text, options, name) => imported([sheetOf(text, name)], options);
const readFixture = async (name, options) =>
  imported(await readTableFile(fixture(`tables/${name}`)), options);
const percent = (attack, defence, against) => ({ type: 'hero-percent', attack, defence, against });
const kind = (id) => ({ kinds: [id] });
const effectsIn = (rows) => Object.fromEntries(rows.map(({ name, effects }) => [name, effects]));
const wordsIn = ({ reports }) => reports.flatMap((report) => [...(report?.table.words.values() ?? [])]);
const answered = (...answers) => ({
  into: {
    ...blankPlan(''),
    importAnswers: answers.reduce((all, [subject, meaning]) => withAnswer(all, subject, meaning), []),
  },
});

describe('the workbook that is laid out by kind', () => {
  test('asks only what “Q” means, once', async () => {
    const found = await readFixture('by-kind.xlsx');
    expect(wordsIn(found).map(({ subject, lines }) => [subject.text, lines.size])).toEqual([['Q', 6]]);
    expect(found.problems.filter(({ word }) => !word)).toEqual([]);
  });

  test('gives its hero, abilities, gear, scrolls, bestiary and quest', async () => {
    const { plan, problems, assumed } = await readFixture(
      'by-kind.xlsx',
      answered([{ about: 'word', within: 'type', text: 'q' }, 'quest']),
    );
    expect([problems, plan.hero]).toEqual([[], { attack: 820, defence: 760 }]);
    expect(['abilities', 'items', 'spells', 'bestiary'].map((list) => plan[list].length)).toEqual([
      7, 11, 13, 13,
    ]);
    expect(effectsIn([...plan.abilities, ...plan.items, ...plan.spells])).toMatchObject({
      'Zabíječ šelem': [{ attack: 8, defence: 8 }],
      'Stříbrný meč': [percent(25, 5, kind('undead'))],
      'Prsten stínů': [percent(7, 7, kind('undead')), percent(7, 7, kind('astral'))],
      Kletba: [{ type: 'quest-percent', attack: -25, defence: 0 }],
      'Sprška kamení': [{ type: 'kill-before-fight', percent: 5 }],
      'Ohnivá zeď': [{ type: 'kill-on-cast', percent: 100, against: { marked: true } }],
    });
    expect(effectsIn(plan.items)['Zlaté brnění']).toEqual([
      percent(0, 12, { kinds: ['animal', 'humanoid', 'undead', 'astral', 'dragon'] }),
    ]);
    expect(assumed.filter(({ code }) => code === 'listed-only')).toHaveLength(3);
    expect([plan.items[0].slot, plan.spells[0].cost, plan.spells[0].count]).toEqual(['ruka', 800, 4]);
    expect(plan.quests).toMatchObject([
      { name: 'Stará hrobka', groups: [{ count: 180 }, { count: 45 }, { count: 1, size: 'boss' }] },
    ]);
  });
});

describe('a table by kind', () => {
  test.each([
    [
      'Item;Everyone;;Dragons;;Huge;\n;A;D;A;D;A;D\nX;3;;10;1;;5',
      [percent(3, 0), percent(10, 1, kind('dragon')), percent(0, 5, { sizes: ['huge'] })],
    ],
    [
      ';Zvieratá;Zvieratá;Stredná;Stredná\nPredmet;Útok;Obrana;Útok;Obrana\nX;10%;-;;2%',
      [percent(10, 0, kind('animal')), percent(0, 2, { sizes: ['medium'] })],
    ],
    [';;draci;;nemrtví;Celkem;\nNázev;O;U;O;U;O;U\nX;4;9;;;4;9', [percent(9, 4, kind('dragon'))]],
    [
      ';malá;;velká;\nPředmět;U;O;U;O\nX;2;2;2;2',
      [percent(2, 2, { sizes: ['small'] }), percent(2, 2, { sizes: ['large'] })],
    ],
  ])('%j', (text, effects) => {
    const { plan, problems } = read(text);
    expect([problems, effectsIn(plan.items)]).toEqual([[], { X: effects }]);
  });

  test.each(['0,25', '1,25'])('does not take %s for a small percentage', (figure) =>
    expect(read(`;draci;;nemrtví;\nPředmět;U;O;U;O\nX;${figure};;;`).problems).toMatchObject([
      { code: 'bare-fraction', place: 'B3' },
    ]),
  );

  test('asks about a kind that it does not know', () =>
    expect(wordsIn(read(';draci;;hmyz;\nPředmět;U;O;U;O\nX;5;5;;\nY;;;3;3'))).toMatchObject([
      { subject: { text: 'hmyz' } },
    ]));
});

describe('a block with the hero', () => {
  test.each([
    'Base attack;410\nBase defence;390',
    'Môj hrdina\nZákladný útok:;410;;Základná obrana:;390',
    'Útok;410;Obrana;390',
    'Attack with gear;900\nBase ATK;410\nBase DEF;390',
    'Hrdina\nÚtok;410\nObrana;390\n\nPříšera;Počet;Útok;Obrana\nVlk;4;3;2',
    'Základní U;Základní O\n410;390\n\nAbilita;Lvl\nKyj;2',
    'Abilita;Lvl;;Základní U;410\nKyj;2;;Základní O;390',
  ])('%j', (text) => {
    const { plan, problems } = read(text);
    expect([problems, plan.hero]).toEqual([[], { attack: 410, defence: 390 }]);
  });

  test.each([
    'Monster;Base attack;Base defence\nWolf;4;3',
    'Příšera;Vlk\nPočet;4\nÚtok;3\nObrana;2',
    'Příšera;Počet;Útok;Obrana\nVlk;4;3;2\n\nMoje U;900\nMoje O;800',
  ])('is not seen in %j', (text) => expect(read(text).plan.hero).toEqual({ attack: null, defence: null }));

  test('has a slip refused', () =>
    expect(read('Základní U;82O\nZákladní O;760').problems).toMatchObject([{ code: 'not-a-number' }]));
});

test('tables of different things on one sheet come in apart', () => {
  const { plan } = read(
    'Abilita;Lvl\nKyj;2\n\nMoji poradci\nPoradce;Útok;Obrana\nA;5%;0\n\nSvitek;Útok;Ks\nB;5%;2',
  );
  expect(['abilities', 'advisors', 'spells'].map((list) => plan[list].map(({ name }) => name))).toEqual([
    ['Kyj'],
    ['A'],
    ['B'],
  ]);
});

test('where known abilities show their totals, so does one that is not known', () =>
  expect(
    effectsIn(read('Abilita;Lvl;U %;O %\nOfenziva;3;15;0\nDefenziva;2;0;10\nVlastní;4;8;0').plan.abilities)
      .Vlastní,
  ).toEqual([percent(2, 0)]));

describe('answers', () => {
  test('name a sheet, a header and a word, wherever they stand next time', () => {
    const options = answered(
      [{ about: 'sheet', text: 'Bordel' }, 'bestiary'],
      [{ about: 'column', within: 'bestiary', text: 'Kdo' }, 'name'],
      [{ about: 'column', within: 'bestiary', text: 'Síla' }, 'attack'],
      [{ about: 'column', within: 'bestiary', text: 'Útok' }, ''],
      [{ about: 'word', within: 'size', text: 'M' }, 'střední'],
      [{ about: 'word', within: 'kinds', text: 'hmyz' }, 'insekti'],
    );
    const found = read('Týden 2\nÚtok;Síla;Kdo;Velikost;Druh\n99;4;Vosa;m;Hmyz, draci', options, 'bordel');
    expect(found.plan.bestiary).toMatchObject([
      { name: 'Vosa', attack: 4, size: 'medium', kinds: ['insect', 'dragon'] },
    ]);
    expect([found.problems, wordsIn(found).map(({ meaning }) => meaning)]).toEqual([
      [],
      ['insekti', 'střední'],
    ]);
  });

  test('may turn a target into a size, or keep a kind as it is', () => {
    const options = answered(
      [{ about: 'word', text: 'XL' }, 'obrovská'],
      [{ about: 'word', text: 'hmyz' }, '«hmyz»'],
    );
    expect(
      read('Kouzlo;Útok;Proti\nA;5%;proti XL\nB;5%;hmyz', options).plan.spells.map(
        ({ effects }) => effects[0].against,
      ),
    ).toEqual([{ sizes: ['huge'] }, kind('hmyz')]);
  });
});

describe('a bad cell', () => {
  const found = () => read('Předmět;Útok;Proti\nA;5%;\nB;5%;\n↳;x;draci\nC;7%;');
  const again = (corrections) =>
    importSheets(blankPlan(''), [{ ...found().choices[0], corrections }], {
      newId: () => String(Math.random()),
    });

  test('is mended, and read by its column', () => {
    expect(again({ cells: { '3 1': '9 %' } }).plan.items[1].effects[1]).toEqual(
      percent(9, 0, kind('dragon')),
    );
    expect(again({ cells: { '3 1': '-200%' } }).reports[0].table.problems).toMatchObject([
      { code: 'too-small', place: 'B4' },
    ]);
  });

  test('is left out with its whole thing', () => {
    const { table } = found().reports[0];
    expect(badLinesOf(table).map(({ label }) => label)).toEqual(['3', '4']);
    expect(again(withoutBadLines(table, {})).plan.items.map(({ name }) => name)).toEqual(['A', 'C']);
  });
});

test('the list of changes has those that follow from the table too', () => {
  const into = loadCase('player');
  const { plan } = read('Kouzlo;Mám;Max. na boj\nSilák;2;0\nNové;1;1', { into });
  const lines = differencesOf(into, plan).map(({ text }) => text);
  expect(lines.slice(-2)).toEqual(['Spells · Silák: Own 7 → 2; Most per fight 1 → 0', 'Spells · new: Nové']);
  expect(lines.slice(0, -2)).toHaveLength(
    into.variants.filter(({ spells }) => spells.includes(into.spells[0].id)).length,
  );
  expect(lines[0]).toMatch(/^Variants, .*Silák.* → /);
});

describe('importing again', () => {
  const again = (name, into = 'plan') =>
    readFixture(`again/${name}.csv`, { into: readPlanFile(fixture(`tables/again/${into}.json`)) });

  test.each([
    ['invisible', [0, 2, 2]],
    ['apostrophe', [3, 0, 2]],
    ['two-rows', [3, 2, 2, 3]],
  ])('%s.csv leaves the counts %j', async (name, counts) =>
    expect((await again(name)).plan.spells.map(({ count }) => count)).toEqual(counts),
  );

  test('rows of one name keep their figures, and the tick stays with the weak one', async () =>
    expect((await again('same-name', 'same-name')).plan.quests).toEqual(
      readPlanFile(fixture('tables/again/same-name.json')).quests,
    ));

  test.each([
    ['A;5%;2\nA;;1', [3]],
    ['A;;2\nA;5 %;1\nA;5%;1', [4]],
    ['A;5%;2\nA;9%;1', [2, 1]],
  ])('the rows %j give the counts %j', (rows, counts) => {
    const { plan, assumed } = read(`Svitek;Útok;Ks\n${rows}`);
    expect(plan.spells.map(({ count }) => count)).toEqual(counts);
    expect(assumed.some(({ code }) => code === 'counts-added')).toBe(counts.length === 1);
  });
});

test('a count that is not known is not taken for 0', () =>
  expect(read('Svitek;Útok;Ks\nA;5%;?').problems).toMatchObject([{ code: 'needs-number', place: 'C2' }]));

test('a list of names alone comes in, or says why it cannot', () => {
  expect(read('Příšera\nVlk\nMedvěd').plan.bestiary).toHaveLength(2);
  expect(read('Silák\nDoprovod\nMoje').plan.spells).toHaveLength(3);
  expect(read('Jedna\nDvě').choices[0].reason).toBe('names');
  expect(read('Jedna\nDvě', { origin: { table: 'groups' } }).plan.quests[0].groups).toHaveLength(2);
});

test('the numbers of a numbered table are no counts', () =>
  expect(
    read('1;Vlk;40;3;2\n2;Medvěd;5;9;8', { origin: { table: 'groups' } }).plan.quests[0].groups,
  ).toMatchObject([
    { name: 'Vlk', count: 40, attack: 3, defence: 2 },
    { name: 'Medvěd', count: 5 },
  ]));

test('one row past the limit is refused', () => {
  const rows = Array.from({ length: LIMITS.tableRows + 1 }, (_, index) => `Q${index % 20};M${index};1;1;1`);
  expect(read(`Quest;Příšera;Počet;Útok;Obrana\n${rows.join('\n')}`).problems).toMatchObject([
    { code: 'table-too-large' },
  ]);
});

test.each(['player.ods', 'player.xls'])('%s gives the plan of player.xlsx', async (name) => {
  const bare = ({ plan }) => JSON.stringify(plan).replace(/"id":"\w+"/g, '');
  expect(bare(await readFixture(name))).toBe(bare(await readFixture('player.xlsx')));
});

describe('no part of a sheet is dropped in silence', () => {
  test('a table beside the hero block is a table of its own', () => {
    const { plan, choices } = read(
      'Môj hrdina;;;Schopnosti\nÚtok základ;210;;Názov;Lvl\nObrana základ;185;;Ofenzíva;6\nZlato;15400;;Defense;5',
      {},
      'Hárok1',
    );
    expect(plan.hero).toEqual({ attack: 210, defence: 185 });
    expect(plan.abilities).toMatchObject([
      { level: 6, effects: [{ attack: 5 }] },
      { level: 5, effects: [{ defence: 5 }] },
    ]);
    expect(choices.map(({ sheet, table }) => [sheet.name, table])).toEqual([
      ['Hárok1', 'hero'],
      ['Hárok1 (the rest)', null],
      ['Schopnosti', 'abilities'],
    ]);
  });

  test('figures under an unknown header are asked about where the table lacks them', () => {
    const text = 'Quest;Mob;#;Síla;Obrana\nCrypt;Ghoul;x12;4;3\n;Wisp;45;2;1';
    expect(wordsIn(read(text)).map(({ subject }) => subject.text)).toEqual(['#', 'Síla']);
    const column = (header) => ({ about: 'column', within: 'groups', text: header });
    const found = read(text, answered([column('#'), 'count'], [column('Síla'), 'attack']));
    expect(wordsIn(found)).toEqual([]);
    expect(found.plan.quests).toMatchObject([
      {
        name: 'Crypt',
        groups: [
          { count: 12, attack: 4 },
          { count: 45, attack: 2 },
        ],
      },
    ]);
  });

  test('a figure that only its neighbours make a decimal is pointed out', () => {
    const { plan, assumed } = read('Svitek;Útok;Cena\nKletba;12,5%;1,200\nMlha;5%;1.200');
    expect(plan.spells.map(({ cost }) => cost)).toEqual([1.2, 1200]);
    expect(assumed.filter(({ code }) => code === 'decimal')).toMatchObject([
      { name: 'Kletba', roles: ['cost'] },
    ]);
  });

  test('attack and defence may share a cell', () => {
    const { plan, problems } = read('Potvora;Ú/O;Počet\nMedveď;8/6;2\nSršeň;1/0,5;30');
    expect(problems).toEqual([]);
    expect(plan.quests[0].groups).toMatchObject([
      { count: 2, attack: 8, defence: 6 },
      { count: 30, attack: 1, defence: 0.5 },
    ]);
  });

  test('a table by kind needs no known header over its names, and shows them', () => {
    const { plan, reports } = read(
      ';zvířata;;draci;\nKousek;út %;obr %;út %;obr %\nKápě;10;5;20;\nŠtít;;;;7',
    );
    expect(effectsIn(plan.items).Kápě).toEqual([
      percent(10, 5, kind('animal')),
      percent(20, 0, kind('dragon')),
    ]);
    expect([...reports[0].outcomes.values()].map(({ record }) => record.name)).toEqual(['Kápě', 'Štít']);
  });
});

describe('next week’s copy', () => {
  test('a slip reads as it was mended, in that row alone, and the decimal mark is known', () => {
    const sheet = sheetOf('Svitek;Mám;Cena\nKletba;2O;1,200', 'Svitky');
    const [choice] = imported([sheet]).choices;
    const choices = [{ ...choice, corrections: { mark: '.', cells: { '1 1': '20' } } }];
    const { reports } = importSheets(blankPlan(''), choices, { newId: () => 'a' });
    const into = { ...blankPlan(''), importAnswers: withCorrectionsKept(undefined, choices, reports) };
    const again = imported([sheet], { into });
    expect([again.problems, again.plan.spells]).toMatchObject([[], [{ count: 20, cost: 1200 }]]);
    expect(again.assumed.map(({ code }) => code)).toContain('mended');
    expect(read('Svitek;Mám\nSilák;2O', { into }, 'Svitky').problems).toMatchObject([{ place: 'B2' }]);
  });

  test('a quest that has only names and counts follows the workbook’s bestiary', () => {
    const workbook = (attack) => [
      sheetOf(`Příšera;Útok;Obrana\nVlk;${attack};2`, 'Bestiář'),
      sheetOf('Příšera;Počet\nVlk;80', 'Mlýn'),
    ];
    const { plan } = imported(workbook(2));
    expect(imported(workbook(3), { into: plan }).plan.quests[0].groups[0].attack).toBe(3);
    plan.quests = [{ ...plan.quests[0], groups: [{ ...plan.quests[0].groups[0], attack: 9 }] }];
    expect(imported(workbook(3), { into: plan }).plan.quests[0].groups[0].attack).toBe(9);
  });
});
