import fc from 'fast-check';
import { DEFAULT_SAFETY, safeOddsOf, safetyOf } from '../../src/core/safety.ts';
import { worthsRequest } from '../../src/planner/questions.ts';
import { resultOf as evaluate } from '../../src/planner/result.ts';
import { describe, expect, test } from 'vitest';
import { causesOf } from '../../src/advice/causes.ts';
import { castChanges, gearChanges } from '../../src/advice/changes.ts';
import { contributionsOf, differencesOf } from '../../src/advice/contributions.ts';
import { placesOf } from '../../src/advice/places.ts';
import { worthsOf } from '../../src/advice/worth.ts';
import { samplePlan } from '../../src/catalog/sample.ts';
import { fightOf } from '../../src/core/fight.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { addCast, setCast, setWorn } from '../../src/state/edits/loadout.ts';
import { seeded, smallPlans } from './arbitraries.ts';
import { group, loadCase, owner, planOf, resultOf } from './helpers.ts';

const boost = (attack) => ({ type: 'hero-percent', attack });
const productOf = (things) => [...things].reduce((product, { factor }) => product * factor, 1);

function compared(plan, changes) {
  const variant = { ...plan.variants[0], ...changes };
  return { ...variant, answer: evaluate(plan, variant) };
}

const ratioIn = (plan) => (loadout) => compared(plan, loadout).answer.ratio;

/** A plan, with two loadouts of it. */
const pairs = smallPlans({ spells: 5 }).chain((plan) => {
  const { spells, items } = plan.variants[0];
  const loadout = fc.record({ spells: fc.shuffledSubarray(spells), items: fc.subarray(items) });
  const reordered = fc.record({ spells: fc.shuffledSubarray(spells, { minLength: spells.length }) });
  return fc.tuple(fc.constant(plan), ...[0, 1].map(() => fc.oneof(loadout, reordered)));
});

describe('on seeded plans', () => {
  test('the bare ratio times all contributions is the ratio', () =>
    fc.assert(
      fc.property(smallPlans({ spells: 6 }), (plan) => {
        const answer = resultOf(plan);
        const sum = (stat) => plan.quests[0].groups.reduce((all, each) => all + each.count * each[stat], 0);
        const bare = (plan.hero.attack * plan.hero.defence) / (sum('attack') * sum('defence'));
        fc.pre(answer.ratio > 0 && bare > 0 && Number.isFinite(bare));
        expect((bare * productOf(contributionsOf(answer).values())) / answer.ratio).toBeCloseTo(1, 9);
      }),
      seeded(1000),
    ));

  test("the waterfall's bars lead from one ratio to the other", () =>
    fc.assert(
      fc.property(pairs, ([plan, ...loadouts]) => {
        const [from, to] = loadouts.map((loadout) => compared(plan, loadout).answer);
        fc.pre(from.ratio > 0 && to.ratio > 0 && plan.hero.attack * plan.hero.defence > 0);
        expect((from.ratio * productOf(differencesOf(from, to))) / to.ratio).toBeCloseTo(1, 9);
      }),
      seeded(1000),
    ));

  test('two variants with different results always have a cause', () =>
    fc.assert(
      fc.property(pairs, ([plan, ...loadouts]) => {
        const [from, to] = loadouts.map((loadout) => compared(plan, loadout));
        const ratios = [from, to].map(({ answer }) => answer.ratio?.toPrecision(9));
        fc.pre(ratios[0] !== ratios[1] || from.answer.winningRolls !== to.answer.winningRolls);
        expect(causesOf(from, to, ratioIn(plan))).not.toEqual([]);
      }),
      seeded(1500),
    ));

  test('a promise equals what its click gives', () =>
    fc.assert(
      fc.property(pairs, ([whole, loadout]) => {
        const variant = { ...whole.variants[0], ...loadout };
        const plan = { ...whole, variants: [variant] };
        const { lists } = worthsOf(worthsRequest(plan, variant));
        const after = (edit) => {
          const edited = applyEdit(plan, edit).plan;
          return safeOddsOf(fightOf(edited, edited.variants[0]), { ...safetyOf(plan), reserve: 0 });
        };
        for (const [id, { isOn, switched, again }] of lists.spells) {
          expect(after(setCast(variant, id, !isOn))).toEqual(switched);
          if (again) expect(after(addCast(variant, id))).toEqual(again);
        }
        for (const [id, { isOn, switched }] of lists.items)
          expect(after(setWorn(variant, id, !isOn))).toEqual(switched);
      }),
      seeded(200),
    ));
});

test('a spell cast twice has two contributions, and its tick is priced as both', () => {
  const plan = planOf({
    spells: [owner('s', boost(50), { count: 2, maxPerFight: 2 })],
    variants: [{ id: 'v', name: '', quest: 'q', spells: ['s', 's'] }],
  });
  expect([...contributionsOf(resultOf(plan)).values()].map(({ factor }) => factor)).toEqual([1.5, 1.5]);
  expect(worthsOf(worthsRequest(plan, plan.variants[0])).lists.spells.get('s').gain).toBe(1.25);
});

describe('the cause', () => {
  const causes = (plan, baseline, variant) =>
    causesOf(compared(plan, baseline), compared(plan, variant), ratioIn(plan));

  test('Dragon Slayer before Fire Wall weakens by 35%, not 44%', () => {
    const [cause, ...others] = causes(
      loadCase('guide-fire-wall'),
      {},
      { spells: ['strong', 'escort', 'slayer', 'wall'] },
    );
    expect(cause).toMatchObject({ type: 'weakening', spell: 'slayer', other: 'wall', isBefore: true });
    expect([cause.is, cause.was].map(({ attack }) => Math.round(100 * (1 - attack)))).toEqual([35, 44]);
    expect(others).toEqual([]);
  });

  test('+50 after +100% makes 250, not 300', () => {
    const spells = [
      owner('points', { type: 'hero-points', attack: 50 }),
      owner('double', boost(100), { stage: 'neutral' }),
    ];
    expect(causes(planOf({ spells }), {}, { spells: ['double', 'points'] })).toEqual([
      {
        type: 'points',
        spell: 'points',
        other: 'double',
        isBefore: false,
        isMultiplied: false,
        factor: expect.closeTo(250 / 300, 9),
      },
    ]);
  });

  test('kills are rounded down: of 10 monsters, 10% and then 40% leave 6, as do 40% and 10%; of 11 they leave 6 and 7', () => {
    const spells = [10, 40].map((percent) => owner(`k${percent}`, { type: 'kill-on-cast', percent }));
    const swapped = (count) =>
      causes(planOf({ groups: [group('g', count, 9, 9)], spells }), {}, { spells: ['k40', 'k10'] });
    expect(swapped(10)).toEqual([]);
    expect(swapped(11)).toMatchObject([{ type: 'rounding', was: 6, is: 7 }]);
  });

  test('other spells and other gear', () => {
    const plan = planOf({
      spells: [owner('a', boost(20)), owner('b', boost(80))],
      items: [owner('ring', boost(25))],
    });
    expect(causes(plan, { spells: ['a'] }, { spells: ['b'], items: [] })).toEqual([
      { type: 'spells', added: ['b'], dropped: ['a'], factor: expect.closeTo(1.5, 9) },
      { type: 'items', added: [], dropped: ['ring'], factor: expect.closeTo(0.8, 9) },
    ]);
  });

  test('a dropped Fire Wall has its whole effect, since Dragon Slayer then weakens less', () => {
    const plan = samplePlan('en');
    const without = { spells: ['strong', 'escort', 'slayer'] };
    const [{ factor }] = causes(plan, {}, without);
    expect(factor).toBeCloseTo(ratioIn(plan)(without) / resultOf(plan).ratio, 9);
    expect(factor).toBeCloseTo(0.46, 2);
  });

  test('the one-fifth rule, where the ratios are equal', () => {
    const spells = [owner('sword', boost(100)), owner('shield', { type: 'hero-percent', defence: 100 })];
    const plan = planOf({ groups: [group('g', 1, 1, 600)], spells });
    expect(causes(plan, { spells: ['sword'] }, { spells: ['shield'] }).at(-1)).toEqual({
      type: 'attack-rule',
      was: 0,
      is: 14641,
      rolls: 14641,
    });
  });
});

describe('marks', () => {
  const marksOf = (baseline, spells) => castChanges(baseline.split(''), spells.split(''));
  test.each([
    ['abcd', 'abcd', 'same same same same', ''],
    ['abcd', 'acbd', 'same earlier later same', ''],
    ['abcd', 'dabc', 'earlier same same same', ''],
    ['abcd', 'axcd', 'same added same same', 'b'],
    ['abcdefg', 'gabfcde', 'earlier same same earlier same same same', ''],
    ['aab', 'ab', 'same same', 'a'],
  ])('%s to %s', (baseline, spells, marks, dropped) =>
    expect(marksOf(baseline, spells)).toEqual({ marks: marks.split(' '), dropped: dropped.split('') }),
  );

  test("an item that takes another's slot is one change", () => {
    const [sword, lance, ring] = [['sword', 'hand'], ['lance', 'Hand'], ['ring']].map(([id, slot]) =>
      owner(id, boost(1), { slot }),
    );
    expect(gearChanges([sword, lance, ring], ['sword', 'ring'], ['lance'])).toEqual([
      { on: lance, off: sword },
      { off: ring },
    ]);
  });
});

test('Fire Wall before Dragon Slayer multiplies the ratio by 1.35, and turning them round is the costliest slip', () => {
  const plan = loadCase('guide-fire-wall');
  const { places, slip } = placesOf({
    fight: fightOf(plan, plan.variants[0]),
    fixed: 0,
    safety: DEFAULT_SAFETY,
  });
  expect(places.map(({ first, second }) => [first, second])).toEqual([
    ['wall', 'slayer'],
    ['strong', 'escort'],
  ]);
  expect(places[0].factor.toFixed(2)).toBe('1.35');
  expect(slip.spells).toEqual(['strong', 'escort', 'slayer', 'wall']);
});
