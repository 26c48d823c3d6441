import { describe, expect, test } from 'vitest';
import { samplePlan } from '../../src/catalog/sample.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { changeLine } from '../../src/state/edits/diary.ts';
import * as effects from '../../src/state/edits/effects.ts';
import * as fights from '../../src/state/edits/fights.ts';
import * as groups from '../../src/state/edits/groups.ts';
import * as loadout from '../../src/state/edits/loadout.ts';
import * as owners from '../../src/state/edits/owners.ts';
import * as quests from '../../src/state/edits/quests.ts';
import { moveRows, removeRows, sortRows } from '../../src/state/edits/rows.ts';
import { inSteps } from '../../src/state/edits/steps.ts';
import * as variants from '../../src/state/edits/variants.ts';
import { endingOf, fixture, owner, planOf, problemFrom } from './helpers.ts';

const sample = samplePlan('en');
const [variant] = sample.variants;
const refusalOf = (plan, edit) => problemFrom(() => applyEdit(plan, edit)).code;
const bonus = (attack) => ({ type: 'hero-percent', attack, defence: 0 });

describe('an edit whose target is gone is refused', () => {
  const [group, lost, effect] = [
    { quest: 'q', id: 'x' },
    { ...variant, id: 'x' },
    { list: 'spells', id: 'x', index: 0 },
  ];
  const shown = { isChosen: true, isShown: true };
  test.each(
    Object.entries({
      addGroup: groups.addGroup({ quest: 'x', id: 'new' }),
      changeGroup: groups.changeGroup(group, { count: 1 }),
      nameGroup: groups.nameGroup(group, 'Wolf', { isWhole: true }),
      setMark: groups.setMark({ quest: 'q', id: 'eyes' }, 'x', true),
      duplicateGroups: groups.duplicateGroups('q', ['eyes', 'x']),
      changeOwner: owners.changeOwner('spells', 'x', { cost: 1 }),
      replaceOwner: owners.replaceOwner('spells', 'x', {}),
      duplicateOwners: owners.duplicateOwners('items', ['x']),
      changeEffect: effects.changeEffect({ ...effect, id: 'wall', index: 1 }, { percent: 1 }),
      setEffectType: effects.setEffectType(effect, 'flee'),
      addEffect: effects.addEffect('items', 'x'),
      removeEffect: effects.removeEffect(effect),
      changeQuest: quests.changeQuest('x', { name: '' }),
      duplicateQuest: quests.duplicateQuest('x', true),
      addVariant: variants.addVariant({ ...variant, quest: 'x' }),
      adoptVariant: variants.adoptVariant({ ...variant, spells: ['x'] }, shown),
      changeVariant: variants.changeVariant(lost, { name: '' }),
      chooseVariant: variants.chooseVariant(lost),
      clearChoice: variants.clearChoice('x'),
      moveVariant: variants.moveVariant(lost, 1),
      addCast: loadout.addCast(variant, 'x'),
      setCast: loadout.setCast(lost, 'wall', false),
      setWorn: loadout.setWorn(variant, 'x', true),
      setItems: loadout.setItems(variant, ['x']),
      setSpells: loadout.setSpells(variant, ['x']),
      setBaseline: variants.setBaseline(lost),
      markCast: loadout.markCast(lost, 1),
      winFight: fights.winFight(lost, endingOf(lost, '2026-01-02')),
      loseFight: fights.loseFight(lost, endingOf(lost, '2026-01-02'), new Map()),
      changeLine: changeLine('x', { name: '' }),
      removeRows: removeRows('spells', ['wall', 'x']),
      moveRows: moveRows({ quest: 'x' }, ['eyes'], -1),
    }),
  )('%s', (_, edit) => expect(refusalOf(sample, edit)).toBe('gone'));
});

describe('an edit that goes by a place is refused when that place has changed', () => {
  test('among the casts', () => {
    const moved = applyEdit(sample, loadout.moveCast(variant, 0, 3)).plan;
    for (const edit of [
      loadout.removeCast(variant, 0),
      loadout.moveCast(variant, 1, 2),
      loadout.markCast(variant, 1),
      fights.winFight(variant, endingOf(variant, '2026-01-02')),
    ])
      expect(refusalOf(moved, edit)).toBe('changed');
  });

  test("among an item's effects", () => {
    const seen = [bonus(1), bonus(2), bonus(3)];
    const plan = planOf({ items: [{ id: 'i', name: '', effects: seen }] });
    const at = (index) => ({ list: 'items', id: 'i', index });
    const expectSecond = effects.expectEffect(at(1), seen);
    for (const edit of [effects.removeEffect(at(0)), effects.moveEffect(at(1), 1)])
      expect(refusalOf(applyEdit(plan, edit).plan, expectSecond)).toBe('changed');
    const retyped = applyEdit(plan, effects.changeEffect(at(1), { defence: 9 })).plan;
    expect(applyEdit(retyped, expectSecond).plan).toBe(retyped);
  });
});

describe('edits leave a plan that opens again', () => {
  const plan = readPlanData(JSON.parse(fixture('v1/plan.json').toString()));
  test.each([
    ...['spells', 'items', 'quests', 'variants'].map((list) => [
      `deleting from ${list}`,
      removeRows(list, [plan[list][0].id]),
    ]),
    ['lowering the casts per fight', owners.changeOwner('spells', plan.spells[1].id, { maxPerFight: 1 })],
    ['duplicating a quest', quests.duplicateQuest('lair', true)],
  ])('%s', (_, edit) => {
    const edited = applyEdit(plan, edit).plan;
    expect(edited).not.toEqual(plan);
    expect(readPlanData(edited)).toEqual(edited);
  });

  test('one past a limit is refused', () => {
    const casts = Array.from({ length: 100 }, () => loadout.addCast(variant, 'wall'));
    expect(
      refusalOf(sample, inSteps([owners.changeOwner('spells', 'wall', { maxPerFight: 200 }), ...casts])),
    ).toBe('too-many');
  });
});

test('references are repaired once, after all the steps', () => {
  const plan = planOf({
    items: [owner('a', bonus(1), { slot: 'hand' }), owner('b', bonus(1), { slot: 'head' })],
  });
  const [toHead, toHand] = [
    owners.changeOwner('items', 'a', { slot: 'head' }),
    owners.changeOwner('items', 'b', { slot: 'hand' }),
  ];
  const outcome = (edit) => {
    const { plan: edited, report } = applyEdit(plan, edit);
    return [edited.variants[0].items, report.remarks];
  };
  expect(outcome(inSteps([toHead, toHand]))).toEqual([['a', 'b'], []]);
  expect(outcome(toHead)).toEqual([['a'], [{ code: 'variants-trimmed' }]]);
});

test('a known thing replaces every trait and effect, and keeps what is the player’s', () => {
  const plan = planOf({
    items: [{ id: 'i', name: 'Old', note: 'mine', slot: 'head', effects: [bonus(1), bonus(2)] }],
  });
  expect(
    applyEdit(plan, owners.replaceOwner('items', 'i', { name: 'New', effects: [bonus(5)] })).plan.items,
  ).toEqual([{ id: 'i', name: 'New', note: 'mine', effects: [bonus(5)] }]);
});

test('a sort says so when it changes the order in which gear removes monsters', () => {
  const flee = (percent) => ({ type: 'flee', percent });
  const plan = planOf({ items: [owner('a', flee(5)), owner('b', flee(9)), owner('c', bonus(1))] });
  const remarksOf = (...ids) => applyEdit(plan, sortRows('items', ids)).report.remarks;
  expect([remarksOf('c', 'a', 'b'), remarksOf('b', 'a', 'c')]).toEqual([
    [],
    [{ code: 'removals-reordered' }],
  ]);
});
