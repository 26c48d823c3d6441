import { describe, expect, test } from 'vitest';
import { bestiaryOf } from '../../src/catalog/bestiary.ts';
import { samplePlan } from '../../src/catalog/sample.ts';
import { assumptionsOf, describeTableProblem, hiddenPartsOf } from '../../src/io/tables/describe.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { writeWorkbook } from '../../src/io/tables/workbook-writer.ts';
import { fixture, loadCase, resultOf } from './helpers.ts';
import { imported, sheetOf } from './importing.ts';

const read = (text, options, name) => imported([sheetOf(text, name)], options);
const readBook = async (sheets, options) =>
  imported(await readTableFile(await writeWorkbook(sheets)), options);
const readFixture = async (name, options) =>
  imported(await readTableFile(fixture(`tables/${name}`)), options);
const percent = (attack, defence, against) => ({ type: 'hero-percent', attack, defence, against });
const points = (attack, defence) => ({ type: 'hero-points', attack, defence });
const WALL = { type: 'kill-on-cast', percent: 100, against: { marked: true } };

describe("a player's workbook", () => {
  // It has one scroll fewer of each spell than his plan.
  const recounted = (spells) => spells.map((spell) => ({ ...spell, count: spell.count - 1 }));

  test('gives the spells, items, abilities and monsters of his plan', async () => {
    const [{ plan, problems }, own] = [await readFixture('player.xlsx'), loadCase('player')];
    const bare = (rows) => rows.map(({ id: _id, ...row }) => row);
    expect(problems).toEqual([]);
    expect([plan.spells, plan.items, plan.abilities, plan.bestiary].map(({ length }) => length)).toEqual([
      25, 20, 12, 30,
    ]);
    expect(bare(plan.spells)).toEqual(bare(recounted(own.spells)));
    expect(bare(plan.items)).toEqual(bare(own.items));
    expect(plan.abilities.map(({ level, effects }) => [level, effects])).toEqual(
      own.abilities.map(({ level, effects }) => [level, effects]),
    );
  });

  test('imported again, updates by name and breaks no variant', async () => {
    const own = loadCase('player');
    const { plan } = await readFixture('player.xlsx', { into: own });
    expect(plan.spells).toEqual(recounted(own.spells));
    for (const list of ['items', 'abilities', 'variants', 'quests']) expect(plan[list]).toBe(own[list]);
    const counted = read('Svitek;Ks\nsilak;1 ks\nFire Wall;\nMlha;\nNový;3', { into: own }).plan;
    expect(counted.spells.slice(0, 25)).toEqual(
      own.spells.map((spell) => ({
        ...spell,
        count: { Silák: 1, 'Ohnivá zeď': 0, Mlha: 0 }[spell.name] ?? spell.count,
      })),
    );
  });
});

describe('an effect as players write it', () => {
  const effectsOf = (row, header = 'Kouzlo;Typ;Útok;Obrana;Proti') => {
    const { plan, problems } = read(`${header}\n${row}`);
    expect(problems).toEqual([]);
    return [...plan.spells, ...plan.items, ...plan.abilities].flatMap(({ effects }) => effects);
  };
  test.each([
    ['A;hrdina;30;;', points(30, 0)],
    ['A;Hero;+10 %;−5,5%;', percent(10, -5.5)],
    ['A;;10%;0;draci a nemrtví', percent(10, 0, { kinds: ['dragon', 'undead'] })],
    ['A;;10%;-;proti velkým / drakům', percent(10, 0, { kinds: ['dragon'], sizes: ['large'] })],
    ['A;;10%;0;proti velkým drakům', percent(10, 0, { kinds: ['dragon'], sizes: ['large'] })],
    ['A;hrdina;?;5%;všichni', percent(null, 5)],
    ['A;hero %;10;0,5;', percent(10, 0.5)],
    ['A;quest;-15;-10%;', { type: 'quest-percent', attack: -15, defence: -10 }],
    ['A;kills;12%;;', { type: 'kill-before-fight', percent: 12 }],
    ['A;zabije;12;12;', { type: 'kill-before-fight', percent: 12 }],
    ['A;ÚTĚK;8%;0;malá', { type: 'flee', percent: 8, against: { sizes: ['small'] } }],
    ['Ohnivá zeď;zabije;100%;;', WALL],
    ['ohniva zed;;;;', WALL],
    ['Fire Wall;kills before fight;50%;;', { ...WALL, type: 'kill-before-fight', percent: 50 }],
    [
      'Zabíječ draků;;-40%;-40%;',
      { type: 'quest-percent', attack: -40, defence: -40, against: { kinds: ['dragon'] } },
    ],
    ['Lidský štít;hrdina;12%;;', percent(12, 15)],
    ['Lidský štít;hrdina;12;3;', points(12, 3)],
    ['Doprovod;;;;', percent(10, null)],
  ])('%s', (row, effect) => expect(effectsOf(row)).toEqual([effect]));

  test('a header may give the unit, and points and percentages may have columns of their own', () => {
    expect(effectsOf('A;10;5', 'Spell;Attack (%);Defence %')).toEqual([percent(10, 5)]);
    expect(effectsOf('A;30;;;\nB;;;10;5', 'Spell;Útok;Obrana;Útok %;Obrana %')).toEqual([
      points(30, 0),
      percent(10, 5),
    ]);
  });

  test('a column is known by its words where its header is not', () => {
    expect(effectsOf('A;draci;10%;5%', 'Kouzlo;Druh;Útok;Obrana')).toEqual([
      percent(10, 5, { kinds: ['dragon'] }),
    ]);
    expect(read('Předmět;Typ;Útok\nMeč;zbraň;5%').plan.items[0].slot).toBe('zbraň');
  });

  test('a column “Target” may hold the type, and a target that nothing has is asked about', () => {
    expect(effectsOf('A;příšery;-8%;0\nB;hrdina;8%;0', 'Kouzlo;Cíl;Útok;Obrana')).toEqual([
      { type: 'quest-percent', attack: -8, defence: 0 },
      percent(8, 0),
    ]);
    const doubts = (...more) =>
      imported([sheetOf('Kouzlo;Útok;Proti\nA;5%;vodníci'), ...more]).reports[0].table.words;
    expect([...doubts().values()]).toMatchObject([{ doubt: { code: 'unknown-kind', place: 'C2' } }]);
    expect(doubts(sheetOf('Příšera;Útok;Obrana;Druh\nHastrman;1;1;Vodníci')).size).toBe(0);
  });

  test.each([
    ['Předmět;Slot;Útok;Obrana\nA;ruka;-12%;-12%', 'weakens-hero'],
    ['Kouzlo;Útok;Obrana\nA;1,08;1,08', 'small-points'],
    ['Předmět;Slot;Typ;Útok\nA;ruka;quest;12%', 'strengthens'],
    ['Abilita;Útok\nOfenziva;5', 'known-percent'],
    ['Příšera;Počet;Útok;Obrana\nA;1;1;1\nHřbitov\nB;1;5;1', 'one-quest'],
  ])('%j is to be checked', (text, code) => {
    const { assumed, reports } = read(text);
    expect(assumed.map((each) => each.code)).toContain(code);
    expect(assumptionsOf(reports[0].table)[0].isDoubtful).toBe(true);
  });

  test('a slot before its block, a level out of five, and a hired advisor', () => {
    expect(
      read('Slot;Předmět;Útok\nzbraň;A;1%\n;B;2%\nhlava;C;1%').plan.items.map(({ slot }) => slot),
    ).toEqual(['zbraň', 'zbraň', 'hlava']);
    expect(read('Abilita;Level\nOfenziva;3/5').plan.abilities[0].level).toBe(3);
    expect(read('Poradce;Najatý;Útok\nA;ne;1%').plan.advisors[0].active).toBe(false);
  });

  test("an item's further effects, and its points beside a percentage", () => {
    const { plan } = read('Item;Slot;Attack;Defence;Against\nSword;hand;5%;;\n;;20%;;dragons\nRing;;30;5%;');
    expect(plan.items.map(({ effects }) => effects)).toEqual([
      [percent(5, 0), percent(20, 0, { kinds: ['dragon'] })],
      [points(30, 0), percent(0, 5)],
    ]);
  });

  test("an ability's figures for all its levels are not multiplied again", () =>
    expect(effectsOf('Ofenziva;3;15%;0\nVlastní;3;2%;0', 'Abilita;Lvl;Útok;Obrana')).toEqual([
      percent(5, 0),
      percent(2, 0),
    ]));

  test('colours, units, subtitles and totals', () => {
    const { plan } = read(
      'Svitek;Barva;Útok;Ks;Cena\nOheň\nA;Zlatá;5%;2 ks;1 200 Kč\nB;neutral;5%;3x;50 zl.\nC;voda;5%;1;7\n;;;6;1257',
    );
    expect(plan.spells.map(({ name, stage, count, cost }) => [name, stage, count, cost])).toEqual([
      ['A', 'gold', 2, 1200],
      ['B', 'neutral', 3, 50],
      ['C', 'other', 1, 7],
    ]);
  });

  test('each such reading is told', () =>
    expect(
      read('Kouzlo;Typ;Útok;Barva\nA;zabije;5%;oheň\nSilák;;30;').assumed.map(
        ({ name, code }) => `${name} ${code}`,
      ),
    ).toEqual([
      'A kill-before-fight',
      'A other-colour',
      'A default',
      'A default',
      'Silák points',
      'Silák zero',
      'Silák default',
      'Silák default',
    ]));

  test.each([
    ['A;quest;-0,15;;', 'bare-fraction', 'C2'],
    ['A;hrdina;30;5%;', 'mixed-units', 'D2'],
    ['A;hrdina;25;25;zvířata', 'points-with-target', 'E2'],
    ['A;zabije;5%;7%;', 'removal-figures', 'D2'],
    ['A;zabije;120%;;', 'too-large', 'C2'],
    ['A;hero points;5%;;', 'not-a-percentage', 'C2'],
    ['A;léčí;5%;;', 'not-one-of', 'B2'],
    ['A;;5%;;\n↳;;5%;;draci', 'one-effect', 'A3'],
  ])('%s is refused', (row, code, place) =>
    expect(read(`Kouzlo;Typ;Útok;Obrana;Proti\n${row}`).problems).toMatchObject([{ code, place }]),
  );
});

describe('which table a sheet holds', () => {
  test.each([
    ['Název;Počet;Útok;Obrana\nA;5;1;2', '', 'groups'],
    ['Název;Útok;Obrana\nA;1;2', '', 'bestiary'],
    ['Název;Typ;Útok;Obrana\nA;zvířata;1;2', '', 'bestiary'],
    ['Název;Typ;Útok;Obrana\nA;hrdina;1;2', '', 'spells'],
    ['Název;Počet;Útok;Obrana\nA;5;10%;20%', '', 'spells'],
    ['Název;Útok;Obrana\nDoprovod;10%;10%', '', 'spells'],
    ['Název;Útok;Obrana\nA;10%;10%', 'Moje výbava 2', 'items'],
    ['Name;Slot;Attack\nA;hand;3', '', 'items'],
    ['Name;Level\nA;3', '', 'abilities'],
    ['Abilita\nOfenziva', '', 'abilities'],
    ['Jméno;Útok;Obrana\nA;3%;0', 'Poradci', 'advisors'],
    ['Příšera;Počet;Útok;Obrana\nA;5;1;2', 'Bestiář', 'bestiary'],
    ['Quest;Příšera;Počet;Poznámka\nQ;A;5;', 'Questy', 'groups'],
    ['Quest;Poznámka\nQ;x', '', 'quests'],
    ['Útok;560\nObrana;600', '', 'hero'],
    ['Jméno;Útok;Obrana\nA;560;600', 'Hrdina', 'hero'],
    ['Název;Útok;Obrana\nA;10%;10%', '', null],
    ['Against;Attack;Attack %;Defence;Defence %\ndragons;1;2;3;4\nundead;1;2;3;4', '', null],
  ])('%j called %j', (text, name, table) => expect(read(text, {}, name).choices[0].table).toBe(table));

  test('the table that the player began from settles only what is open', () => {
    const tableOf = (text, table) => read(text, { origin: { table } }).choices[0].table;
    expect(tableOf('Název;Útok;Obrana\nA;10%;10%', 'advisors')).toBe('advisors');
    expect(tableOf('Název;Typ;Útok;Obrana;Barva;Ks;Cena\nA;hrdina;30;0;oheň;6;200', 'groups')).toBe('spells');
  });

  test('unrelated sheets are passed over, and each quest is named after its sheet', async () => {
    const quest = (name) => ({
      name,
      rows: [
        ['Příšera', 'Počet'],
        ['Vlk', 4],
      ],
    });
    const { plan, choices } = await readBook([
      {
        name: 'Nákupy',
        rows: [['Název', 'Počet', 'Cena'], ...Array.from({ length: 1200 }, () => ['Chleba', 1, 3])],
      },
      quest('Les'),
      quest('Doupě'),
      {
        name: 'List4',
        rows: [
          ['Příšera', 'Útok', 'Obrana'],
          ['Vlk', 4, 3],
        ],
      },
    ]);
    expect(choices.map(({ table }) => table)).toEqual([null, 'groups', 'groups', 'bestiary']);
    expect(plan.quests).toMatchObject(
      ['Les', 'Doupě'].map((name) => ({ name, groups: [{ count: 4, attack: 4, defence: 3 }] })),
    );
    expect(plan.variants).toEqual([]);
  });

  test('a hidden sheet gives way to a visible one', () => {
    const sheet = (name) => sheetOf(`name;count;attack;defence\n${name};1;1;1`, name);
    expect(imported([{ ...sheet('Old'), isHidden: true }, sheet('New')]).plan.quests).toMatchObject([
      { name: 'New' },
    ]);
  });
});

describe('monsters', () => {
  const sample = samplePlan('en');
  const intoSample = { into: sample, origin: { questId: 'q' } };
  const header = 'name;count;attack;defence';

  test('hidden rows are named, and merged cells count for each row', async () => {
    const filtered = await readFixture('filtered.xlsx');
    expect(hiddenPartsOf(filtered.reports[0].table).join()).toMatch(/rows are hidden/);
    const { groups } = (await readFixture('merged-kind.xlsx')).plan.quests[0];
    expect(groups.find(({ name }) => name === 'Medvěd').kinds).toEqual(['animal']);
  });

  test.each([
    [{ percent: 50 }, 'not-a-percentage'],
    [{ formula: '2*2' }, 'no-result'],
  ])('a figure of %j is refused with its cell', (cell, code) => {
    const sheet = sheetOf(`${header}\nVlk;5;1;3`);
    sheet.rows[1].cells[2] = cell;
    const { problems } = imported([sheet]);
    expect(problems).toMatchObject([{ code }]);
    expect(describeTableProblem(problems[0])).toMatch(/^C2 \(Vlk\)/);
  });

  test('groups are updated by name, added as new, or replace the rest', () => {
    const countsAfter = (mode) =>
      read(`${header}\nOčka;5;0;1\nVlk;4;4;3`, { ...intoSample, mode }).plan.quests[0].groups.map(
        ({ count }) => count,
      );
    expect(['update', 'add', 'replace'].map(countsAfter)).toEqual([
      [81, 68, 92, 5, 4],
      [81, 68, 92, 71, 5, 4],
      [5, 4],
    ]);
  });

  test("a table that an earlier release exported keeps Fire Wall's ticks", () => {
    const text =
      'Monster,Count,Attack,Defence,Kind,Size,Fire Wall,Left\nGreen Dragon,81,12,12,dragons,,,81\n' +
      'Koschei,68,1,2,,,,68\nBronze Warrior,92,1,5,,,x,0\nLittle Eyes,71,0,1,,,x,0';
    expect(resultOf(read(text, { ...intoSample, mode: 'replace' }).plan).ratio).toBe(resultOf(sample).ratio);
    const { spells, quests } = read(text).plan;
    expect(spells).toMatchObject([{ name: 'Fire Wall', count: 0, effects: [WALL] }]);
    expect(quests[0].groups.map(({ marks }) => marks?.length ?? 0)).toEqual([0, 0, 1, 1]);
  });

  test("a workbook's bestiary knows the other monsters of its quests", () => {
    const sheets = [
      sheetOf('name;attack;defence\nVlk;4;3'),
      sheetOf(`${header}\nvlk;1;9;9\nRys;1;2;5\nNeznámý;1;;`),
    ];
    expect(bestiaryOf(imported(sheets).plan)).toMatchObject([
      { name: 'Rys', attack: 2 },
      { name: 'Vlk', attack: 4 },
    ]);
  });

  test.each([
    `Les\n${header}\nx;1;1;1\ny;2;5;1\n\nHřbitov\n${header}\nz;1;1;7`,
    `quest;${header}\nLes;x;1;1;1\nLes;y;2;5;1\nLes Celkem;;3;6;2\nHřbitov;z;1;1;7\nHřbitov Total;;1;1;7`,
  ])('two quests on one sheet: %j', (text) =>
    expect(read(text).plan.quests).toMatchObject([
      { name: 'Les', groups: [{ name: 'x' }, { name: 'y' }] },
      { name: 'Hřbitov', groups: [{ name: 'z' }] },
    ]),
  );

  test("a quest's name may stand on its first row only", () =>
    expect(read(`quest;${header}\nA;x;1;1;1\n;y;2;5;1\nB;z;1;1;7`).plan.quests).toMatchObject([
      { name: 'A', groups: [{ name: 'x' }, { name: 'y' }] },
      { name: 'B', groups: [{ name: 'z' }] },
    ]));
});

describe('casts and gear', () => {
  const sample = samplePlan('en');
  const intoSample = { into: sample, origin: { questId: 'q' }, variantId: 'wall-first' };

  test('another order becomes a new variant, and a known one changes nothing', () => {
    const orders = (text) =>
      read(`Spell;Cast\n${text}`, intoSample).plan.variants.map(({ spells }) => spells);
    const before = sample.variants.map(({ spells }) => spells);
    expect(orders('Fire Wall;2\nEscort;1')).toEqual([...before, ['escort', 'wall']]);
    expect(orders('Fire Wall;2\nDragon Slayer;1\nStrongman;3\nEscort;4')).toEqual(before);
  });

  test.each([
    ['Variant;Spells\nA;Escort → Nothing', 'unknown-name'],
    ['Variant;Spells\nA;Escort, Escort', 'cast-too-often'],
    ['Item;Slot;Worn;Attack\nA;hand;x;1\nB;Hand;x;2', 'slot-clash'],
  ])('%j is refused', (text, code) => expect(read(text, intoSample).problems).toMatchObject([{ code }]));

  test('a list past its limit is refused', () => {
    const rows = Array.from({ length: 1001 }, (_, index) => `S${index};1`);
    expect(read(`Spell;Attack\n${rows.join('\n')}`).problems).toMatchObject([{ code: 'too-many' }]);
  });
});
