// Files and links as LibreOffice, Excel and chats leave them. LibreOffice saved one workbook as formats.xlsx, .xls and .ods.
import { strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { blankPlan } from '../../src/core/plan.ts';
import { addressFor, readFragment, writeFragment } from '../../src/io/link.ts';
import { linkIn } from '../../src/io/link-text.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { readDelimited } from '../../src/io/tables/delimited.ts';
import { writeCsv } from '../../src/io/tables/exchange.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { cellOf } from '../../src/io/tables/workbook-cells.ts';
import { fixture, loadCase, planOf, problemFrom } from './helpers.ts';
import { imported, sheetOf } from './importing.ts';

const office = (name) => fixture(`tables/office/${name}`);
const read = async (name, options) => imported(await readTableFile(office(name)), options);
const figuresOf = (owners) =>
  owners.map(({ name, effects: [{ type, attack, defence }] }) => [name, type, attack, defence]);
const groupsOf = ({ quests }) =>
  quests.flatMap(({ groups }) =>
    groups.map(({ name, count, attack, defence }) => [name, count, attack, defence]),
  );
const answering = (...importAnswers) => ({ into: { ...blankPlan(''), importAnswers } });

describe('one workbook in three formats', () => {
  test.each(['xlsx', 'xls', 'ods'])('%s has the figures that it shows', async (kind) => {
    const { plan, problems } = await read(`formats.${kind}`);
    expect(problems).toEqual([]);
    const weakenings = plan.spells.slice(0, 15).map(({ count, cost, effects }) => ({ count, cost, effects }));
    expect(weakenings).toEqual(
      Array(15).fill({
        count: 2,
        cost: 1200,
        effects: [{ type: 'quest-percent', attack: -30, defence: -25 }],
      }),
    );
    expect(figuresOf(plan.spells.slice(15))).toEqual([
      ['Ward', 'hero-percent', 0, 20],
      ['Rounded', 'hero-percent', 12.6, 0.3],
      ['Huge', 'hero-percent', 1500, 100],
      ['Points', 'hero-points', 15, 4],
    ]);
    expect(groupsOf(plan)).toEqual([
      ['Vlk', 10, 8, null],
      ['Medvěd', 1, 2, 3],
      ['Skřet', 5, 3, 4],
      ['Lich', 4, 1200, 2.5],
    ]);
    expect(plan.quests[0].groups[1]).toMatchObject({ kinds: ['animal'], note: 'big one' });
  });

  test.each(['xls', 'ods'])('%s has the very cells of xlsx', async (kind) => {
    expect(await readTableFile(office(`formats.${kind}`))).toEqual(
      await readTableFile(office('formats.xlsx')),
    );
  });

  test('an ods reads the same with its media type last, or with none', async () => {
    const { mimetype, ...parts } = unzipSync(office('formats.ods'));
    for (const bytes of [zipSync({ ...parts, mimetype }), zipSync(parts)])
      expect(await readTableFile(bytes)).toEqual(await readTableFile(office('formats.ods')));
  });
});

describe('players’ files', () => {
  test('sections of a number format', async () => {
    expect(figuresOf((await read('dash-for-zero.ods')).plan.spells)).toEqual([
      ['Frost', 'quest-percent', -30, -25],
      ['Ward', 'hero-percent', 0, 20],
    ]);
    expect(figuresOf((await read('two-sections.xlsx')).plan.items)).toEqual([
      ['Meč', 'hero-points', 15, 0],
      ['Štít', 'hero-percent', 0, 10],
    ]);
  });

  test('what a merge hides, and a formula that gives empty text', async () => {
    expect(groupsOf((await read('under-a-merge.xlsx')).plan)).toEqual([
      ['Vlk', 10, 8, null],
      ['Skřet', 5, 3, 4],
      ['Medvěd', 1, 2, 3],
    ]);
    expect((await read('empty-formula.ods')).problems).toEqual([]);
  });

  test('a target is not widened, and the hero’s block is found beside a wide table', async () => {
    const { hero, items } = (await read('two-kinds.xlsx')).plan;
    expect([hero, items[1].effects]).toEqual([
      { attack: 520, defence: 480 },
      [{ type: 'hero-percent', attack: 15, defence: 5, against: { kinds: ['animal', 'dragon'] } }],
    ]);
    const [own] = planOf({
      spells: [
        {
          id: 's',
          name: 'Smite',
          effects: [{ type: 'hero-percent', attack: 9, against: { kinds: ['undead'] } }],
        },
      ],
    }).spells;
    for (const cell of ['-', '?']) {
      const { plan } = imported([sheetOf(`Spell;Attack;Against\nSmite;9%;${cell}`)], {
        into: { ...blankPlan(''), spells: [own] },
      });
      expect(plan.spells).toEqual([own]);
    }
  });

  test('a share of one is asked about wherever a percentage belongs', async () => {
    expect((await read('shares.csv')).problems.map(({ code }) => code)).toEqual(
      Array(4).fill('bare-fraction'),
    );
    for (const text of ['Spell,Type,Attack\nA,quest %,-0.3', 'Spell,Attack,Anointing\nA,5%,0.2'])
      expect(imported([sheetOf(text)]).problems).toMatchObject([{ code: 'bare-fraction' }]);
    expect(figuresOf(imported([sheetOf('Spell,Attack %,Defence %\nA,1,1\nB,10,0.5')]).plan.spells)).toEqual([
      ['A', 'hero-percent', 1, 1],
      ['B', 'hero-percent', 10, 0.5],
    ]);
  });

  test.each([['5 tisíc'], ['2 k'], ['3 mil.'], ['2 thousand']])('a cost of %s is refused', (cost) => {
    expect(imported([sheetOf(`Spell;Attack;Cost\nA;5%;${cost}`)]).problems).toMatchObject([
      { code: 'not-a-number', place: 'C2' },
    ]);
  });

  test('counts under “Kolik” are read, and those under an unknown header are asked about', async () => {
    const { quests } = (await read('how-many.xlsx')).plan;
    expect(quests.map(({ name, groups }) => [name, groups[0].count])).toEqual([
      ['Stará hrobka', 150],
      ['Vlčí doupě', 190],
    ]);
    const sheets = [sheetOf('Potvora;Hlav;Ú;O\nVlk;190;4;3', 'Les')];
    const header = { about: 'column', within: 'groups', text: 'Hlav' };
    expect(imported(sheets).problems).toMatchObject([{ code: 'unknown-count', details: { value: 'Hlav' } }]);
    expect(imported(sheets, answering({ ...header, meaning: 'count' })).plan.quests).toMatchObject([
      { name: 'Les', groups: [{ count: 190 }] },
    ]);
    expect(imported(sheets, answering({ ...header, meaning: '' }))).toMatchObject({
      problems: [],
      plan: { bestiary: [{ name: 'Vlk' }] },
    });
    expect(imported([{ ...sheets[0], name: 'Bestiář' }]).problems).toEqual([]);
  });

  test('a table that is named after a quest goes to that quest, whichever is open', () => {
    const into = loadCase('player');
    const [open, other] = into.quests;
    const counts = (name) =>
      imported([sheetOf('Příšera;Počet;Útok;Obrana\nNová;1;1;1', name)], {
        into,
        origin: { questId: open.id },
      }).plan.quests.map(({ groups }, place) => groups.length - into.quests[place].groups.length);
    for (const name of [
      other.name.toUpperCase(),
      `${other.name} (1)`,
      'vlci_roklina',
      'vlci-roklina',
      `Questy - ${other.name}`,
    ])
      expect(counts(name), name).toEqual([0, 1, 0, 0, 0]);
    expect(counts('export')).toEqual([1, 0, 0, 0, 0]);
  });

  test('whole numbers under an empty header are asked about too', () => {
    expect(imported([sheetOf('Příšera;Útok;Obrana;\nVlk;4;3;100', 'Les')]).problems).toMatchObject([
      { code: 'unknown-count', details: { value: 'D' } },
    ]);
  });

  test('a target that is not known does not become everyone', () => {
    expect(imported([sheetOf('Kouzlo;Útok;Cíl\nX;30%;?')]).problems).toMatchObject([
      { code: 'unknown-target', place: 'C2' },
    ]);
  });

  test.each([
    [0.3, '"-"0%', { percent: -30 }],
    [30, '\\-0', -30],
    [-0.3, '0%;[RED]0%', { percent: -30 }],
    [5, '0" tis."', '5 tis.'],
    [5000, '0,"k"', 5000],
    [5, '0" Kč"', 5],
    [5, '0" ks"', 5],
  ])('%s under the format %s is %j', (value, numFmt, cell) => {
    expect(cellOf({ value, style: { numFmt } }, false)).toEqual(cell);
  });

  test.each([
    ['quest;20%;20%', 'helps-enemy', 'weakens', ['quest-percent', -20, -20]],
    ['quest %;20;0', 'helps-enemy', 'as-written', ['quest-percent', 20, 0]],
    [';-12%;-12%', 'harms-hero', 'weakens', ['quest-percent', -12, -12]],
    ['hrdina;-30;0', 'harms-hero', 'strengthens', ['hero-points', 30, 0]],
  ])('a spell “%s” is a question', (cells, code, meaning, figures) => {
    const sheets = [sheetOf(`Kouzlo;Typ;Útok;Obrana\nSlabost;${cells}`)];
    expect(imported(sheets).problems).toMatchObject([{ code, place: 'C2' }]);
    const { plan, problems } = imported(
      sheets,
      answering({ about: 'word', within: 'sign', text: 'Slabost', meaning }),
    );
    expect([problems, figuresOf(plan.spells)]).toEqual([[], [['Slabost', ...figures]]]);
  });

  test('the weakening with no minus is the one question of its workbook', async () => {
    expect((await read('weakening-without-minus.xlsx')).problems).toMatchObject([
      { code: 'helps-enemy', name: 'Slabost' },
    ]);
  });
});

describe('a refusal names its cause', () => {
  const parts = unzipSync(office('formats.ods'));
  const withContent = (change) =>
    zipSync({ ...parts, 'content.xml': strToU8(change(Buffer.from(parts['content.xml']).toString())) });
  const manyCells =
    '<table:table table:name="A"><table:table-row table:number-rows-repeated="5000"><table:table-cell table:number-columns-repeated="500" office:value="1"/></table:table-row></table:table>';

  test.each([
    ['locked-workbook', office('locked.ods')],
    ['locked-workbook', office('locked.xls')],
    ['json-not-table', fixture('cases/player.json')],
    [
      'web-page',
      Buffer.from('\uFEFF<html xmlns:x="urn:schemas-microsoft-com:office:excel"><table><tr><td>Vlk'),
    ],
    ['web-page', Buffer.from('<!DOCTYPE html>\n<table>', 'utf16le')],
    ['unpacked-too-large', withContent((xml) => xml + ' '.repeat(21 * 2 ** 20))],
    ['too-many-cells', withContent((xml) => xml.replace(/<table:table .*<\/table:table>/s, manyCells))],
  ])('%s: %#', (code, bytes) => expect(readTableFile(bytes)).rejects.toThrow(code));

  test('a full diary and a kept fight', () => {
    const { fights, ...plan } = JSON.parse(fixture('v1/plan.json').toString());
    const diary = Array.from({ length: 2000 }, (_, id) => ({ id: `d${id}`, name: '' }));
    expect(problemFrom(() => readPlanData({ ...plan, diary, fights: fights.slice(0, 1) }))).toMatchObject({
      code: 'diary-too-long',
      details: { count: 2001, max: 2000 },
    });
  });
});

describe('a link', async () => {
  const plan = loadCase('player');
  const link = `https://example.com/app/#${await writeFragment(plan)}`;
  const wrapped = (joint, width = 72) => link.match(new RegExp(`.{1,${width}}`, 'g')).join(joint);

  test.each([
    ['wrapped', `Ahoj,\n${wrapped('\r\n')}\ndiky a zatim\nPetr`],
    ['wrapped in a quoted mail', `> ${wrapped('\n> ')}\n>\n> Diky`],
    ['wrapped in a mail’s source', wrapped('=\r\n').replace('plan=', 'plan=3D')],
    ['with spaces for its line ends', `${wrapped('%20')} look`],
    ['with zero-width breaks', wrapped('\u200B', 20)],
    ['with soft hyphens', wrapped('\u00AD', 31)],
    ['escaped for Markdown', link.replace(/[_-]/g, '\\$&')],
    ['percent-encoded', link.replace('=', '%3D').replaceAll('_', '%5F').replaceAll('-', '%2d')],
    ['with all that in the address bar', encodeURI(wrapped('\u200B').replaceAll('_', '\\_'))],
    ['in Markdown', `See [${link.slice(0, 60)}…](${link}).`],
    ['in italics', `_${link}_`],
  ])('opens %s', async (_, text) => {
    expect(await readFragment(linkIn(text))).toEqual(plan);
  });

  test('opens from the address, and not with a line missing', async () => {
    expect(await readFragment(new URL(link.replace('=', '%3D').replaceAll('_', '\\_')).hash)).toEqual(plan);
    await expect(readFragment(wrapped('\n').split('\n').toSpliced(5, 1).join('\n'))).rejects.toThrow(
      'damaged-link',
    );
  });

  test('never ends in a mark that Markdown drops', async () => {
    for (let attack = 0; attack < 400; attack++)
      expect(await writeFragment(planOf({ hero: [attack, 1] }))).toMatch(/[a-z\d]$/i);
  });

  test('keeps the page’s query without its tracking', () => {
    expect(addressFor('https://a.cz/p/?fbclid=1&from=guild&utm_source=x&gclid=2#map')).toBe(
      'https://a.cz/p/?from=guild',
    );
    expect(addressFor('https://a.cz/?utm_medium=chat')).toBe('https://a.cz/');
  });
});

test.each([',', '.'])(
  'a name in a CSV with the decimal mark %s stays text under either separator, and reads back',
  (mark) => {
    const names = ['a;=6+6', 'a,=6+6', 'a; @b;+1', 'a\n=1', 'a;"=1', "a;'=1", 'a,\t-1'];
    const csv = writeCsv([['Quest', 'Monster'], ...names.map((name) => ['Les', name])], mark);
    for (const delimiter of [',', ';'])
      expect(
        Papa.parse(csv, { delimiter })
          .data.flat()
          .filter((cell) => /^\s*[=+\-@]/.test(cell)),
      ).toEqual([]);
    expect(
      readDelimited(csv)
        .rows.slice(1)
        .map(({ cells }) => cells[1]),
    ).toEqual(names);
  },
);
