import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { fightOf } from '../../src/core/fight.ts';
import { compareScores } from '../../src/core/judgement.ts';
import { safetyOf, SURE_AS_READ } from '../../src/core/safety.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { bestGear } from '../../src/advice/best-gear.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { gearRequest } from '../../src/planner/questions.ts';
import { bestOrder } from '../../src/search/best-order.ts';
import { pointPlans, seeded, smallPlans } from './arbitraries.ts';
import { cheapest } from './asking.ts';
import { outfits, sequences, stockOf, tryOut, trySafely } from './enumeration.ts';
import { fixture, group, loadCase, owner, planOf, resultOf } from './helpers.ts';

const seconds = 30;
const late = (name) => readPlanFile(fixture(`late/${name}.json`));
const order = (plan, variant = plan.variants[0], more) =>
  bestOrder({ fight: fightOf(plan, variant), fixed: 0, safety: SURE_AS_READ, seconds, ...more });
const chances = fc.constantFrom(100, 100, 50, 0.01, 87.5);
const safeties = fc.record({
  allReadings: fc.constantFrom(true, true, false),
  reserve: fc.constantFrom(0, 2, 2, 0.5, 10, 50),
});
// At their least, these make small plans take the paths that otherwise only large ones do.
const LEAST = {
  boundSteps: 1,
  boundStepsInAll: 1,
  enumeratedKills: 0,
  rememberedCharacters: 0,
  orderedSets: 0,
  costUnits: 3,
};
const anyThresholds = fc.subarray(Object.entries(LEAST)).map(Object.fromEntries);
const few = (plan) => stockOf(plan).length <= 5;

function expectCheapest(plan, answer, tried, chance, judge = tryOut) {
  const enough = tried.filter((each) => each.winningRolls * 100 >= chance * each.rolls);
  const [best] =
    enough.length > 0
      ? enough.sort((a, b) => a.cost.cmp(b.cost) || compareScores(b, a))
      : tried.toSorted((a, b) => compareScores(b, a) || a.cost.cmp(b.cost));
  const found = judge(plan, answer.spells, answer.items);
  expect({
    proved: answer.proved,
    reached: answer.reached,
    cost: found.cost.toString(),
    lead: compareScores(found, best),
  }).toEqual({ proved: true, reached: enough.length > 0, cost: best.cost.toString(), lead: 0 });
  expect(
    tried.some(
      (each) => String(each.spells) === String(answer.spells) && String(each.items) === String(answer.items),
    ),
  ).toBe(true);
}

const everything = (plan, judge = tryOut) =>
  [...sequences(stockOf(plan), false)].flatMap((spells) =>
    outfits(plan.items).map((items) => judge(plan, spells, items)),
  );

describe('against enumeration', () => {
  test('the best order, with spells cast already and free places', () => {
    fc.assert(
      fc.property(
        fc.oneof(smallPlans({ spells: 5 }), pointPlans()),
        fc.constantFrom(0, 0, 1, 2),
        fc.boolean(),
        anyThresholds,
        (plan, fixed, isTwice, thresholds) => {
          const [own] = plan.variants;
          const spells = isTwice && own.spells.length < 5 ? [...own.spells, own.spells[1]] : own.spells;
          const answer = order(plan, { ...own, spells }, { fixed, thresholds });
          const cast = spells.slice(0, fixed);
          const tried = [...sequences(spells.slice(fixed), true)].map((rest) =>
            tryOut(plan, [...cast, ...rest], own.items),
          );
          const [best] = tried.toSorted((a, b) => compareScores(b, a));
          const found = tried.find((each) => String(each.spells) === String(answer.spells));
          expect([answer.proved, compareScores(found, best)]).toEqual([true, 0]);
          if (compareScores(tried[0], best) === 0) expect(answer.spells).toEqual(spells);
          const isFree = (id, from) =>
            from >= fixed &&
            spells.every(
              (_, to) =>
                to < fixed ||
                compareScores(
                  tryOut(plan, answer.spells.toSpliced(from, 1).toSpliced(to, 0, id), own.items),
                  best,
                ) === 0,
            );
          expect(answer.isFree).toEqual(answer.spells.map(isFree));
        },
      ),
      seeded(500),
    );
  });

  test('the best order and the best gear win the most rolls under the safety', () => {
    const chanceOf = ({ winningRolls, rolls }) => winningRolls / rolls;
    const property = fc.property(
      fc.oneof(smallPlans({ spells: 4 }), pointPlans({ spells: 4, items: 3 })),
      safeties,
      (whole, asked) => {
        const [plan, safety] = [{ ...whole, ...asked }, safetyOf(asked)];
        const [own] = plan.variants;
        const most = (loadouts) =>
          Math.max(...loadouts.map(([spells, items]) => chanceOf(trySafely(plan, spells, items, safety))));
        const [{ spells }, { items }] = [
          order(plan, own, { safety }),
          bestGear(gearRequest(plan, own, seconds)),
        ];
        expect(most([[spells, own.items]])).toBe(
          most([...sequences(own.spells, true)].map((each) => [each, own.items])),
        );
        expect(most([[own.spells, items]])).toBe(most(outfits(plan.items).map((each) => [own.spells, each])));
      },
    );
    fc.assert(property, seeded(200));
  });

  test.each([
    ['every kind of effect', smallPlans(), 400],
    ['points among percentages', pointPlans(), 150],
  ])('the cheapest win and its ladder, with %s', (_, plans, runs) => {
    fc.assert(
      fc.property(plans.filter(few), chances, anyThresholds, (plan, chance, thresholds) => {
        const tried = everything(plan);
        const answer = cheapest(plan, { safety: { chance }, thresholds, wantsLadder: true });
        expectCheapest(plan, answer, tried, chance);
        expectCheapest(plan, cheapest(plan, { safety: { chance }, thresholds }), tried, chance);
        const any = cheapest(plan, { safety: { chance }, thresholds, takesAnyCheapest: true });
        expect([any.reached, any.leastCost, answer.isLadderProved]).toEqual([
          answer.reached,
          answer.leastCost,
          true,
        ]);
        const rungs = [];
        for (const each of tried.toSorted((a, b) => a.cost.cmp(b.cost) || compareScores(b, a))) {
          if (each.winningRolls > (rungs.at(-1)?.[1] ?? 0))
            rungs.push([each.cost.toNumber(), each.winningRolls, each.ratio?.toNumber() ?? null]);
        }
        expect(answer.ladder.map(({ cost, odds }) => [cost, odds.winningRolls, odds.ratio])).toEqual(rungs);
      }),
      seeded(runs),
    );
  });

  test('a search that is cut short at any moment has a true bound, and nothing worse than it was given', () => {
    fc.assert(
      fc.property(
        fc.oneof(smallPlans(), pointPlans()).filter(few),
        chances,
        anyThresholds,
        fc.nat(60),
        fc.nat(),
        (plan, chance, thresholds, ticks, pick) => {
          const tried = everything(plan);
          const isEnough = ({ winningRolls, rolls }) => winningRolls * 100 >= chance * rolls;
          const given = tried[pick % tried.length];
          // Each look at the clock takes one second.
          let now = 0;
          const clock = vi.spyOn(performance, 'now').mockImplementation(() => 1000 * now++);
          const answer = cheapest(plan, {
            safety: { chance },
            thresholds,
            seconds: ticks,
            known: [given],
            wantsLadder: pick % 2 === 0,
          });
          clock.mockRestore();
          const found = tryOut(plan, answer.spells, answer.items);
          const least = Math.min(...tried.filter(isEnough).map(({ cost }) => cost.toNumber()));
          expect(answer.leastCost).toBeLessThanOrEqual(least);
          if (isEnough(given)) expect([answer.reached, found.cost.lte(given.cost)]).toEqual([true, true]);
          else expect(answer.reached || compareScores(found, given) >= 0).toBe(true);
        },
      ),
      seeded(300),
    );
  });

  test('topping up, insisting and holding back', () => {
    fc.assert(
      fc.property(smallPlans({ items: 2 }).filter(few), chances, fc.nat(2), (plan, chance, castCount) => {
        const stock = stockOf(plan);
        const cast = stock.toReversed().slice(0, castCount);
        const [insisted, heldBack] = [...new Set(stock)].filter((id) => !cast.includes(id));
        const allowed = everything(plan).filter(
          ({ spells }) =>
            cast.every((id, index) => spells[index] === id) &&
            (!insisted || spells.includes(insisted)) &&
            !spells.includes(heldBack),
        );
        expectCheapest(
          plan,
          cheapest(plan, { safety: { chance }, cast, insisted: [insisted], heldBack: [heldBack] }),
          allowed,
          chance,
        );
      }),
      seeded(250),
    );
  });

  test('the cheapest win under every reading, and with a reserve', () => {
    fc.assert(
      fc.property(
        fc
          .oneof(smallPlans({ spells: 3, items: 2 }), pointPlans({ spells: 3, items: 3 }))
          .filter((plan) => stockOf(plan).length <= 4),
        chances,
        anyThresholds,
        safeties,
        (plan, chance, thresholds, safety) => {
          const worstOf = (...loadout) => trySafely(...loadout, safety);
          expectCheapest(
            plan,
            cheapest(plan, { safety: { ...safety, chance }, thresholds }),
            everything(plan, worstOf),
            chance,
            worstOf,
          );
        },
      ),
      seeded(150),
    );
  });
});

describe('known answers', () => {
  test('tangle: a sure win costs 25', () => {
    const { cost, odds, proved } = cheapest(loadCase('tangle'));
    expect([cost, odds.ratio.toFixed(6), proved]).toEqual([25, '1.252671', true]);
  });

  test('veteran: the best order of all 30, and a sure win for 64', () => {
    const plan = loadCase('veteran');
    expect(order(plan).odds.ratio.toFixed(6)).toBe('60.950471');
    const { cost, odds, proved } = cheapest(plan);
    expect([cost, odds.ratio.toFixed(6), proved]).toEqual([64, '1.228315', true]);
  });

  test.each([
    [1, 96],
    [2, 48],
    [3, 59],
    [7, 28],
    [12, 52],
    [15, 75],
    [18, 97],
    [19, 41],
  ])('late-game stock %i: a sure win for %i', (number, least) =>
    expect(cheapest(late(`late-${number}`))).toMatchObject({
      reached: true,
      proved: true,
      cost: least,
      leastCost: least,
    }),
  );

  test.each([1e-9, 5])('the best gear, searched for %d s, is no worse than what is worn', (limit) => {
    const plan = late('wear-best');
    const { odds } = bestGear(gearRequest({ ...plan, ...SURE_AS_READ }, plan.variants[0], limit));
    expect([odds.winningRolls, odds.ratio >= resultOf(plan).ratio]).toEqual([odds.rolls, true]);
  });

  test('a cost of 1e-308 beside one of 2 overflows nothing', () =>
    expect(cheapest(late('tiny-cost'))).toMatchObject({ reached: true, proved: true, spells: ['boost'] }));

  test.each(['hero-points', 'hero-percent'])('a thousand abilities of eight effects, of %s', (type) => {
    const effects = Array.from({ length: 8 }, () => ({ type, attack: 0.001, defence: 0.001 }));
    const abilities = Array.from({ length: 1000 }, (_, index) => ({ id: `a${index}`, name: '', effects }));
    // Twins, whose tie has to be settled in decimals.
    const twins = ['x', 'y'].map((id) => owner(id, { type: 'hero-percent', attack: 10 }));
    const points = owner('z', { type: 'hero-points', attack: 0.1 }, { cost: 9 });
    expect(cheapest(planOf({ abilities, spells: [...twins, points] }))).toMatchObject({
      proved: true,
      reached: true,
      cost: 1,
    });
  });

  test('out of memory, a late-game stock still has a plan, a bound and a chart', () => {
    const answer = cheapest(late('late-7'), {
      wantsLadder: true,
      thresholds: { orderedSets: 0, liveLabels: 300 },
    });
    expect(answer).toMatchObject({ reached: true });
    expect(answer.leastCost).toBeGreaterThan(14);
    expect(answer.leastCost).toBeLessThanOrEqual(28);
    expect(answer.ladder.length).toBeGreaterThan(1);
  });

  test('the example of docs/search.md', () => {
    const attack = (type, figure) => ({ type, attack: figure });
    const plan = planOf({
      groups: [group('g', 120, 1, 1)],
      spells: [
        owner('skin', { type: 'hero-percent', defence: 10 }),
        owner('fury', attack('hero-percent', 20), { cost: 2 }),
        owner('hail', { type: 'kill-before-fight', percent: 10 }, { cost: 3 }),
        owner('might', attack('hero-points', 30), { cost: 4 }),
      ],
      items: [
        owner('sword', attack('hero-points', 12), { slot: 'hand' }),
        owner('axe', attack('hero-percent', 8), { slot: 'hand' }),
      ],
      variants: [],
    });
    const { spells, items, cost, odds } = cheapest(plan);
    expect([spells.toSorted(), items, cost, odds.ratio.toFixed(3)]).toEqual([
      ['fury', 'hail', 'skin'],
      ['sword'],
      6,
      '1.267',
    ]);
    expect(cheapest(plan, { heldBack: ['hail'] }).cost).toBe(7);
  });

  test('the dragon fight: Fire Wall goes first, and the rest stays as it was', () => {
    const plan = loadCase('guide-fire-wall');
    expect(order(plan, plan.variants[1])).toMatchObject({
      spells: ['wall', 'strong', 'escort', 'slayer'],
      isBetter: true,
    });
  });

  test('when nothing is enough: 100×100 against 100×100 needs 11%, since 1.1² < 441/361 < 1.11²', () => {
    expect(cheapest(planOf({}))).toMatchObject({ reached: false, cost: 0, missingPercent: 11 });
    expect(cheapest(planOf({ hero: [0, 5] })).missingPercent).toBeNull();
  });

  test('spells and items with blanks are left out and listed', () => {
    const blank = { type: 'hero-percent', attack: null };
    const answer = cheapest(planOf({ spells: [owner('eye', blank)], items: [owner('sickle', blank)] }));
    expect(answer).toMatchObject({ spells: [], items: [], skipped: { spells: ['eye'], items: ['sickle'] } });
  });

  test('a gain too small for doubles still breaks a tie', () => {
    const plan = planOf({
      spells: [owner('dust', { type: 'hero-percent', attack: 1e-18 })],
      rules: { luckPercent: 0 },
    });
    expect(cheapest(plan)).toMatchObject({ reached: true, spells: ['dust'] });
  });

  test('figures too large for doubles are still ordered', () => {
    const huge = Array.from({ length: 60 }, (_, index) =>
      owner(`h${index}`, { type: 'hero-percent', attack: 1e9, defence: 1e9 }, { stage: 'neutral' }),
    );
    const answer = order(planOf({ spells: [...huge, owner('points', { type: 'hero-points', attack: 5 })] }));
    expect([answer.spells[0], answer.proved]).toEqual(['points', true]);
  });

  test('an answer never holds more spells than a variant may', () => {
    const many = { count: 1e9, maxPerFight: 1e9 };
    const spells = [
      owner('weak', { type: 'hero-percent', attack: 1 }, { ...many, cost: 0 }),
      owner('strong', { type: 'hero-percent', attack: 2 }, many),
    ];
    const plan = planOf({ groups: [group('g', 100, 3, 1)], spells });
    const answer = cheapest(plan);
    // 1.01^(100 - n) × 1.02^n must pass 3 × 441/361, which takes n = 31.
    expect([answer.cost, answer.spells.length, answer.proved]).toEqual([31, 100, true]);
    expect(() =>
      readPlanData({ ...plan, variants: [{ ...plan.variants[0], spells: answer.spells }] }),
    ).not.toThrow();
  });

  test('out of time, the answer is whole and says that it is not proved', () => {
    const plan = loadCase('veteran');
    expect(order(plan, plan.variants[0], { seconds: 1e-9 })).toMatchObject({
      proved: false,
      spells: plan.variants[0].spells,
    });
    expect(cheapest(plan, { seconds: 1e-9 })).toMatchObject({ proved: false, reached: false });
  });
});
