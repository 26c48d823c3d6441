// Green is earned: the reserve, the worst reading, the other guesses and the game's log.
import { describe, expect, test } from 'vitest';
import { mapRows, offersOn, open, settle } from './recommending.ts';
import { badLogIn } from '../../src/advice/game-log.ts';
import { riskyGuesses } from '../../src/advice/guesses.ts';
import { KNOWN_OWNERS } from '../../src/catalog/entries.ts';
import { fightOf } from '../../src/core/fight.ts';
import { DEFAULT_SAFETY, givenSafety, reserveIn, safetyOf } from '../../src/core/safety.ts';
import { evaluate } from '../../src/index.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { weighChanges } from '../../src/planner/changes.ts';
import { eveningTotals } from '../../src/planner/evening-totals.ts';
import { foughtIn } from '../../src/planner/recommendation.ts';
import { relaxationsOf } from '../../src/planner/relaxing.ts';
import { setSafety } from '../../src/state/edits/plan.ts';
import { current } from '../../src/ui/app-state.ts';
import { editOrThrow } from '../../src/ui/editing.ts';
import { group, loadCase, owner, planOf, problemFrom } from './helpers.ts';
import { plan, variant } from './sheets.ts';

const edit = (change) => editOrThrow(current().planId, change);
const boost = (id, attack, more) => owner(id, { type: 'hero-percent', attack, defence: 0 }, more);
const totals = () => eveningTotals(current().evening);
const firstFight = (each) => fightOf(each, each.variants[0]);

test('a plan without the keys gets the safe defaults, and a default is not stored', async () => {
  await open(planOf({}));
  expect(safetyOf(plan())).toEqual({ chance: 100, allReadings: true, reserve: 2 });
  edit(setSafety({ allReadings: false, reserve: 0 }));
  expect(givenSafety(plan())).toEqual({ allReadings: false, reserve: 0 });
  edit(setSafety({ allReadings: true, reserve: 2 }));
  expect(givenSafety(plan())).toEqual({});
});

test.each([-1, 50.1, 'much'])('a reserve of %j is refused', (reserve) => {
  expect(problemFrom(() => readPlanData({ ...planOf({}), reserve })).place).toContain('reserve');
});

describe('with wolves that are most of the strength and few of the heads', () => {
  const hunt = owner(
    'hunt',
    { type: 'hero-percent', attack: 30, defence: 0, against: { kinds: ['animal'] } },
    { cost: 25 },
  );
  const doubtful = planOf({
    groups: [group('g', 9, 10, 10, { kinds: ['animal'] }), group('h', 10, 1, 1)],
    spells: [hunt, boost('edge', 23, { cost: 30 }), boost('ample', 30, { cost: 50 })],
    variants: [{ id: 'v', name: 'v', quest: 'q', spells: ['hunt'] }],
  });

  test('the standing is that of the worst reading, and the verdict and the margin are the plan’s own', () => {
    expect(evaluate(doubtful, 'v')).toMatchObject({
      standing: 'uncertain',
      verdict: 'sure-win',
      ratio: 1.27,
    });
    expect(evaluate({ ...doubtful, allReadings: false }, 'v').standing).toBe('sure-win');
  });

  test('each lesser safety gives the reward and the cost that it stated', async () => {
    await open(doubtful);
    expect([variant().spells, totals().cost]).toEqual([['ample'], 50]);
    const { question, recommendation } = current().evening;
    const changes = relaxationsOf(question.safety).map((safety) => ({ safety }));
    const outlooks = await weighChanges({ question, known: foughtIn(recommendation), changes, seconds: 60 });
    const offers = outlooks.map((outlook, place) => ({ ...outlook, ...changes[place] }));
    expect(offers.map(({ safety, cost }) => [safety.allReadings, safety.reserve, cost])).toEqual([
      [true, 0, 30],
      [false, 2, 50],
      [false, 0, 25],
    ]);
    for (const { safety, reward, cost } of offers) {
      edit(setSafety(safety));
      await settle();
      expect(totals()).toMatchObject({ reward, cost });
    }
  });
});

test('a quest that is sure only without the reserve says so, and can be chosen from there', async () => {
  await open(planOf({ spells: [boost('edge', 23)], variants: [] }));
  expect(mapRows()[0].cast).toBe('Sure only without the reserve of 2%.');
  const [action] = await offersOn(plan().quests[0]);
  expect(action.label).toBe('Fight it anyway');
  action.run();
  await settle();
  expect([variant().spells, mapRows()[0].verdict]).toEqual([
    ['edge'],
    'Sure win | Sure only without the reserve of 2%.',
  ]);
  expect(eveningTotals(current().evening).reward).toBe(0);
});

test('the reserve of a fight is the last tenth of a percent at which it is still safe', () => {
  // 1.3 × (1 − r)² > 441/361 holds up to r = 3.06%.
  expect(reserveIn(firstFight(planOf({ hero: [130, 100] })), DEFAULT_SAFETY)).toBe(3);
});

describe('a guess that could lose the fight alone', () => {
  const named = (each) => riskyGuesses(firstFight(each), DEFAULT_SAFETY).map(({ about }) => about);
  const club = (name) => ({
    ...KNOWN_OWNERS.abilities.find(({ names }) => names.en === 'Club').fields,
    id: 'c',
    name,
    level: 3,
  });
  const medium = [group('g', 100, 1, 1, { size: 'medium' })];

  test.each([
    ['the least attack', { hero: [112, 600], groups: [group('g', 100, 1, 5)] }, ['least-attack']],
    ['anointing', { spells: [boost('x', 20, { anointing: 50 })] }, ['anointing']],
    ['anointing that the win can do without', { spells: [boost('x', 30, { anointing: 50 })] }, []],
    ['the defence of a size ability', { groups: medium, abilities: [club('Kyj')] }, ['defence']],
    ['the same under a name of his own', { groups: medium, abilities: [club('Palice')] }, ['defence']],
    ['a size ability that does not act', { hero: [130, 100], abilities: [club('Kyj')] }, []],
  ])('%s', (_, parts, expected) => expect(named(planOf(parts))).toEqual(expected));
});

describe('a log', () => {
  const none = { attack: 0, defence: 0 };
  const lineOf = (hero, quest, more) => ({
    plan: planOf({ hero: [1000, 1000], groups: [group('g', 500, 1, 1)] }),
    totals: { hero: { attack: hero[0], defence: hero[1] }, quest: { attack: quest[0], defence: quest[1] } },
    luck: { hero: none, quest: none },
    ...more,
  });
  const heard = (diary, reserve = 2) => badLogIn({ diary, rules: {}, reserve });
  const weak = lineOf([900, 900], [500, 500]);

  test.each([
    ['a weaker hero', weak, 10],
    ['a stronger quest', lineOf([1000, 1000], [500, 625]), 20],
    ['both', lineOf([900, 1000], [625, 500]), 28],
    ['a gap within the reserve', lineOf([985, 1000], [500, 500]), undefined],
    ['a stronger hero', lineOf([1200, 1000], [400, 500]), undefined],
    ['no luck, and a gap that luck explains', lineOf([950, 950], [525, 525], { luck: undefined }), undefined],
    ['no luck, and a greater gap', lineOf([855, 950], [525, 525], { luck: undefined }), 10],
    ['a gap that he has looked into', { ...weak, checked: true }, undefined],
  ])('with %s', (_, line, reserve) => expect(heard([line])?.reserve).toBe(reserve));

  test('is heard until the reserve covers it, or a later log agrees', () => {
    expect(heard([weak, { name: 'no log' }]).figures.map(({ side, stat }) => `${side} ${stat}`)).toEqual([
      'hero attack',
      'hero defence',
    ]);
    expect([heard([weak], 10), heard([weak, lineOf([1000, 1000], [500, 500])])]).toEqual([null, null]);
  });

  test('of the player’s plan shows a tenth less attack', () => {
    expect(badLogIn({ ...loadCase('player'), reserve: 2 })).toMatchObject({
      reserve: 10,
      figures: [{ side: 'hero', stat: 'attack' }],
    });
  });
});

test('with no scrolls entered, the planner asks for them and claims nothing of them', async () => {
  await open(planOf({ variants: [] }));
  expect([mapRows()[0].cast, mapRows()[0].offer]).toEqual([
    'Without spells it is not safe, and you have entered no scrolls yet.',
    'Enter my scrolls',
  ]);
});
