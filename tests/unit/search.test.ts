import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compareRatios, compareScores } from '../../src/core/judgement.ts';
import { everyReading, withDefaults } from '../../src/core/rules.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { bestOrder } from '../../src/search/best-order.ts';
import { cheapestWin } from '../../src/search/cheapest.ts';
import { seeded, smallPlans } from './arbitraries.ts';
import { outfits, sequences, stockOf, tryOut } from './enumeration.ts';
import { group, loadCase, owner, planOf } from './helpers.ts';

const seconds = 30;
const order = (plan, variant = plan.variants[0]) => bestOrder({ plan, variant, seconds });
const cheapest = (plan, more = {}) =>
  cheapestWin({ plan, quest: plan.quests[0].id, chance: 100, seconds, ...more });
const chances = fc.constantFrom(100, 100, 50, 0.01, 87.5);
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
        smallPlans({ spells: 5 }),
        fc.constantFrom(0, 0, 1, 2),
        fc.boolean(),
        (plan, alreadyCast, isTwice) => {
          const [own] = plan.variants;
          const spells = isTwice && own.spells.length < 5 ? [...own.spells, own.spells[1]] : own.spells;
          const answer = order(plan, { ...own, spells, alreadyCast });
          const cast = spells.slice(0, alreadyCast);
          const tried = [...sequences(spells.slice(alreadyCast), true)].map((rest) =>
            tryOut(plan, [...cast, ...rest], own.items),
          );
          const [best] = tried.toSorted((a, b) => compareScores(b, a));
          const found = tried.find((each) => String(each.spells) === String(answer.spells));
          expect([answer.proved, compareScores(found, best)]).toEqual([true, 0]);
          if (compareScores(tried[0], best) === 0) expect(answer.spells).toEqual(spells);
          const isFree = (id, from) =>
            from >= alreadyCast &&
            spells.every(
              (_, to) =>
                to < alreadyCast ||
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

  test('the cheapest win and its ladder', () => {
    fc.assert(
      fc.property(smallPlans().filter(few), chances, (plan, chance) => {
        const tried = everything(plan);
        const answer = cheapest(plan, { chance, wantsLadder: true });
        expectCheapest(plan, cheapest(plan, { chance }), tried, chance);
        const rungs = [];
        for (const each of tried.toSorted((a, b) => a.cost.cmp(b.cost) || compareScores(b, a))) {
          if (each.winningRolls > (rungs.at(-1)?.[1] ?? 0))
            rungs.push([each.cost.toNumber(), each.winningRolls, each.ratio?.toNumber() ?? null]);
        }
        expect(answer.ladder.map(({ cost, odds }) => [cost, odds.winningRolls, odds.ratio])).toEqual(rungs);
      }),
      seeded(400),
    );
  });

  test('topping up, insisting and holding back', () => {
    fc.assert(
      fc.property(smallPlans({ items: 2 }).filter(few), chances, fc.nat(2), (plan, chance, castCount) => {
        const stock = stockOf(plan);
        const alreadyCast = stock.toReversed().slice(0, castCount);
        const [insisted, heldBack] = [...new Set(stock)].filter((id) => !alreadyCast.includes(id));
        const allowed = everything(plan).filter(
          ({ spells }) =>
            alreadyCast.every((id, index) => spells[index] === id) &&
            (!insisted || spells.includes(insisted)) &&
            !spells.includes(heldBack),
        );
        expectCheapest(
          plan,
          cheapest(plan, { chance, alreadyCast, insisted: [insisted], heldBack: [heldBack] }),
          allowed,
          chance,
        );
      }),
      seeded(250),
    );
  });

  test('the cheapest win under every reading', () => {
    const worstOf = (plan, spells, items) => {
      const all = everyReading(withDefaults(plan.rules)).map((rules) =>
        tryOut({ ...plan, rules }, spells, items),
      );
      const rolls = Math.max(...all.map((each) => each.rolls));
      const winningRolls = Math.min(...all.map((each) => each.winningRolls * (rolls / each.rolls)));
      return { ...all[0], rolls, winningRolls, ratio: all.map(({ ratio }) => ratio).sort(compareRatios)[0] };
    };
    fc.assert(
      fc.property(
        smallPlans({ spells: 3, items: 2 }).filter((plan) => stockOf(plan).length <= 4),
        chances,
        (plan, chance) => {
          expectCheapest(
            plan,
            cheapest(plan, { chance, underEveryReading: true }),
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

  test('the dragon fight: only Fire Wall and Dragon Slayer change places', () => {
    const plan = loadCase('guide-fire-wall');
    expect(order(plan, plan.variants[1])).toMatchObject({
      spells: ['strong', 'escort', 'wall', 'slayer'],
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
    expect(bestOrder({ plan, variant: plan.variants[0], seconds: 1e-9 })).toMatchObject({
      proved: false,
      spells: plan.variants[0].spells,
    });
    expect(cheapest(plan, { seconds: 1e-9 })).toMatchObject({ proved: false, reached: false });
  });
});
