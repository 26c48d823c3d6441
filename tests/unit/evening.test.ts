import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { compareScores } from '../../src/core/judgement.ts';
import { Exact, exact, plain } from '../../src/core/numbers.ts';
import { findRow, rewardOf, rowById, timesIn } from '../../src/core/plan.ts';
import { DEFAULT_SAFETY } from '../../src/core/safety.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { isWon } from '../../src/planner/evening-totals.ts';
import { leftOutReason } from '../../src/planner/evening.ts';
import { eveningOf } from '../../src/planner/planner.ts';
import { Deadline } from '../../src/search/deadline.ts';
import { EveningSearch } from '../../src/search/evening.ts';
import { Incumbent } from '../../src/search/evening/incumbent.ts';
import { searchLocally } from '../../src/search/evening/local/local-search.ts';
import { LocalContext } from '../../src/search/evening/local/local-context.ts';
import { eveningModelOf, judgeColumn } from '../../src/search/evening/model.ts';
import { Pool } from '../../src/search/evening/pool.ts';
import { largeMap } from '../large-map.ts';
import { seeded } from './arbitraries.ts';
import { bestEveningOf, eveningAsked, withCasts, withSafety } from './asking.ts';
import { outfits } from './enumeration.ts';
import {
  allEvenings,
  costOfIds,
  hasMonsters,
  heldIn,
  holds,
  isWithinStock,
  judged,
  mixedMaps,
  QUEST_IDS,
  reaches,
  rewards,
  winsOf,
} from './evening-enumeration.ts';
import { fixture, group, owner, planOf } from './helpers.ts';

afterEach(() => vi.restoreAllMocks());

const pick = (...values) => fc.constantFrom(...values);
const boost = (id, percent, more) => owner(id, { type: 'hero-percent', attack: percent, defence: 0 }, more);
const wolves = (id, count, more) => ({ id, name: id, groups: [group('g', count, 1, 1)], ...more });
const mapOf = (quests, spells, more) => planOf({ quests, spells, variants: [], ...more });

/** Plain percentages and more quests than they can win, where fractions of plans beat whole ones. */
const crowdedMaps = fc
  .tuple(
    fc.array(fc.record({ reward: rewards, count: fc.integer({ min: 95, max: 135 }) }), {
      minLength: 4,
      maxLength: 6,
    }),
    fc.array(
      fc.record({
        percent: fc.integer({ min: 15, max: 60 }),
        cost: pick(0, 1, 2, 3, 5, 7, 7, 0.1, 1 / 3, 1e9, 1e-7),
        count: pick(1, 1, 2, 3),
      }),
      { minLength: 4, maxLength: 4 },
    ),
    pick(1, 2),
  )
  .map(([quests, spells, maxPerFight]) =>
    mapOf(
      quests.map(({ reward, count }, index) => wolves(QUEST_IDS[index], count, { reward })),
      spells.map(({ percent, ...rest }, index) =>
        boost(`s${index}`, percent, { ...rest, maxPerFight: index ? 1 : maxPerFight }),
      ),
    ),
  );

const requests = (maps, withHeld) =>
  fc.tuple(maps, pick(100, 100, 80, 30), fc.gen()).map(([plan, chance, draw]) => {
    if (!withHeld) return { plan, chance, seconds: Infinity };
    const some = (rows, maxLength) =>
      draw(
        fc.shuffledSubarray,
        rows.map(({ id }) => id),
        { maxLength: Math.min(maxLength, rows.length) },
      );
    const casts = Object.fromEntries(some(plan.quests, 2).map((id) => [id, some(plan.spells, 2)]));
    return { plan: withCasts(plan, casts), chance, seconds: Infinity };
  });

/** The clock moves only when it is read, so the time runs out and reports come at the same places in every run. */
function useSteppingClock(stepMs) {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += stepMs));
}

const optionsOf = ({ plan: _plan, seconds, ...safety }) => ({ safety, seconds });

function usedBy(request, { quests }) {
  return request.plan.quests.flatMap(({ id }) => findRow(quests, id)?.spells ?? heldIn(request, id));
}

/** An answer's costs leave out the scrolls that are cast already. */
const beyondCasts = (request, cost) =>
  plain(cost.minus(costOfIds(request.plan, usedBy(request, { quests: [] }))));

/** Gives its reward in decimals. */
function expectValid(request, answer) {
  const { plan } = request;
  const ids = answer.quests.map(({ id }) => id);
  expect(ids).toEqual(plan.quests.map(({ id }) => id).filter((id) => ids.includes(id)));
  let reward = exact.zero;
  for (const quest of answer.quests) {
    const held = heldIn(request, quest.id);
    expect(quest.spells.slice(0, held.length)).toEqual(held);
    expect(holds(request, quest.id, quest)).toBe(true);
    for (const { id, maxPerFight } of plan.spells)
      expect(timesIn(quest.spells, id)).toBeLessThanOrEqual(Math.max(maxPerFight, timesIn(held, id)));
    reward = reward.plus(rewardOf(rowById(plan.quests, quest.id)));
  }
  const used = usedBy(request, answer);
  expect(isWithinStock(request, used)).toBe(true);
  expect(answer).toMatchObject({ reward: plain(reward), cost: beyondCasts(request, costOfIds(plan, used)) });
  return reward;
}

/** Rewards are compared in decimals, since a double can hide a small one beside a large one. */
function expectNoWorse(later, earlier) {
  expect(later.reward.cmp(earlier.reward) || earlier.cost - later.cost).toBeGreaterThanOrEqual(0);
}

/** The planner's word on each quest that its evening does not fight. */
async function expectTrueReasons(request, wins) {
  const plan = withSafety(request.plan, optionsOf(request).safety);
  const [evening] = await eveningOf(plan, { seconds: Infinity });
  const used = plan.quests.flatMap(({ id }) => evening.stock.heldBy(id));
  for (const quest of plan.quests.filter((each) => !isWon(evening, each))) {
    const { why } = leftOutReason(evening, quest);
    const fitsIn = ({ spells }) => isWithinStock(request, [...used, ...spells.slice(quest.cast?.length)]);
    expect([why === 'no-monsters', why === 'not-found']).toEqual([!hasMonsters(quest), false]);
    if (['unowned', 'per-fight', 'too-weak', 'no-reserve'].includes(why))
      expect(wins.get(quest.id)).toEqual([]);
    if (why === 'short-of-scrolls') expect(new Set(wins.get(quest.id).map(fitsIn))).toEqual(new Set([false]));
  }
}

function expectBestLoadouts(request, answer, wins) {
  for (const quest of answer.quests) {
    const others = usedBy(request, { ...answer, quests: answer.quests.filter((other) => other !== quest) });
    const own = judged(request.plan, quest.id, quest);
    const isBetter = (win) => (own.cost.cmp(win.cost) || compareScores(win, own)) > 0;
    const allowed = wins.get(quest.id).filter(({ spells }) => isWithinStock(request, [...others, ...spells]));
    expect(allowed.filter(isBetter)).toEqual([]);
  }
}

/** Plans the evening, and checks every report and the answer against enumeration. */
async function checkedAnswer(request) {
  const wins = new Map(request.plan.quests.map(({ id }) => [id, winsOf(request, id)]));
  const evenings = allEvenings(request, wins);
  const mostReward = plain(Exact.max(...evenings.map(({ reward }) => reward)));
  const reports = [];
  const answer = await bestEveningOf(request.plan, optionsOf(request), (soFar) => reports.push(soFar));
  let earlier;
  for (const report of [...reports, answer]) {
    const reward = expectValid(request, report);
    const leastCost = beyondCasts(
      request,
      Exact.min(...evenings.filter((each) => each.reward.gte(reward)).map(({ cost }) => cost)),
    );
    expect(report.mostReward).toBeGreaterThanOrEqual(mostReward);
    expect(report.leastCost).toBeLessThanOrEqual(leastCost);
    if (report.proved)
      expect(report).toMatchObject({ reward: mostReward, mostReward, cost: leastCost, leastCost });
    const totals = { reward, cost: report.cost };
    if (earlier) expectNoWorse(totals, earlier);
    earlier = totals;
  }
  return { answer, wins };
}

describe.each([
  ['mixed maps', requests(mixedMaps(), false)],
  ['mixed maps with casts', requests(mixedMaps(), true)],
  ['crowded maps', requests(crowdedMaps, false)],
  ['crowded maps with casts', requests(crowdedMaps, true)],
])('against enumeration, %s', (_, arbitrary) => {
  test('are proved, with the best loadout for each quest', async () => {
    const property = fc.asyncProperty(arbitrary, async (request) => {
      useSteppingClock(20);
      const { answer, wins } = await checkedAnswer(request);
      expect(answer.proved).toBe(true);
      expectBestLoadouts(request, answer, wins);
      vi.restoreAllMocks();
      await expectTrueReasons(request, wins);
    });
    await fc.assert(property, seeded(40));
  });

  test('are valid and have true bounds wherever the time runs out', async () => {
    useSteppingClock(20);
    const property = fc.asyncProperty(
      arbitrary,
      fc.integer({ min: 1, max: 200 }),
      async (request, tenths) => {
        await checkedAnswer({ ...request, seconds: tenths / 10 });
      },
    );
    await fc.assert(property, seeded(20));
  });
});

describe('the totals equal enumeration', () => {
  async function expectBest(request, gear) {
    const wins = new Map(request.plan.quests.map(({ id }) => [id, winsOf(request, id, gear)]));
    const [best] = allEvenings(request, wins).sort((a, b) => b.reward.cmp(a.reward) || a.cost.cmp(b.cost));
    const answer = await bestEveningOf(request.plan, optionsOf(request));
    expect(answer).toMatchObject({
      proved: true,
      reward: plain(best.reward),
      cost: beyondCasts(request, best.cost),
    });
    for (const quest of answer.quests) {
      expect(quest.items.length).toBeLessThanOrEqual(14);
      expect(reaches(judged(request.plan, quest.id, quest), request.chance)).toBe(true);
      expect(holds(request, quest.id, quest)).toBe(true);
    }
  }

  test('under all readings', async () => {
    const either = fc.oneof(requests(mixedMaps(), false), requests(mixedMaps(), true));
    await fc.assert(
      fc.asyncProperty(either, (request) => expectBest({ ...request, allReadings: true })),
      seeded(60),
    );
  });

  test('with a reserve', async () => {
    const either = fc.oneof(requests(mixedMaps(), false), requests(mixedMaps(), true));
    const property = fc.asyncProperty(
      either,
      fc.boolean(),
      fc.constantFrom(2, 2, 0.5, 10, 50),
      (request, allReadings, reserve) => expectBest({ ...request, allReadings, reserve }),
    );
    await fc.assert(property, seeded(100));
  });

  test('with 15 to 17 items that have no slot', async () => {
    const figure = fc.integer({ min: 0, max: 9 });
    const help = fc.oneof(
      fc.record({ type: pick('hero-points'), attack: figure, defence: figure }),
      fc.record({
        type: pick('hero-percent'),
        attack: figure,
        defence: figure,
        against: pick(undefined, { kinds: ['animal'] }),
      }),
    );
    const figures = fc.record({
      effects: fc.array(help, { minLength: 15, maxLength: 17, size: 'max' }),
      counts: fc.array(fc.integer({ min: 150, max: 215 }), { minLength: 2, maxLength: 2 }),
      chance: pick(100, 60),
    });
    const property = fc.asyncProperty(figures, ({ effects, counts: [first, second], chance }) => {
      const items = effects.map((effect, index) => owner(`i${index}`, effect));
      const quests = [
        wolves('q', first),
        wolves('r', 1, { groups: [group('g', second, 1, 1, { kinds: ['animal'] })] }),
      ];
      const plan = mapOf(quests, [boost('s', 20, { cost: 2 }), boost('t', 35, { cost: 3 })], { items });
      // No item does harm, so the best gear is among the full outfits.
      const full = outfits(plan.items).filter(({ length }) => length === 14);
      return expectBest({ plan, chance, seconds: Infinity }, full);
    });
    await fc.assert(property, seeded(10));
  });
});

test('the local search’s evaluator agrees with the core on who wins', () => {
  const property = fc.property(
    requests(mixedMaps(), true),
    fc.boolean(),
    fc.constantFrom(0, 2, 20),
    fc.gen(),
    (request, allReadings, reserve, draw) => {
      const model = eveningModelOf(
        eveningAsked(request.plan, optionsOf({ ...request, allReadings, reserve })),
      );
      const local = new LocalContext(model);
      for (const quest of model.quests) {
        const { evaluator } = local.startOf(quest);
        const ids = (rows) => rows.map(({ id }) => id);
        const spells = [...quest.cast, ...draw(fc.shuffledSubarray, ids(request.plan.spells))];
        const evaluation = evaluator.evaluateLoadout({
          spells,
          items: draw(fc.subarray, ids(request.plan.items)),
        });
        const { odds } = judgeColumn(model, quest, evaluator.loadoutOf(evaluation));
        // Exact ties, and heroes or quests of no strength, are left to the exact search.
        const isClear = Math.abs(evaluation.margin) > 0.01 && odds.ratio > 1e-6;
        if (isClear) expect(evaluation.margin > 0).toBe(reaches(odds.withReserve, request.chance));
      }
    },
  );
  fc.assert(property, seeded(600));
});

describe('an evening', () => {
  const plan = (quests, spells, more) => bestEveningOf(mapOf(quests, spells, more));
  async function reasons(quests, spells, more) {
    const [evening] = await eveningOf(mapOf(quests, spells, more), { seconds: 60 });
    return evening.plan.quests.map(
      (quest) => leftOutReason(evening, quest)?.why ?? evening.planOf(quest).status,
    );
  }

  test('with no quests is proved', async () => {
    const empty = { ...mapOf([wolves('q', 1)], []), quests: [] };
    const answer = await bestEveningOf(empty);
    expect(answer).toMatchObject({
      reward: 0,
      cost: 0,
      mostReward: 0,
      leastCost: 0,
      proved: true,
      quests: [],
    });
  });

  test('says why each quest is left out', async () => {
    const quests = [
      wolves('first', 110),
      wolves('better', 110, { reward: 2 }),
      wolves('huge', 900),
      wolves('blank', null),
      wolves('empty', 1, { groups: [] }),
      wolves('unwanted', 1, { reward: 0 }),
    ];
    const spells = [boost('s', 60, { cost: 4, count: 1 })];
    expect(await plan(quests, spells)).toMatchObject({ reward: 2, cost: 4, proved: true });
    expect(await reasons(quests, spells)).toEqual([
      'short-of-scrolls',
      'recommended',
      'too-weak',
      'incomplete',
      'incomplete',
      'no-reward',
    ]);
  });

  test('does without spells and items that have blanks, and cannot do without the hero or an ability', async () => {
    const quests = [wolves('q', 110)];
    const spells = [boost('blank', null, { cost: 0 }), boost('s', 60)];
    const answer = await plan(quests, spells, { items: [boost('i', null)] });
    expect(answer).toMatchObject({ proved: true, quests: [{ spells: ['s'], items: [] }] });
    expect(await reasons(quests, spells, { hero: [null, 100] })).toEqual(['incomplete']);
    expect(await reasons(quests, spells, { abilities: [boost('a', null)] })).toEqual(['incomplete']);
  });

  test('of 200 quests gives the scrolls to the greatest rewards', async () => {
    const quests = Array.from({ length: 200 }, (_, index) => wolves(`q${index}`, 110, { reward: index + 1 }));
    const answer = await plan(quests, [boost('s', 60, { cost: 0.1, count: 3 })]);
    expect(answer).toMatchObject({ reward: 597, cost: 0.3, proved: true });
  });
});

const bestKnown = (name) => Object.entries(JSON.parse(fixture(`evening/${name}.json`).toString()));

/** With no time limit, only its count of steps ends the local search. */
function searchedLocally(
  name,
  { file = fixture(`evening/${name}.json`), deadline = new Deadline(Infinity), safety } = {},
) {
  const model = eveningModelOf(eveningAsked(readPlanFile(file), { safety }));
  const incumbent = new Incumbent(model.stock);
  const context = { model, incumbent, pool: new Pool(model), local: new LocalContext(model), tick() {} };
  searchLocally(context, [], deadline);
  return incumbent.best;
}

test.each([...bestKnown('best-known'), ...bestKnown('late-best-known')])(
  '%s gets its best known reward, at a cost within 1% @slow',
  (name, best) => {
    const { reward, cost } = searchedLocally(name);
    expect(plain(reward)).toBe(best.reward);
    expect(plain(cost)).toBeLessThanOrEqual(best.cost * 1.01);
  },
);

test.each(bestKnown('safe-best-known'))(
  '%s gets its best known reward under the default safety, at a cost within 1% @slow',
  (name, best) => {
    const { reward, cost } = searchedLocally(name, { safety: DEFAULT_SAFETY });
    expect(plain(reward)).toBe(best.reward);
    expect(plain(cost)).toBeLessThanOrEqual(best.cost * 1.01);
  },
);

test('a search that is run again carries on, and proves what a quick one left open', async () => {
  const plan = mapOf(
    ['a', 'b', 'c'].map((id) => wolves(id, 110)),
    [boost('x', 30, { count: 5, maxPerFight: 2 })],
  );
  const request = { ...eveningAsked(plan), seconds: 60 };
  const search = new EveningSearch(request);
  expect(await search.run({ ...request, isQuick: true })).toMatchObject({
    reward: 2,
    mostReward: 3,
    proved: false,
  });
  const rewardsSeen = new Set();
  const further = await search.run(request, ({ reward }) => rewardsSeen.add(reward));
  expect(further).toMatchObject({ reward: 2, mostReward: 2, proved: true });
  expect([...rewardsSeen].filter((reward) => reward < 2)).toEqual([]);
  // A proved search has nothing left to do, so it needs no time.
  expect(await search.run({ ...request, seconds: 0 })).toEqual(further);
});

test('on 200 quests, a few dozen runs come within 3% of the best known reward @slow', () => {
  // It counts the looks at the clock, which come once for each quest and every 3,200 steps.
  let looks = 0;
  const deadline = {
    get hasPassed() {
      return ++looks > 800;
    },
  };
  const { reward } = searchedLocally('large', { file: JSON.stringify(largeMap(200)), deadline });
  expect(plain(reward)).toBeGreaterThanOrEqual(318 * 0.97);
});

test('the local search gives the same evening each time', () => {
  const loadouts = () => searchedLocally('evening-1').columns.map(({ spells, items }) => [spells, items]);
  expect(loadouts()).toEqual(loadouts());
});

test('quests that do not compete for scrolls get their own best wins with no annealing', async () => {
  const annealing = vi.spyOn(LocalContext.prototype, 'startOf');
  const quick = (count) => {
    const spells = [boost('x', 50, { cost: 1, count }), boost('y', 50, { cost: 2 })];
    const request = { ...eveningAsked(mapOf([wolves('a', 100), wolves('b', 100)], spells)), isQuick: true };
    return new EveningSearch(request).run(request);
  };
  expect(await quick(2)).toMatchObject({ reward: 2, cost: 2, proved: true });
  expect(annealing).not.toHaveBeenCalled();
  expect(await quick(1)).toMatchObject({ reward: 2, cost: 3 });
  expect(annealing).toHaveBeenCalled();
});
