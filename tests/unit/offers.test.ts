import { expect, test } from 'vitest';
import { offersFor, picking, restOf } from '../../src/ui/grid/offers.ts';

const MONSTERS = [
  { text: 'Obří pavouk' },
  { text: 'Obří had' },
  { text: 'Vlk' },
  { text: 'Vlkodlak' },
  { text: 'Zelený drak', aliases: ['Green Dragon'] },
];
const KINDS = ['zvířata', 'draci', 'nemrtví'].map((text) => ({ text }));
const offers = (text, over = '') =>
  offersFor({ cell: { over }, text, by: 'key', moved: null }, 'text', MONSTERS, true);

test.each([
  ['Pavouk', undefined],
  ['drak', undefined],
  ['Green', undefined],
  ['Obří', undefined],
  ['Vlk', undefined],
  ['obri p', 'avouk'],
  ['Vlko', 'dlak'],
  ['Zelený ', 'drak'],
])('Tab adds to %j: %j', (text, rest) => {
  const { completion } = offers(text);
  expect(completion && restOf(completion, text)).toBe(rest);
});

test('a later word still finds a name, to be picked', () =>
  expect(offers('Pavouk')).toEqual({ shown: [MONSTERS[0]], highlighted: -1, completion: undefined }));

test('a name that is being shortened is not completed to what it was', () =>
  expect(offers('Vlkod', 'Vlkodlak').completion).toBeUndefined());

test.each([
  ['zv', 'key', 'zvířata'],
  ['draci, ZVI', 'key', 'draci, zvířata'],
  ['zvířata', 'key', 'zvířata'],
  ['draci', 'key', 'draci, zvířata'],
  ['vodní', 'key', 'vodní, zvířata'],
  ['draci, zvířata', null, 'draci'],
])('a pick of “zvířata” after %j (%s) gives %j', (text, by, picked) =>
  expect(picking(KINDS[0], { text, by }, 'several', KINDS).text).toBe(picked),
);
