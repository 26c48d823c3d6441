// An offer does what it says, and the quest's plan alone is cast and spent.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mapRows, offersOn, open, settle } from './recommending.ts';
import { ownMonster } from '../../src/catalog/bestiary.ts';
import { isOwned, rowById } from '../../src/core/plan.ts';
import { InputError } from '../../src/io/problem.ts';
import { eveningTotals, isWon } from '../../src/planner/evening-totals.ts';
import { cheapestRequest } from '../../src/planner/questions.ts';
import { standingOf } from '../../src/planner/standing.ts';
import { cheapestWin } from '../../src/search/cheapest.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { addCast, markCast } from '../../src/state/edits/loadout.ts';
import { addLoot, readLoot } from '../../src/state/edits/loot.ts';
import { removeRows } from '../../src/state/edits/rows.ts';
import { inSteps } from '../../src/state/edits/steps.ts';
import { current, library } from '../../src/ui/app-state.ts';
import { editOrThrow } from '../../src/ui/editing.ts';
import { unpricedText } from '../../src/ui/recommendation/plan-text.ts';
import { seeded } from './arbitraries.ts';
import { group, loadCase, owner, planOf } from './helpers.ts';
import { scarcePlans } from './scarce-plans.ts';
import { notice, plan, sheet, variant } from './sheets.ts';

const edit = (change) => editOrThrow(current().planId, change);
const boost = (id, attack, more) => owner(id, { type: 'hero-percent', attack, defence: 0 }, more);
const quest = (id, count, more) => ({ id, name: id, groups: [group('g', count, 1, 1)], ...more });
const own = (id, ...spells) => ({ id, name: id, quest: id, spells });
const planAt = (id) => current().evening.planOf(rowById(plan().quests, id)).variant;
const wonIds = () =>
  plan()
    .quests.filter((each) => isWon(current().evening, each))
    .map(({ id }) => id);
const grades = () => plan().quests.map(({ id }) => standingOf(plan(), planAt(id)).grade);
const shown = ({ odds, answer }) => [odds, answer.cost];

/** Takes each offer of the open plan in turn, and gives their kinds. */
async function expectOffersKept() {
  const kinds = [];
  for (const { id } of plan().quests) {
    const [before, totals] = [wonIds(), eveningTotals(current().evening)];
    for (const { kind, run, standing, after, price } of await offersOn(rowById(plan().quests, id))) {
      const unchanged = plan();
      run();
      await settle();
      const got = standingOf(plan(), planAt(id));
      expect([plan() === unchanged, got.obstacle, ...shown(got)]).toEqual([false, null, ...shown(standing)]);
      const { reward, cost } = eveningTotals(current().evening);
      if (after) expect({ reward, cost }).toEqual({ reward: after.reward, cost: after.cost });
      else expect(reward).toBeGreaterThanOrEqual(totals.reward);
      for (const { id: lost, name } of plan().quests)
        if (after && before.includes(lost) && !wonIds().includes(lost)) expect(price).toContain(name);
      library.undo();
      await settle();
      kinds.push(kind);
    }
  }
  return kinds;
}

test('on random plans with scarce scrolls, every offer gives the verdict, the cost and the reward that it stated', async () => {
  const kinds = new Set();
  const property = fc.asyncProperty(scarcePlans, async (each) => {
    await open(each);
    for (const kind of await expectOffersKept()) kinds.add(kind);
  });
  await fc.assert(property, seeded(600));
  expect([...kinds]).toEqual(expect.arrayContaining(['cheaper', 'safer', 'got']));
}, 600_000);

test('so does each in the player’s plan with one scroll of each spell @slow', async () => {
  const player = loadCase('player');
  await open({ ...player, spells: player.spells.map((spell) => ({ ...spell, count: 1 })) });
  expect(await expectOffersKept()).not.toEqual([]);
}, 600_000);

test('Fight this first names the quest that loses its scroll', async () => {
  await open(
    planOf({
      quests: [quest('a', 100, { reward: 3 }), quest('b', 100)],
      spells: [boost('x', 50)],
      variants: [],
    }),
  );
  expect((await offersOn(plan().quests[1]))[0].price).toBe(
    'a drops out of tonight. Tonight then: reward 1, cost 1.',
  );
  expect(await expectOffersKept()).toEqual(['first', 'got']);
});

describe('chosen variants', () => {
  const chosen = (rewards, spells, ...variants) =>
    open(
      planOf({
        quests: rewards.map((reward, place) =>
          quest('ab'[place], 100, { reward, chosen: variants[place]?.id }),
        ),
        spells,
        variants,
      }),
    );

  test('that want one scroll: the greater reward gets it', async () => {
    await chosen([1, 2], [boost('x', 50)], own('a', 'x'), own('b', 'x'));
    expect([grades(), wonIds()]).toEqual([['missing-scrolls', 'sure-win'], ['b']]);
  });

  test('one that lacks another scroll anyway gives way', async () => {
    await chosen([2, 1], [boost('x', 50), boost('y', 1, { count: 0 })], own('a', 'x', 'y'), own('b', 'x'));
    expect(wonIds()).toEqual(['b']);
  });

  test('one with no reward holds nothing', async () => {
    await chosen([0, 1], [boost('x', 50)], own('a', 'x'));
    expect([wonIds(), eveningTotals(current().evening).cost]).toEqual([['b'], 1]);
  });

  test('what one is short of is among the scrolls to get', async () => {
    await chosen([1, 1], [boost('x', 50, { count: 0 })], own('a', 'x'));
    expect(mapRows()[1].cast).toContain('get 2×\u00a0x');
    (await offersOn(plan().quests[1]))[0].run();
    await settle();
    expect(wonIds()).toEqual(['a', 'b']);
  });
});

describe('a tick and an untick', () => {
  const spells = [boost('x', 20), boost('y', 20)];

  test.each([
    ['Recommended', [own('a', 'x')]],
    ['its twin', [own('a', 'x', 'y')]],
  ])('on %s leave the plan as it was', async (_, variants) => {
    await open(planOf({ quests: [quest('a', 100)], spells, variants }));
    const before = plan();
    edit(markCast(variant(), 1));
    expect(plan().quests[0].chosen).toBeDefined();
    edit(markCast(variant(), 0));
    expect(plan()).toEqual(before);
  });

  test('leave a variant chosen that he has edited meanwhile', async () => {
    await open(planOf({ quests: [quest('a', 100)], spells: [...spells, boost('z', 1)], variants: [] }));
    edit(markCast(variant(), 1));
    edit(addCast(variant(), 'z'));
    edit(markCast(variant(), 0));
    expect([plan().quests[0].chosen, variant().spells.length]).toEqual([plan().variants[0].id, 3]);
  });
});

describe('kept scrolls', () => {
  const kept = (count, ...quests) =>
    open(planOf({ quests, spells: [boost('x', 50, { count, keep: 1 })], variants: [] }));

  test('are in no recommendation, and the quest says that they would win it', async () => {
    await kept(1, quest('a', 100));
    expect([variant().spells, mapRows()[0].cast]).toEqual([
      [],
      expect.stringContaining('Your kept x would win it.'),
    ]);
    expect(cheapestWin(cheapestRequest(plan(), plan().quests[0], 60)).reached).toBe(false);
    edit(addCast(variant(), 'x'));
    expect(grades()).toEqual(['sure-win']);
  });

  test('leave the others free, and their offer takes nothing from another quest', async () => {
    await kept(2, quest('a', 100, { reward: 2 }), quest('b', 100));
    expect(wonIds()).toEqual(['a']);
    (await offersOn(plan().quests[1])).find(({ kind }) => kind === 'kept').run();
    await settle();
    expect([wonIds(), plan().spells[0].keep]).toEqual([['a', 'b'], undefined]);
  });
});

test('a new spell among spells with costs is used only once it has its own', async () => {
  await open(planOf({ spells: [boost('dear', 50, { cost: 200 })], variants: [] }));
  sheet('spells').type(1, 'name', 'Cutthroats');
  await settle();
  expect([variant().spells, unpricedText(plan())]).toEqual([['dear'], expect.stringContaining('Cutthroats')]);
  sheet('spells').type(1, 'cost', '1');
  await settle();
  expect([variant().spells, unpricedText(plan())]).toEqual([[plan().spells[1].id], null]);
});

test('a row of the Map names the blank that holds it up', async () => {
  await open(planOf({ abilities: [boost('Luck', null)], variants: [] }));
  expect(mapRows()[0].cast).toBe('Fill in: Luck: attack.');
});

describe('a monster that is corrected in one quest', () => {
  const troll = (id) => ({ id, name: id, groups: [group('g', 5, 10, 10, { name: 'Troll' })] });
  const attack = () => ownMonster(plan(), 'Troll').attack;

  test.each([
    ['the other is deleted', [], () => removeRows('quests', ['b'])],
    ['it is itself deleted', [], () => removeRows('quests', ['a'])],
    [
      'it was stored before',
      [{ id: 't', name: 'Troll', attack: 10, defence: 10 }],
      () => removeRows('quests', ['a', 'b']),
    ],
  ])('stays corrected when %s', async (_, bestiary, next) => {
    await open({ ...planOf({ quests: [troll('a'), troll('b')], variants: [] }), bestiary });
    sheet('groups').type(0, 'attack', '30');
    await settle();
    expect([notice(), attack(), mapRows()[1].verdict]).toEqual([
      'The Bestiary now has this for Troll too.',
      30,
      expect.stringContaining('newer figures for Troll'),
    ]);
    edit(next());
    expect(attack()).toBe(30);
  });
});

describe('loot', () => {
  const stocked = planOf({
    spells: [boost('Rez', 5), boost('Kletba', 5), boost('Oheň, led', 5)],
    items: [boost('Meč', 5, { owned: false })],
  });
  const read = (text) =>
    readLoot(stocked, text).map(
      ({ name, count, spell, item }) => `${count} ${spell?.id ?? item?.id ?? `new ${name}`}`,
    );

  test.each([
    ['2x Rez, 1x Kletba', ['2 Rez', '1 Kletba']],
    ['rez 2; KLETBA', ['2 Rez', '1 Kletba']],
    ['2× Rez a 3× Kletba', ['2 Rez', '3 Kletba']],
    ['2x Rez, Mlha, mec', ['2 Rez', '1 new Mlha', '1 Meč']],
    ['2x Oheň, led', ['2 Oheň, led']],
    ['  ', []],
  ])('%j', (text, expected) => expect(read(text)).toEqual(expected));

  test('adds to the stock, and lists a known spell with its figures', () => {
    const { spells, items, diary } = applyEdit(
      { ...stocked, diary: [{ id: 'fight', name: 'Crypt', spells: [], cost: 0 }] },
      inSteps(readLoot(stocked, '2x Rez, Meč, 2x Amnestie, Amnestie').map((loot) => addLoot(loot, 'fight'))),
    ).plan;
    expect([spells.map(({ count }) => count), spells[3].effects[0].attack, isOwned(items[0])]).toEqual([
      [3, 1, 1, 3],
      25,
      true,
    ]);
    expect(diary[0].loot).toEqual([
      { name: 'Rez', count: 2 },
      { name: 'Amnestie', count: 3 },
    ]);
  });

  test('a count alone is refused', () => expect(() => read('2x')).toThrow(InputError));
});
