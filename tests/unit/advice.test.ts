// Each figure here is worked out by hand in its title or comment.
import { describe, expect, test } from 'vitest';
import { readingsOfFight } from '../../src/advice/readings.ts';
import { fightOf } from '../../src/core/fight.ts';
import { DEFAULT_RULES } from '../../src/core/rules.ts';
import { figuresForRoll, fitOf } from '../../src/advice/game-log.ts';
import { matchupsOf } from '../../src/advice/matchups.ts';
import { shortfallOf } from '../../src/advice/shortfall.ts';
import { worthsOf } from '../../src/advice/worth.ts';
import { DEFAULT_SAFETY, SURE_AS_READ } from '../../src/core/safety.ts';
import { worthsRequest } from '../../src/planner/questions.ts';
import { stockOf } from '../../src/planner/stock.ts';
import { cheapest, heroOf } from './asking.ts';
import { group, loadCase, owner, planOf } from './helpers.ts';

const boost = (attack, more = {}) => ({ type: 'hero-percent', attack, ...more });
const firstFight = (plan) => fightOf(plan, plan.variants[0]);
const sides = (heroAttack, heroDefence, attack, defence) => ({
  hero: { attack: heroAttack, defence: heroDefence },
  quest: { attack, defence },
});
const dragons = { against: { kinds: ['dragon'] } };

describe('the map', () => {
  // 100×100 on both sides. A sure win needs a ratio above 1.2216: the ring's 1.1 with +15% makes 1.265.
  const plan = planOf({
    spells: [owner('cheap', boost(15), { cost: 2 }), owner('dear', boost(30), { cost: 5 })],
    items: [owner('ring', boost(10))],
    quests: [
      { id: 'q', name: '', groups: [group('g', 100, 1, 1)] },
      { id: 'other', name: '', groups: [], chosen: 'w' },
    ],
    variants: [{ id: 'w', name: '', quest: 'other', spells: ['cheap'] }],
    rules: { luck: 'each-side' },
  });

  test('with no spells the ring wins 100 of 121 rolls: it loses where the quest rolls 5 or more higher', () => {
    expect(cheapest(plan, { heldBack: plan.spells.map(({ id }) => id) })).toMatchObject({
      items: ['ring'],
      spells: [],
      odds: { winningRolls: 100 },
    });
  });

  test('a scroll reserved elsewhere makes the sure win cost 5 for 2', () => {
    expect([cheapest({ ...plan, variants: [] }).cost, cheapest(plan).cost]).toEqual([2, 5]);
    expect(stockOf(plan).shortagesFor({ quest: 'q', spells: ['cheap'] })).toMatchObject([
      { spell: { id: 'cheap', count: 1 }, missing: 1, holders: [{ quest: 'other', cast: 0, reserved: 1 }] },
    ]);
  });
});

describe('worth', () => {
  const worths = (plan, variant = {}) =>
    worthsOf(worthsRequest(plan, { ...plan.variants[0], ...variant })).lists;

  test('+25% adds a quarter; +50% in the slot of +20% adds a quarter', () => {
    const items = [owner('old', boost(20), { slot: 'hand' }), owner('new', boost(50), { slot: 'hand' })];
    const variants = [{ id: 'v', name: '', quest: 'q', spells: ['s'], items: ['old'] }];
    const lists = worths(
      planOf({
        spells: [owner('s', boost(25))],
        items,
        variants,
      }),
    );
    expect([lists.spells.get('s'), lists.items.get('new')].map(({ gain }) => gain.toFixed(9))).toEqual([
      '0.250000000',
      '0.250000000',
    ]);
  });

  test('a spell that is added takes its best place: Fire Wall before Dragon Slayer', () => {
    expect(
      worths(loadCase('guide-fire-wall'), { spells: ['strong', 'escort', 'slayer'] }).spells.get('wall')
        .switched.verdict,
    ).toBe('sure-win');
  });

  test('an effect that does nothing says why', () => {
    const spells = [
      owner('sickle', boost(20, { against: { kinds: ['astral'] } })),
      owner('stones', { type: 'kill-before-fight', percent: 5 }),
      owner('wall', { type: 'kill-on-cast', percent: 100, ...dragons }),
      owner('slayer', { type: 'quest-percent', attack: -50, ...dragons }),
    ];
    const lists = worths(
      planOf({ groups: [group('g', 10, 9, 9), group('d', 50, 1, 1, { kinds: ['dragon'] })], spells }),
    );
    expect(spells.map(({ id }) => lists.spells.get(id).idle)).toEqual([
      { why: 'no-target', target: { kinds: ['astral'] } },
      { why: 'rounds-to-none', percent: 5, count: 10 },
      null,
      { why: 'targets-gone', target: { kinds: ['dragon'] } },
    ]);
  });
});

describe('missing or to spare', () => {
  const asRead = (fight) => shortfallOf(fight, SURE_AS_READ);

  test('with a reserve of 2%, 100×100 against the same needs 122.16 / 0.98² = 127.2', () => {
    expect(shortfallOf(firstFight(planOf({})), DEFAULT_SAFETY)).toEqual({
      attack: 128,
      defence: 128,
      percent: 12.79,
    });
  });

  test('100×100 against the same: 100 × 441/361 = 122.16, and 21/19 is +10.526%', () => {
    expect(asRead(firstFight(planOf({})))).toEqual({ attack: 123, defence: 123, percent: 10.53 });
  });

  test('a tie is not enough: against 19×19, 21×21 ties at the worst luck', () => {
    expect(asRead(firstFight(planOf({ hero: [42, 21], groups: [group('g', 19, 1, 1)] })))).toEqual({
      attack: 22,
      defence: 11,
      percent: -29.28,
    });
  });

  test('the one-fifth rule wants 600 × 1.05 / 5 / 0.95 = 132.6 attack, and no defence helps', () => {
    expect(asRead(firstFight(planOf({ groups: [group('g', 1, 1, 600)] })))).toEqual({
      attack: 133,
      defence: null,
      percent: 32.64,
    });
  });
});

test('all eight size abilities at level 3: 1.18, 1.15, 1.12 and 1.09, each times 1.06', () => {
  const bySize = matchupsOf({
    question: heroOf(loadCase('guide-sizes')),
    kinds: [],
    worn: [],
    findsBestGear: false,
  }).filter(({ against }) => against.size);
  expect(bySize.map(({ gain }) => (gain.defence * 100).toFixed(1))).toEqual([
    '25.1',
    '25.1',
    '21.9',
    '21.9',
    '18.7',
    '15.5',
  ]);
});

test('a bonus against large dragons counts against those alone, and the best gear goes by the opponent', () => {
  const items = [
    owner('sword', boost(10), { slot: 'hand' }),
    owner('lance', boost(40, { against: { kinds: ['dragon'], sizes: ['large'] } }), { slot: 'hand' }),
  ];
  const plan = planOf({ items, variants: [] });
  const against = (wanted, findsBestGear) => {
    const { hero, items: worn } = matchupsOf({
      question: heroOf(plan),
      kinds: [],
      worn: ['lance'],
      findsBestGear,
    }).find((each) => each.against.kind === wanted.kind && each.against.size === wanted.size);
    return [hero.attack, ...worn];
  };
  const opponents = [{ kind: 'dragon' }, { size: 'large' }, { kind: 'dragon', size: 'large' }];
  expect(opponents.map((each) => against(each, false))).toEqual([
    [100, 'lance'],
    [100, 'lance'],
    [140, 'lance'],
  ]);
  expect(opponents.map((each) => against(each, true))).toEqual([
    [110, 'sword'],
    [110, 'sword'],
    [140, 'lance'],
  ]);
});

describe('readings', () => {
  test('+100% against half the strength but a tenth of the heads: 1.5 is sure, 1.1 is not', () => {
    const groups = [group('d', 10, 5, 5, { kinds: ['dragon'] }), group('g', 90, 5 / 9, 5 / 9)];
    const readings = readingsOfFight(
      firstFight(
        planOf({ groups, abilities: [owner('lore', boost(100, dragons))], rules: { luck: 'each-side' } }),
      ),
    );
    const [worst] = readings;
    expect(readings).toHaveLength(8);
    expect(readings.find(({ changed }) => String(changed) === 'share').odds).toMatchObject({
      winningRolls: 100,
      rolls: 121,
    });
    const chanceOf = ({ odds }) => odds.winningRolls / odds.rolls;
    expect(chanceOf(worst)).toBe(Math.min(...readings.map(chanceOf)));
    expect(worst.changed).toEqual(['share']);
  });

  test('Fire Wall first holds under all', () =>
    expect(readingsOfFight(firstFight(loadCase('guide-fire-wall')))[0]).toMatchObject({
      changed: [],
      odds: { verdict: 'sure-win' },
    }));
});

describe("the game's log", () => {
  const plan = loadCase('guide-fire-wall');
  const keep = (totals, luck) => ({ fights: [{ id: 'f', name: '', plan, totals, luck }] });

  test('713.9 + 2%, 630 - 1%, 582.4 + 5% and 620.48 - 5%', () => {
    expect(figuresForRoll(firstFight(plan), sides(2, -1, 5, -5))).toEqual(
      sides(728.178, 623.7, 611.52, 589.456),
    );
  });

  test('totals of 554 and 622 speak for a weakening per stat: (28.4/554 + 1.52/622) / 4 off otherwise', () => {
    const { fights } = keep(sides(728, 624, 554, 622), sides(2, -1, 0, 0));
    expect(fitOf({ fights, rules: DEFAULT_RULES })).toMatchObject({
      best: { ...DEFAULT_RULES, targetedWeakening: 'per-stat' },
      bestMisfit: 0,
      currentMisfit: expect.closeTo(0.013427, 6),
    });
  });

  test('equal rolls on each side speak for one roll a side', () => {
    expect(
      fitOf({ fights: keep(sides(728, 643, 582, 620), sides(2, 2, 0, 0)).fights, rules: DEFAULT_RULES }).best,
    ).toEqual({ ...DEFAULT_RULES, luck: 'each-side' });
  });
});
