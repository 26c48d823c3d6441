import { monstersIn } from './importing.ts';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readDelimited } from '../../src/io/tables/delimited.ts';
import { readClipboard, writeClipboard, writeCsv } from '../../src/io/tables/exchange.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { fixture, problemFrom } from './helpers.ts';

const GROUPS = [
  { id: 'g1', name: 'Zelený drak', kinds: ['dragon'], size: 'huge', count: 81, attack: 12, defence: 12 },
  {
    id: 'g2',
    name: 'Koštěj',
    kinds: ['undead', 'magical'],
    size: 'small',
    count: 1200,
    attack: 1.5,
    defence: 2,
  },
  { id: 'g3', name: 'Očka', count: 71, attack: 0, defence: 1 },
];
const ROWS = [
  ['název', 'počet', 'útok', 'obrana', 'druh', 'velikost'],
  ['Zelený drak', '81', '12', '12', 'draci', 'obrovská'],
  ['Koštěj', '1200', '1,5', '2', 'nemrtví, magičtí', 'malá'],
  ['Očka', '71', '0', '1', '', ''],
];
const joined = (rows, delimiter = ';') => rows.map((row) => row.join(delimiter)).join('\r\n');
const czech = joined(ROWS);
const english = fixture('tables/monsters.csv').toString();

const read = (sheet, corrections) => monstersIn(sheet, corrections);
const readText = (text, corrections) => read(readDelimited(text), corrections);
const readFile = async (content) => read((await readTableFile(Buffer.from(content)))[0]);

function workbookWith(change) {
  const files = unzipSync(fixture('tables/monsters.xlsx'));
  const sheet = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...files, [sheet]: strToU8(change(strFromU8(files[sheet]))) });
}

describe('each gives the groups of the clean file', () => {
  const WINDOWS_1250 = { č: 0xe8, ě: 0xec, š: 0x9a };
  test.each([
    ['commas', english],
    ['semicolons and decimal commas', czech],
    ['tabs in UTF-16', Buffer.from(`\uFEFF${joined(ROWS, '\t')}`, 'utf16le')],
    ['Windows-1250', Uint8Array.from(czech, (char) => WINDOWS_1250[char] ?? char.charCodeAt(0))],
    ['a sep line', `sep=;\r\n${czech}`],
    [
      'English headers in another order',
      joined(
        [['NAME', 'Count', 'attack', 'Defense', 'Kind', 'Size'], ...ROWS.slice(1)].map((row) =>
          row.toReversed(),
        ),
      ),
    ],
    ['headers without accents, with units', czech.replace('název;počet;útok', 'Prisera:;POCET (ks); Utok ')],
    ...[' ', '\u00a0', '\u202f', '\u2009'].map((space) => [
      `a space of code ${space.charCodeAt(0)} in 1 200`,
      czech.replace('1200', `1${space}200`),
    ]),
    ['a count of 1,200 beside 1.5', english.replace('1200', '"1,200"')],
    [
      'a title and empty rows',
      `Doupě, den 3, večer\r\n;;;\r\n\r\n${czech.replaceAll('\r\n', '\r\n;;;;;\r\n')}`,
    ],
    ['a total row', `${czech}\r\nCelkem:;1352;2772;3443;;`],
    ['a total row with no name', `${czech}\r\n;1352;;;;`],
    ['a remark below', `${czech}\r\n\r\nopsáno z mapy`],
    ['a row of units', joined([ROWS[0], ['', '(ks)', '(body)', '(body)', '', ''], ...ROWS.slice(1)])],
    ['a repeated header', joined([...ROWS.slice(0, 2), ROWS[0], ...ROWS.slice(2)])],
    [
      'extra columns',
      joined(
        ROWS.map((row, index) => [
          index || '#',
          ...row,
          index ? '972' : 'útok celkem',
          index ? 'x' : 'poznámka',
        ]),
      ),
    ],
    ['spaces after commas', english.replace(/,(?! )/g, ', ')],
    ['monsters in columns', joined(ROWS[0].map((_, column) => ROWS.map((row) => row[column])))],
    [
      'a workbook formatted to its last cell',
      workbookWith((xml) =>
        xml
          .replace(/ref="A1:F4"/, 'ref="A1:XFD1048576"')
          .replace('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="0"/></row></sheetData>'),
      ),
    ],
    ['a workbook', fixture('tables/monsters.xlsx')],
    [
      "a workbook with a sum's noise",
      workbookWith((xml) => xml.replace('<v>1.5</v>', '<v>1.5000000000000002</v>')),
    ],
  ])('%s', async (_, content) => {
    const { groups, problems } = await readFile(content);
    expect([groups, problems]).toEqual([GROUPS, []]);
  });

  test.each(['', 'Doupě\n'])("the guide's unlabelled layout, under the title %j", (title) => {
    const { groups } = readText(`${title}Zelený drak\tKoštěj\tOčka\n81\t1 200\t71\n12\t1,5\t0\n12\t2\t1\n`);
    expect(groups).toEqual(GROUPS.map(({ kinds: _kinds, size: _size, ...figures }) => figures));
  });
});

describe('nothing is guessed silently', () => {
  const header = 'name;count;attack;defence\n';
  test.each([
    [`${header}A;5;1,200;1`, { code: 'ambiguous-number', place: 'C2', name: 'A' }],
    [`${header}A;5;1.V;1`, { code: 'not-a-number', place: 'C2' }],
    [`${header}A;5,5;1;1`, { code: 'not-whole', place: 'B2' }],
    [`${header}A;5;-1;1`, { code: 'too-small', place: 'C2' }],
    [`${header}A;2;3;4\nB;1;5;6\nVšichni;3;11;14`, { code: 'unclear-total', place: 'A4' }],
    ['name,count,attack,defence\nA,5,1,5,2', { code: 'uneven-row', place: 'E2' }],
    ['name;count;attack;útok;defence\nA;5;1;2;3', { code: 'two-columns' }],
    ['name;A;B\ncount;1;x\nattack;1;1\ndefence;1;1', { code: 'not-a-number', place: 'C2', name: 'B' }],
    [header, { code: 'no-rows' }],
  ])('%j', (text, problem) => expect(readText(text).problems).toMatchObject([problem]));

  test("the player's answer settles it", () => {
    expect([',', '.'].map((mark) => readText(`${header}A;5;1,200;1`, { mark }).groups[0].attack)).toEqual([
      1.2, 1200,
    ]);
  });

  test('an empty figure stays blank, and a table with no header is only a guess', () => {
    expect(readText(`${header}A;5;;?`).groups[0]).toMatchObject({ attack: null, defence: null });
    expect(monstersIn(readDelimited('A;5;1;2\nB;6;1;2')).layout.basis).toBe('guess');
  });

  test("a workbook's error cell is no blank", async () => {
    const { problems } = await readFile(
      workbookWith((xml) => xml.replace(/<c r="C3".*?<\/c>/, '<c r="C3" t="e"><v>#DIV/0!</v></c>')),
    );
    expect(problems).toMatchObject([{ code: 'not-a-number', place: 'C3', details: { value: '#DIV/0!' } }]);
  });

  test('limits and damage are refused', async () => {
    expect(problemFrom(() => readDelimited(header + 'A;1;1;1\n'.repeat(100_000))).code).toBe(
      'table-too-large',
    );
    expect(problemFrom(() => readDelimited(`${header}"A;1;1;1\nB;1;1;1`))).toMatchObject({
      code: 'unclosed-quote',
      line: 2,
    });
    await expect(readFile(fixture('tables/monsters.xlsx').subarray(0, 900))).rejects.toThrow(
      'damaged-workbook',
    );
    await expect(readFile(workbookWith((xml) => xml.replace('r="D4"', 'r="XFD1048576"')))).rejects.toThrow(
      'table-too-large',
    );
    await expect(readFile(workbookWith((xml) => xml + ' '.repeat(21 * 2 ** 20)))).rejects.toThrow(
      'unpacked-too-large',
    );
  });
});

describe('export', () => {
  const names = ['=1+1', '+x', '-x', '@x', "'=x", '1/2', 'a;=b', 'plain'];

  test('Czech and English Excel each get their own form', () => {
    expect(writeCsv([['Očka', -1.5, 1e-7]], ',')).toBe('\uFEFFOčka;-1,5;0,0000001\r\n');
    expect(writeCsv([['a,=b']], ',')).toBe(`\uFEFF"a,'=b"\r\n`);
    expect(writeCsv([['a;=b', -1.5]], '.')).toBe(`\uFEFF"a;'=b",-1.5\r\n`);
  });

  test('a name that was exported and saved again as a workbook comes back as it was', async () => {
    const files = unzipSync(fixture('tables/monsters.xlsx'));
    const renamed = Object.entries(files).map(([name, file]) => [
      name,
      strToU8(strFromU8(file).replace('>Zelen', ">'=Zelen")),
    ]);
    expect((await readFile(zipSync(Object.fromEntries(renamed)))).groups[0].name).toBe('=Zelený drak');
  });

  test('a name stays text in a spreadsheet, and comes back as it was', () => {
    expect(writeClipboard([names], '.')).toBe("'=1+1\t'+x\t'-x\t'@x\t''=x\t'1/2\ta;=b\tplain");
    expect(readClipboard(writeClipboard([names], '.'))).toEqual([names]);
    const csv = writeCsv(
      [['name', 'count', 'attack', 'defence'], ...names.map((name, index) => [name, 1, index, 1])],
      ',',
    );
    expect(readText(csv).groups.map(({ name }) => name)).toEqual(names);
  });
});
