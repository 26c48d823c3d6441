// Whatever comes in, each reader gives a value or a clear error.
import { imported } from './importing.ts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFragment, writeFragment } from '../../src/io/link.ts';
import { readNumber } from '../../src/io/numbers.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { problemOf } from '../../src/io/problem.ts';
import { readCellNumber } from '../../src/io/sums.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { describeProblem } from '../../src/i18n/problems.ts';
import { seeded } from './arbitraries.ts';
import { fixture, loadCase, problemFrom } from './helpers.ts';

const madeOf = (...pieces) =>
  fc
    .array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' })
    .map((list) => list.slice(0, 1 + list.length ** 2 / 30).join(''));
const ANY = { min: -Infinity, max: Infinity, isPercent: true };
const parseCellNumber = (text, mark) => readCellNumber(text, ANY, { mark, basis: 'language' });
const DIGITS = ['0', '1', '25', '200', '999', ',', '.', ' ', '\u00a0', '-', '+', '%', 'e'];

function damaged(bytes) {
  const edits = fc.array(fc.tuple(fc.nat(bytes.length), fc.nat(3), fc.uint8Array({ maxLength: 2 })), {
    minLength: 1,
    maxLength: 3,
  });
  return edits.map((list) =>
    list.reduce(
      (result, [at, cut, added]) => Buffer.concat([result.subarray(0, at), added, result.subarray(at + cut)]),
      bytes,
    ),
  );
}

async function fuzz(inputs, runs, read, check) {
  const property = fc.asyncProperty(inputs, async (input) => {
    let value;
    try {
      value = await read(input);
    } catch (error) {
      expect(describeProblem(problemOf(error))).toMatch(/\w.*[.?]$/s);
      return;
    }
    check(value);
  });
  await fc.assert(property, seeded(runs));
}

test('numbers', () =>
  fuzz(
    fc.oneof(madeOf(...DIGITS), fc.string({ unit: 'binary' })),
    3000,
    (text) => readNumber(text, ANY),
    (value) => expect(value).not.toBeNaN(),
  ));

test('sums', () =>
  fuzz(
    madeOf(...DIGITS, '(', ')', '*', '/', '×', 'x'),
    3000,
    (text) => parseCellNumber(`=${text}`, ','),
    (value) => expect(Number.isFinite(value)).toBe(true),
  ));

test('tables', () => {
  const texts = madeOf(
    'název;počet;útok;obrana\n',
    'kouzlo;typ;útok;mám;proti\n',
    'předmět;útok;obrana;slot\n',
    '↳',
    '10%',
    'Vlk',
    'Celkem',
    'druh',
    ';',
    ';',
    ',',
    '\t',
    '\n',
    '"',
    '1',
    '1,200',
    '2.5',
  ).map((text) => Buffer.from(text));
  const into = loadCase('guide-fire-wall');
  // The helper puts each plan with no fault through the plan reader.
  const read = async (bytes) => {
    const sheets = await readTableFile(bytes);
    const first = imported(sheets, { into });
    return first.problems.length > 0 ? [] : [first.plan, imported(sheets, { into: first.plan }).plan];
  };
  const files = ['monsters.csv', 'monsters.xlsx', 'again/two-rows.csv'].map((name) =>
    damaged(fixture(`tables/${name}`)),
  );
  return fuzz(fc.oneof(texts, texts, ...files), 1500, read, ([once, twice]) => expect(twice).toEqual(once));
});

test('plans', () =>
  fuzz(damaged(fixture('v1/plan.json')), 1000, readPlanFile, (plan) =>
    expect(readPlanData(plan)).toEqual(plan),
  ));

test('plans with any value in any place', () => {
  const text = fixture('v1/plan.json').toString();
  const swapped = fc.tuple(fc.nat(400), fc.jsonValue({ maxDepth: 2 })).map(([place, value]) => {
    let seen = 0;
    return JSON.stringify(JSON.parse(text), (_, own) => (seen++ === place ? value : own));
  });
  return fuzz(swapped, 1000, readPlanFile, (plan) => expect(readPlanData(plan)).toEqual(plan));
});

test('links: damage never gives another plan', async () => {
  const plan = loadCase('guide-fire-wall');
  const fragment = await writeFragment(plan);
  const changed = fc
    .tuple(fc.nat(fragment.length), fc.nat(2), madeOf('A', 'z', '-', '%'))
    .map(([at, cut, added]) => fragment.slice(0, at) + added + fragment.slice(at + cut));
  await fuzz(changed, 1000, readFragment, (opened) => expect(opened).toEqual(plan));
});

test.each([
  ['=81-7', 74],
  ['= 2 × (3 + 1,5)', 9],
  ['=0.1+0.2', 0.3],
  ['=1 200/-4', -300],
  ['=1/3*3', 1],
  ['1,200', 1.2],
  ['−50 %', -50],
])('a Czech cell reads %j as %s', (text, value) => {
  expect(parseCellNumber(text, ',')).toBe(value);
});

test.each([
  ['=1/0', 'division-by-zero'],
  ['=alert(1)', 'bad-sum'],
  ['=2*10%', 'bad-sum'],
  ['=(1', 'bad-sum'],
  ['1,200', 'ambiguous-number'],
  ['1 2', 'not-a-number'],
  ['0x10', 'not-a-number'],
])('an English cell refuses %j', (text, code) =>
  expect(problemFrom(() => parseCellNumber(text, '.')).code).toBe(code),
);
