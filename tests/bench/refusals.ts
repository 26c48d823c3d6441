import { deflateSync } from 'node:zlib';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readFragment } from '../../src/io/link.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { problemOf } from '../../src/io/problem.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { writeWorkbook } from '../../src/io/tables/workbook-writer.ts';
import { PLANS } from './plans.ts';
import { printTable, timed } from './timing.ts';

const SHEET = 'xl/worksheets/sheet1.xml';

/** Workbooks whose only sheet is too large, or only looks so. */
async function workbooks() {
  const parts = unzipSync(await writeWorkbook([{ name: 'A', rows: [['name', 'count']] }]));
  const withRows = (xml) =>
    zipSync({
      ...parts,
      [SHEET]: strToU8(strFromU8(parts[SHEET]).replace('</sheetData>', `${xml}</sheetData>`)),
    });
  const rows = (length, cellsOf) =>
    withRows(
      Array.from({ length }, (_, index) => `<row r="${index + 2}">${cellsOf(index + 2)}</row>`).join(''),
    );
  const understated = Buffer.from(zipSync({ ...parts, [SHEET]: new Uint8Array(5e8) }));
  // The size stands 22 bytes before the name in the zip's directory.
  understated.writeUInt32LE(1000, understated.lastIndexOf(SHEET) - 22);
  return [
    ['a workbook that unpacks to 100 MB', withRows(' '.repeat(1e8))],
    ['a workbook that unpacks to 500 MB and declares 1 kB', understated],
    ['a workbook with a million formatted empty rows', rows(1e6, (row) => `<c r="A${row}" s="1"/>`)],
    [
      'a workbook with 400,000 formatted empty rows, which is read',
      rows(4e5, (row) => `<c r="XFD${row}" s="1"/>`),
    ],
    [
      'a workbook with a value in its last cell',
      withRows('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    ],
    ['a workbook of 300,000 rows', rows(3e5, (row) => `<c r="A${row}"><v>1</v></c>`)],
  ].map(([name, bytes]) => [name, readTableFile, bytes]);
}

/** Input past each limit, as large as still gets that far, beside a bare JSON.parse of the same size. */
export async function benchRefusals() {
  const plan = PLANS.tangle();
  const groups = (length) =>
    Array.from({ length }, (_, index) => ({ id: `g${index}`, name: '', count: 1, attack: 1, defence: 1 }));
  const quests = (length, size) =>
    Array.from({ length }, (_, index) => ({ id: `q${index}`, name: '', groups: groups(size) }));
  const file = (change) => Buffer.from(JSON.stringify({ ...plan, ...change }));
  const largest = file({ quests: [...quests(85, 1000), { id: 'last', name: '', groups: groups(1001) }] });
  const inputs = [
    ['a 6 MB file', readPlanFile, Buffer.alloc(6e6, ' ')],
    ['201 quests in 4.7 MB', readPlanFile, file({ quests: quests(201, 400) })],
    ['1,001 groups at the end of 5 MB', readPlanFile, largest],
    ['a table of 500,000 rows', readTableFile, Buffer.from('A;1;1;1\n'.repeat(500_000))],
    ...(await workbooks()),
    [
      'a link that unpacks to 500 MB',
      readFragment,
      `plan=1.${deflateSync(Buffer.alloc(5e8)).toString('base64url')}`,
    ],
  ];
  const rows = [];
  for (const [name, read, input] of inputs) {
    const start = performance.now();
    const outcome = await Promise.resolve(input)
      .then(read)
      .then(
        () => '**accepted**',
        (error) => problemOf(error).code,
      );
    rows.push([name, outcome, (performance.now() - start).toFixed(0)]);
  }
  printTable(
    ['Input', 'Refusal', 'ms'],
    [
      ...rows,
      ['baseline: JSON.parse of 5 MB', '', timed(() => JSON.parse(largest.toString()))[0].toFixed(0)],
    ],
  );
}
