import { monstersIn } from './importing.ts';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { describe, expect, test } from 'vitest';
import { decodeText } from '../../src/io/decode.ts';
import { kindOfFile } from '../../src/io/file-kind.ts';
import { LIMITS } from '../../src/io/limits.ts';
import { calculationSheet } from '../../src/io/tables/calculation-sheet.ts';
import { readDelimited } from '../../src/io/tables/delimited.ts';
import { readClipboard, writeCsv, writeRows } from '../../src/io/tables/exchange.ts';
import { turned } from '../../src/io/tables/sheet.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { writeWorkbook } from '../../src/io/tables/workbook-writer.ts';
import { seeded } from './arbitraries.ts';
import { fixture, planOf, problemFrom } from './helpers.ts';

const SHEET = 'xl/worksheets/sheet1.xml';
const cellsOf = ({ rows }) => rows.map(({ cells }) => cells);
const readFixture = (name) => readTableFile(fixture(`tables/${name}`));
const foreign = (...sheets) =>
  writeXlsx({ sheets: sheets.map((sheet, index) => ({ name: `List${index + 1}`, ...sheet })) });
const readForeign = async (...sheets) => readTableFile(await foreign(...sheets));
const numbered = (length) => Array.from({ length }, (_, index) => [`row ${index}`, index]);
const merge = (startRow, startCol, endRow, endCol) => ({ startRow, startCol, endRow, endCol });

function changed(bytes, change, part = SHEET) {
  const files = unzipSync(bytes);
  return zipSync({ ...files, [part]: strToU8(change(strFromU8(files[part]))) });
}

describe("a player's workbook", () => {
  test("a chart's tab is passed over", async () => {
    const sheets = await readFixture('chart-sheet.xlsx');
    expect(sheets.map(({ rows }) => rows.length)).toEqual([3]);
  });

  test('a worksheet that is missing is not', async () => {
    const { [SHEET]: _lost, ...files } = unzipSync(await foreign({ rows: [[1]] }, { rows: [[2]] }));
    await expect(readTableFile(zipSync(files))).rejects.toThrow('damaged-workbook');
  });

  test('nor is one that is cut short', async () => {
    const cut = changed(await foreign({ rows: numbered(3) }), (xml) => xml.slice(0, xml.lastIndexOf('<row')));
    await expect(readTableFile(cut)).rejects.toThrow('damaged-workbook');
  });

  test('filtered rows are marked', async () => {
    const [{ rows }] = await readFixture('filtered.xlsx');
    expect(rows.map(({ cells, isHidden }) => [cells[0], isHidden])).toEqual([
      ['název', undefined],
      ['Vlk', true],
      ['Medvěd', true],
      ['Kostlivec', undefined],
    ]);
  });

  test('hidden sheets and columns are marked', async () => {
    const sheets = await readForeign(
      { rows: [[1]], hidden: true },
      { rows: [[1, 2, 3]], columns: [{}, { hidden: true }, {}, { hidden: true }] },
      { rows: [[1]], veryHidden: true },
    );
    expect(sheets.map(({ isHidden }) => isHidden)).toEqual([true, undefined, true]);
    const { rows, hiddenColumns } = sheets[1];
    expect(hiddenColumns).toEqual([1]);
    expect(turned(rows, hiddenColumns).map(({ isHidden }) => isHidden)).toEqual([undefined, true, undefined]);
  });

  test('a cell that is merged downwards stands in each of its rows', async () => {
    const [{ rows }] = await readFixture('merged-kind.xlsx');
    const kind = rows[0].cells.indexOf('druh');
    const bear = rows.findIndex(({ cells }) => cells.includes('Medvěd'));
    expect(rows[bear].merged).toEqual([kind]);
    expect(rows[bear].cells[kind]).toMatch(/^zvíř/);
    expect(rows[bear - 1].merged).toBeUndefined();
  });

  test('a merge makes no new row, and one across counts only once the table is turned', async () => {
    const [sheet] = await readForeign({
      rows: [['Doupě'], [], ['název', 'Vlk', 'Medvěd'], ['druh', 'zvířata']],
      merges: [merge(0, 0, 1, 0), merge(3, 1, 3, 5)],
    });
    expect(cellsOf(sheet)).toEqual([
      ['Doupě', '', ''],
      ['název', 'Vlk', 'Medvěd'],
      ['druh', 'zvířata', ''],
    ]);
    expect(turned(sheet.rows).slice(2)).toEqual([
      { index: 2, cells: ['', 'Medvěd', 'zvířata'], merged: [2] },
    ]);
  });

  test.each([
    [{ value: 0.5, style: { numFmt: '0%' } }, { percent: 50 }],
    [{ value: 0.07300000000000001, style: { numFmt: '0.00%' } }, { percent: 7.3 }],
    [{ value: -0.07, style: { numFmt: '+0\\ %;[Red]-0\\ %' } }, { percent: -7 }],
    [{ value: 10, style: { numFmt: '0" %"' } }, { percent: 10 }],
    [{ value: 10, style: { numFmt: '0\\%' } }, { percent: 10 }],
    [{ value: 10, style: { numFmt: '0_%' } }, 10],
    [{ value: 'text', style: { numFmt: '0%' } }, 'text'],
    [{ value: ' Vlk ', style: { numFmt: '@' } }, 'Vlk'],
    [{ formula: '1/10', formulaResult: 0.1, style: { numFmt: '0%' } }, { percent: 10 }],
    [{ formula: 'A1*2', formulaResult: 0 }, 0],
    [{ formula: 'A1*2' }, { formula: 'A1*2' }],
    [{ formula: '', formulaType: 'shared', formulaSharedIndex: 0 }, { formula: '…' }],
    [{ formula: 'IF(A1,"",1)', formulaResult: '' }, ''],
    [{ value: '#DIV/0!' }, '#DIV/0!'],
    [{ value: true }, 'true'],
    [{ value: new Date('2012-05-01') }, '2012-05-01'],
    [{ richText: [{ text: 'Rudý', font: { bold: true } }, { text: ' vlk' }] }, 'Rudý vlk'],
  ])('the cell %j is read as %j', async (cell, expected) => {
    const [sheet] = await readForeign({ rows: [[1, null, 3]], cells: new Map([['0,1', cell]]) });
    expect(cellsOf(sheet)).toEqual([[1, expected, 3]]);
  });
});

describe('size', () => {
  test('the longest table is read, and its layout is found', async () => {
    const [{ rows, problem }] = await readForeign({
      rows: [['name', 'count'], ...numbered(LIMITS.tableRows)],
    });
    expect([rows.length, problem]).toEqual([LIMITS.tableRows + 1, undefined]);
    expect(monstersIn({ name: '', delimiter: null, rows }).layout).toMatchObject({
      isTurned: false,
      roles: ['name', 'count'],
    });
  });

  test.each([
    ['too many rows', { rows: numbered(11_000) }, 50],
    ['far too many rows', { rows: numbered(30_000) }, 50],
    ['too many columns', { rows: [Array(1200).fill(1)] }, 1],
    ['only a far-off cell', { rows: [], cells: new Map([['30000,0', { value: 1 }]]) }, 0],
  ])('a sheet with %s spoils no other, and is refused when alone', async (_, large, kept) => {
    const sheets = await readForeign(large, { rows: numbered(60) });
    expect(sheets.map(({ name, rows, problem }) => [name, rows.length, problem?.code])).toEqual([
      ['List1', kept, 'table-too-large'],
      ['List2', 60, undefined],
    ]);
    await expect(readForeign(large)).rejects.toThrow('table-too-large');
  });

  test('sheets that are too large only together are refused', async () => {
    const small = await foreign(...Array.from({ length: 3 }, () => ({ rows: [[1]] })));
    const far = (xml) => xml.replace('r="A1"', 'r="CV20000"');
    const all = [1, 2, 3].reduce((bytes, n) => changed(bytes, far, `xl/worksheets/sheet${n}.xml`), small);
    await expect(readTableFile(all)).rejects.toThrow('too-many-cells');
  });

  test('a merge down to the last row of Excel ends with the table', async () => {
    const [sheet] = await readForeign({ rows: numbered(2), merges: [merge(0, 0, 1_048_575, 0)] });
    expect(cellsOf(sheet)).toEqual([
      ['row 0', 0],
      ['row 0', 1],
    ]);
  });
});

describe('a workbook that we write', () => {
  const through = async (rows) =>
    cellsOf((await readTableFile(await writeWorkbook([{ name: 'A', rows }])))[0]);
  const TEXTS = [
    '=1+1',
    "'=1+1",
    "'x",
    '007',
    '1.5',
    '10%',
    '#N/A',
    'TRUE',
    ' a ',
    ' ',
    'a\r\nb\n',
    '\ta',
    '<&>"',
    '\0\u0001\u001f',
    '_x000D_',
    '_x005F_',
    '_x0041\u0001',
    '\uFFFF',
    '\uD83D',
    '😀',
    '\u00a0a',
  ];

  test('texts come back exactly, and none is a formula, a figure or an error', async () => {
    expect(await through([TEXTS, TEXTS])).toEqual([TEXTS, TEXTS]);
    const xml = strFromU8(unzipSync(await writeWorkbook([{ name: 'A', rows: [TEXTS] }]))[SHEET]);
    expect(xml.match(/<c [^>]*t="(s|inlineStr)"/g)).toHaveLength(TEXTS.length);
  });

  test('any cell comes back exactly', () => {
    const figure = fc.double({ min: -1e9, max: 1e9, noNaN: true }).map((value) => value || 0);
    const cell = fc.oneof(
      fc.string({ unit: 'binary', minLength: 1 }),
      fc.array(fc.constantFrom(...TEXTS), { minLength: 1 }).map((texts) => texts.join('')),
      figure,
      figure.map((percent) => ({ percent })),
    );
    return fc.assert(
      fc.asyncProperty(fc.array(cell, { minLength: 1, maxLength: 30 }), async (cells) => {
        expect(await through([cells])).toEqual([cells]);
      }),
      seeded(100),
    );
  });

  test('a percentage is a formatted fraction, under a bold header that stays in view', async () => {
    const bytes = await writeWorkbook([{ name: 'A', rows: [['attack'], [{ percent: 7.3 }]] }]);
    const [sheet] = (await readXlsx(bytes, { readStyles: true })).sheets;
    expect(sheet.cells.get('1,0')).toMatchObject({ value: 0.073, style: { numFmt: '0.0%' } });
    expect([sheet.cells.get('0,0').style.font.bold, sheet.freezePane]).toEqual([true, { rows: 1 }]);
  });

  test('a formula has its result stored', async () => {
    expect(await through([[2, '', { formula: 'A1*3', value: 6 }]])).toEqual([[2, '', 6]]);
  });
});

test('the calculation of a fight with blanks says that there is none', () => {
  const plan = planOf({ hero: [null, 100] });
  expect(calculationSheet(plan, plan.variants[0], 'en')).toMatchObject({
    name: 'Calculation',
    rows: [['Quest: Variant'], [expect.stringContaining('not filled in')]],
  });
});

describe('encodings', () => {
  const LETTERS = new TextDecoder('windows-1250').decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const wide = (text) => Buffer.from(text, 'utf16le');
  const TEXTS = [
    'název;počet\r\nŽluťoučký kůň;3\r\n',
    'name,count\nWolf,3',
    'name;size\nWolf;malá',
    'name,count,attack,defence\r\n„Drak“,77,6,5\nŠedý vlk,26,4,2\nŽába,74,7,3\r\n',
    'název;počet\r\nVlk;3\r\n\u001a',
    `${'Wolf;3\n'.repeat(100_000)}Očka;1\n`,
  ];

  test.each([
    ['UTF-8', (text) => Buffer.from(text)],
    ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', wide],
    ['UTF-16 with a mark', (text) => wide(`\uFEFF${text}`)],
    ['big-endian UTF-16', (text) => wide(text).swap16()],
    ['big-endian UTF-16 with a mark', (text) => wide(`\uFEFF${text}`).swap16()],
    ['Windows-1250', (text) => Uint8Array.from(text, (char) => LETTERS.indexOf(char))],
  ])('%s', (_, encode) => {
    for (const text of TEXTS) expect(decodeText(encode(text))).toBe(text);
  });
});

describe('quotes', () => {
  test.each([
    ['leading-quote.tsv', ['"Rudý" vlk', '6', '7', '8']],
    ['comma-space-quote.csv', ['Vlk, "Šedý"', '3', '4', '5']],
  ])('%s', async (name, cells) => expect(cellsOf((await readFixture(name))[0])[1]).toEqual(cells));

  test.each([',', ';', '\t', '|'])('a bare cell that begins with one, between %j', (delimiter) => {
    const text = '"Temné" doupě\nname~note\n"Rudý" vlk~"two\nlines"\n"A" a "B"~5" dráp'.replaceAll(
      '~',
      delimiter,
    );
    expect(cellsOf(readDelimited(text))).toEqual([
      ['"Temné" doupě'],
      ['name', 'note'],
      ['"Rudý" vlk', 'two\nlines'],
      ['"A" a "B"', '5" dráp'],
    ]);
  });

  test('spaces around a quoted cell are dropped, and those inside it are kept', () => {
    expect(cellsOf(readDelimited('name, note\n "a, b" ,  "c, ""d"", e" '))[1]).toEqual(['a, b', 'c, "d", e']);
  });

  test.each([
    ['name;note\n"a\nb";1\n"Vlk;2\nB;3', 4],
    ['name\tnote\n"Vlk\t2\n"Rudý" vlk\t3', 2],
    ['name,note\nA,1\n"Vlk, "Šedý"",2', 3],
  ])('an unclosed one in %j is named with its line', (text, line) =>
    expect(problemFrom(() => readDelimited(text))).toMatchObject({ code: 'unclosed-quote', line }),
  );

  test('in a paste, a bare cell spoils no quoted one and swallows no row', () => {
    expect(readClipboard('"Rudý" vlk\t"two\nlines"\n"Vlk\t1\nB\t2\n')).toEqual([
      ['"Rudý" vlk', 'two\nlines'],
      ['"Vlk', '1'],
      ['B', '2'],
    ]);
  });

  test('whatever is quoted properly comes back', () => {
    const cell = fc.string({ unit: fc.constantFrom('a', '"', ',', ' ', ';', '\t', '\n') });
    fc.assert(
      fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), (body) => {
        const rows = [['name', 'count'], ...body];
        expect(readClipboard(writeRows(rows))).toEqual(rows);
        const trimmed = rows.map((row) => row.map((text) => text.trim())).filter((row) => row.some(Boolean));
        for (const mark of [',', '.']) expect(cellsOf(readDelimited(writeCsv(rows, mark)))).toEqual(trimmed);
      }),
      seeded(300),
    );
  });
});

describe('a file goes by its content', () => {
  test.each(['player.ods', 'player.xls'])('%s has the cells of player.xlsx', async (name) => {
    expect(await readFixture(name)).toEqual(await readFixture('player.xlsx'));
  });

  test.each([
    ['tables/macro.xlsm', 'zip'],
    ['tables/unicode-text.txt', 'text'],
    ['cases/player.json', 'json'],
  ])('%s is %s', (path, kind) => expect(kindOfFile(fixture(path))).toBe(kind));

  test('JSON is known in any encoding, and a title in brackets is none', () => {
    const texts = [
      Buffer.from('\uFEFF\n {"a"', 'utf16le'),
      Buffer.from('\uFEFF{'),
      Buffer.from('[Les]\nVlk;3'),
    ];
    expect(texts.map(kindOfFile)).toEqual(['json', 'json', 'text']);
  });

  test('an empty value is an empty cell', async () => {
    const [{ rows }] = await readFixture('empty-value.xlsx');
    expect(rows.find(({ cells }) => cells[0] === 'Bludička').cells.slice(0, 4)).toEqual([
      'Bludička',
      3,
      2,
      '',
    ]);
  });

  test.each(['player.ods', 'player.xls'])('%s is refused when it is cut short', async (name) => {
    await expect(readTableFile(fixture(`tables/${name}`).subarray(0, 6000))).rejects.toThrow(
      'damaged-workbook',
    );
  });
});

describe('an ods', () => {
  const ods = (rows, style = 'ta1') =>
    changed(
      fixture('tables/player.ods'),
      (xml) =>
        xml
          .replace('table:display="true"', 'table:display="false"')
          .replace(
            /<table:table .*<\/table:table>/s,
            `<table:table table:name="A" table:style-name="${style}">${rows}</table:table>`,
          ),
      'content.xml',
    );
  const row = (cells, more = '') => `<table:table-row ${more}>${cells}</table:table-row>`;
  const cell = (text, more = '') =>
    `<table:table-cell office:value-type="string" ${more}><text:p>${text}</text:p></table:table-cell>`;

  test('has its grouped, repeated, merged and hidden rows, without its comments', async () => {
    const commented = cell('a<text:s text:c="2"/>b').replace(
      '<text:p>',
      '<office:annotation><text:p>note</text:p></office:annotation><text:p>',
    );
    const [sheet] = await readTableFile(
      ods(
        `<table:table-header-rows>${row(cell('h', 'table:number-columns-repeated="2"'))}</table:table-header-rows>` +
          row('<table:table-cell/>', 'table:number-rows-repeated="3"') +
          `<table:table-row-group>${row(cell('m', 'table:number-rows-spanned="2"') + commented)}</table:table-row-group>` +
          row(
            '<table:covered-table-cell/><table:table-cell office:value-type="percentage" office:value="0.07"/>',
            'table:visibility="filter"',
          ) +
          row(
            '<table:table-cell table:number-columns-repeated="16384"/>',
            'table:number-rows-repeated="1048570"',
          ),
      ),
    );
    expect(sheet).toMatchObject({
      isHidden: true,
      rows: [
        { index: 0, cells: ['h', 'h'] },
        { index: 4, cells: ['m', 'a  b'] },
        { index: 5, cells: ['m', { percent: 7 }], isHidden: true, merged: [0] },
      ],
    });
  });

  test.each([
    [
      row(cell('a', 'table:number-columns-repeated="1000"'), 'table:number-rows-repeated="1000000"'),
      'table-too-large',
    ],
    [' '.repeat(LIMITS.unpackedWorkbookBytes), 'unpacked-too-large'],
  ])('is refused past a limit', (rows, code) => expect(readTableFile(ods(rows))).rejects.toThrow(code));
});
