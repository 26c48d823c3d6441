import { describe, expect, test } from 'vitest';
import { nameKey } from '../../src/catalog/names.ts';
import { readMonsterList } from '../../src/io/monster-list.ts';

const KNOWN = ['Vlk', 'Medvěd', 'Strážce', 'Strážce 2', 'Orm, syn Ormův', '7 trpaslíků', 'Lynx'].map(nameKey);
const read = (text) => readMonsterList(text, (name) => KNOWN.includes(nameKey(name)));
const short = (text) => read(text).map(({ name, count }) => `${name}=${count ?? ''}`);

describe.each(['Vlk', 'Xenomorf rex'])('forty of %s', (name) => {
  test.each([
    '40x N',
    '40xN',
    '40 x N',
    '40X N',
    '40 × N',
    '40*N',
    '40 N',
    'N 40',
    'N x40',
    'N x 40',
    'N 40x',
    'N×40',
    'N (40)',
    'N (40×)',
    'N: 40',
    'N - 40',
    'N, 40',
    'N;40',
    'N\t40',
    '40\tN',
    '- 40x N,',
    '  40\u00a0N  ',
  ])('%j', (form) => expect(short(form.replace('N', name))).toEqual([`${name}=40`]));
});

test.each(['1 200× Vlk', '1\u00a0200 Vlk', 'Vlk 1 200', '1,200x Vlk', 'Vlk: 1.200'])(
  'thousands in %j',
  (text) => expect(short(text)).toEqual(['Vlk=1200']),
);

test.each([
  ['40 × vlk, 3 Medvěd', ['vlk=40', 'Medvěd=3']],
  ['Vlk 40,3 medved', ['Vlk=40', 'medved=3']],
  ['Vlk 40; Troll 2\r\n\r\n3x Medvěd\n', ['Vlk=40', 'Troll=2', 'Medvěd=3']],
  ['Vlk, Medvěd', ['Vlk=', 'Medvěd=']],
  ['40 Vlk, 3 Medvěd, Troll', ['Vlk=40', 'Medvěd=3', 'Troll=']],
  ['Vlk, 40, Medvěd, 3', ['Vlk=40', 'Medvěd=3']],
  ['', []],
])('the list %j', (text, monsters) => expect(short(text)).toEqual(monsters));

test.each([
  ['Strážce 2', ['Strážce 2=']],
  ['Strážce 3', ['Strážce=3']],
  ['Strážce 2 5', ['Strážce 2=5']],
  ['5 strazce 2', ['strazce 2=5']],
  ['5x Strážce 3', ['Strážce 3=5']],
  ['7 trpaslíků', ['7 trpaslíků=']],
  ['7 trpaslíků 2', ['7 trpaslíků=2']],
  ['Lynx 40', ['Lynx=40']],
  ['2x Orm, syn Ormův, 4 Vlk', ['Orm, syn Ormův=2', 'Vlk=4']],
  ['Troll, horský', ['Troll, horský=']],
  ['3x Troll, horský', ['Troll, horský=3']],
  ['R2D2', ['R2D2=']],
  ['1 200', ['1 200=']],
])('a name with digits or a comma: %j', (text, monsters) => expect(short(text)).toEqual(monsters));

test('the longer known name wins where a count could take its digits', () =>
  expect(short('Strážce 2 100')).toEqual(['Strážce 2=100']));

test.each(['Vlk,40,4,3', 'Vlk;40;4;3', 'Vlk\t40\t4\t3', 'Vlk 2,5', 'Troll 40 4 3'])(
  'no figure of %j passes for the count',
  (text) => expect(read(text).map(({ count }) => count)).toEqual([undefined]),
);

test('a number after a name is in doubt, unless it has an x', () =>
  expect(
    ['Troll 2', 'Vlk 2', 'Vlk (2)', 'Vlk: 2', 'Troll x2', 'Troll (2×)', 'Vlk 2 ks', '2 Troll'].map(
      (text) => read(text)[0].trailing,
    ),
  ).toEqual(['bare', 'bare', 'punctuated', 'punctuated', undefined, undefined, undefined, undefined]));

test('a very long text is left as it is', () => {
  const text = '1 '.repeat(100_000).trim();
  expect(read(text)).toEqual([{ name: text }]);
});

test.each([
  '40x Vlk 3x Medvěd',
  'Vlk 40x Medvěd 3x',
  'Vlk x40 Medvěd x3',
  '40 Vlk 3 Medvěd',
  'Vlk 40 Medvěd 3',
  '1. Vlk 40\n2. Medvěd 3',
  '1) 40x Vlk\n2) 3x Medvěd',
  '1. Vlk 40 2. Medvěd 3',
])('%j is forty wolves and three bears', (text) =>
  expect(readMonsterList(text, (name) => ['Vlk', 'Medvěd'].includes(name))).toMatchObject([
    { name: 'Vlk', count: '40' },
    { name: 'Medvěd', count: '3' },
  ]),
);

test('the numbers of a numbered list are no counts, and signed counts part unknown names too', () => {
  expect(readMonsterList('1. Vlk\n2. Rys', () => false)).toEqual([{ name: 'Vlk' }, { name: 'Rys' }]);
  expect(readMonsterList('40x Šedý vlk 3x Rys', () => false)).toMatchObject([
    { name: 'Šedý vlk' },
    { name: 'Rys', count: '3' },
  ]);
});
