import { expect, test } from 'vitest';
import { findMonster } from '../../src/catalog/bestiary.ts';
import { isSameName } from '../../src/catalog/names.ts';
import { finderIn } from '../../src/io/tables/names.ts';
import { ownCounterpart } from '../../src/state/sharing.ts';
import { isSpelled } from '../../src/ui/grid/suggestions.ts';
import { imported, sheetOf } from './importing.ts';
import { group, owner, planOf } from './helpers.ts';

const ALIKE = [
  ['Obří pavouk', 'OBRI PAVOUK'],
  ['Obří pavouk', 'Obří\u00a0 pavouk'],
  ['Obří pavouk', 'Obřípavouk'],
  ['Obří pavouk', 'Ob\u200bří pa\u00advouk\ufeff'],
  ['Obří pavouk', 'Obří pavouk'.normalize('NFD')],
  ["Orm's hound", 'Orm’s hound'],
  ["Orm's hound", 'Orm´s hound'],
  ['Vlk-samotář', 'Vlk – samotář'],
  ['Vlk-samotář', 'Vlk\u2011samotář'],
];

test.each(ALIKE)('%j is %j to the bestiary, the import, a shared fight and a suggestion', (name, other) => {
  const spell = owner('s', { type: 'flee', percent: 5 }, { name });
  const plan = planOf({ groups: [group('g', 1, 7, 7, { name })], spells: [spell] });
  expect(findMonster(plan, other)).toMatchObject({ name, attack: 7 });
  expect(imported([sheetOf(`Spell;Own\n${other};0`)], { into: plan }).plan.spells).toMatchObject([
    { id: 's', count: 0 },
  ]);
  expect(ownCounterpart(plan.spells, [{ ...spell, name: other }], 's')).toBe(plan.spells[0]);
  expect(isSpelled({ text: name }, other)).toBe(true);
});

test.each([
  ['Vlk', 'Vlci'],
  ['Strážce 2 1', 'Strážce 21'],
  ['Vlk', 'Vlk 2'],
])('%j is not %j', (name, other) => expect(isSameName(name, other)).toBe(false));

test("a catalogued monster has the player's figures in either language", () =>
  expect(findMonster(planOf({ groups: [group('Zelený drak', 1, 20, 20)] }), 'green dragon')).toMatchObject({
    name: 'Green Dragon',
    attack: 20,
  }));

test('an export that told two spellings apart still names each row', () => {
  const rows = ["Orm's", 'Orm’s'].map((name) => ({ id: name, name }));
  expect(["Orm's", 'Orm’s', 'Orm’s #2', 'ORM`S'].map(finderIn(rows))).toEqual([
    rows[0],
    rows[1],
    rows[1],
    rows[0],
  ]);
});
