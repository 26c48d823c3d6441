// Nothing of the example counts in a fight of the player's own.
import { beforeEach, expect, test } from 'vitest';
import { figures, open, plan, sheet, variant } from './sheets.ts';
import { samplePlan } from '../../src/catalog/sample.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { moveCast } from '../../src/state/edits/loadout.ts';
import { changeOwner } from '../../src/state/edits/owners.ts';
import { setHeroFigure } from '../../src/state/edits/plan.ts';
import { isUntouchedExample, typedOverExample } from '../../src/state/example.ts';
import { current } from '../../src/ui/app-state.ts';
import { editOrThrow } from '../../src/ui/editing.ts';

const monsters = sheet('groups');
const edit = (change) => editOrThrow(current().planId, change);
const own = () => typedOverExample(plan(), 'Mine', 'Quest 1');

beforeEach(() => open(samplePlan('en')));

test('trying things offers no plan of his own', () => {
  expect(isUntouchedExample(plan())).toBe(true);
  monsters.type(0, 'count', '90');
  edit(moveCast(variant(), 0, 1));
  expect([isUntouchedExample(plan()), own()]).toEqual([false, null]);
});

test('a hero and monsters that are typed over it come alone, with blanks for what he has not typed', () => {
  edit(setHeroFigure('attack', 60));
  monsters.type(0, 'name', 'Troll');
  monsters.type(0, 'attack', '9');
  monsters.type(1, 'count', '5');
  monsters.type(2, 'name', 'Goblin');
  monsters.type(4, 'name', '3x Koschei');
  const clean = readPlanData(own());
  expect(clean).toMatchObject({
    hero: { attack: 60, defence: null },
    spells: [],
    abilities: [],
    variants: [],
  });
  open(clean);
  expect(figures()).toEqual([
    ['Troll', null, 9, null],
    ['Koschei', 5, 1, 2],
    ['Goblin', null, null, null],
    ['Koschei', 3, 1, 2],
  ]);
  expect([JSON.stringify(clean).match(/dragon"\]|wall/), own()]).toEqual([null, null]);
});

test('a spell that he has changed comes along', () => {
  edit(setHeroFigure('defence', 55));
  edit(changeOwner('spells', 'strong', { count: 4 }));
  expect(own().spells.map(({ name, count }) => [name, count])).toEqual([['Strongman', 4]]);
});
