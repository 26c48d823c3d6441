// Typing, pasting and files share one reader: a figure is what was meant, or it is refused.
import { monstersIn } from './importing.ts';
import { describe, expect, test } from 'vitest';
import { RANGES } from '../../src/io/limits.ts';
import { notationOf } from '../../src/io/numbers.ts';
import { readCellNumber } from '../../src/io/sums.ts';
import { readDelimited } from '../../src/io/tables/delimited.ts';
import { group, owner, planOf, problemFrom } from './helpers.ts';

const CZECH = { mark: ',', basis: 'language' };
const ENGLISH = { mark: '.', basis: 'language' };
const beside = (...texts) => notationOf(texts.map((text) => ({ text, isWhole: false })));

function table(text, corrections) {
  const sheet = readDelimited(text);
  return monstersIn(sheet, corrections);
}

describe.each(['1,000', '1.000', '1 000'])('a count of %s is a thousand', (text) => {
  test.each([CZECH, ENGLISH, {}, beside('4.5'), beside('4,5')])('in a cell, with %j', (notation) =>
    expect(readCellNumber(text, RANGES.count, notation)).toBe(1000),
  );

  test('in a plan', () =>
    expect(planOf({ groups: [group('g', text, 1, 1)] }).quests[0].groups[0].count).toBe(1000));

  test.each([';', ',', '\t'])('in a table parted by %j', (delimiter) => {
    const rows = ['name|count|attack|defence', `Orc|"${text}"|4|5`].join('\n');
    expect(table(rows.replaceAll('|', delimiter)).groups[0].count).toBe(1000);
  });
});

test('a count that may have three decimals is asked about, and the answer holds', () => {
  const text = 'name;count;attack;defence\nOrc;81.000;0.500;5';
  expect(table(text).problems).toMatchObject([{ code: 'ambiguous-number', place: 'B2' }]);
  expect(table(text, { mark: '.' }).groups[0]).toMatchObject({ count: 81, attack: 0.5 });
});

test.each([
  ['2,000', beside('4.5'), 2000],
  ['2,000', beside('4,5'), 2],
  ['2.000', beside('4,5'), 2000],
  ['1,125', CZECH, 1.125],
])('an attack of %s with %j is %d', (text, notation, value) =>
  expect(readCellNumber(text, RANGES.amount, notation)).toBe(value),
);

test.each([
  ['2,000', RANGES.amount, beside('4')],
  ['2,000', RANGES.amount, beside('4.5', '4,5')],
  ['2,000', RANGES.amount, CZECH],
  ['=2,000+5', RANGES.count, CZECH],
])('%s is refused where nothing settles it', (text, range, notation) =>
  expect(problemFrom(() => readCellNumber(text, range, notation)).code).toBe('ambiguous-number'),
);

describe('a percent sign', () => {
  test.each(['amount', 'count', 'points'])('is refused in a cell for %s', (range) =>
    expect(problemFrom(() => readCellNumber('15%', RANGES[range], CZECH)).code).toBe('not-a-percentage'),
  );

  test.each(['change', 'percent', 'share', 'luckPercent'])('is taken in a cell for a %s', (range) =>
    expect(readCellNumber('15 %', RANGES[range], CZECH)).toBe(15),
  );

  test.each([
    ['hero.attack', { hero: ['15%', 1] }],
    ['quests[0].groups[0].count', { groups: [group('g', '15%', 1, 1)] }],
    ['spells[0].effects[0].attack', { spells: [owner('s', { type: 'hero-points', attack: '15%' })] }],
  ])('is refused in a plan at %s', (place, fields) =>
    expect(problemFrom(() => planOf(fields))).toMatchObject({ code: 'not-a-percentage', place }),
  );

  test('is taken in a plan where a percentage belongs', () => {
    const spell = owner('s', { type: 'hero-percent', attack: '+10 %' }, { anointing: '5%' });
    expect(planOf({ spells: [spell] }).spells[0]).toMatchObject({ anointing: 5, effects: [{ attack: 10 }] });
  });
});
