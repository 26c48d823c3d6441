import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { samplePlan } from '../../src/catalog/sample.ts';
import { judgeOf } from '../../src/core/judgement.ts';
import { createEvaluator } from '../../src/core/memo.ts';
import { exact } from '../../src/core/numbers.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { writePlan } from '../../src/io/plan-text.ts';
import { seeded, smallPlans } from './arbitraries.ts';
import { group, loadCase, owner, planOf, rawCase, resultOf } from './helpers.ts';

function expectToMatch(actual, expected, path) {
  if (typeof expected === 'number' && !Number.isInteger(expected))
    expect(Math.abs(actual / expected - 1), path).toBeLessThan(1e-9);
  else if (expected === null || typeof expected !== 'object') expect(actual, path).toBe(expected);
  else {
    if (Array.isArray(expected)) expect(actual, path).toHaveLength(expected.length);
    for (const key of Object.keys(expected)) expectToMatch(actual[key], expected[key], `${path}.${key}`);
  }
}

const cases = readdirSync(new URL('../fixtures/cases', import.meta.url))
  .filter((file) => file.endsWith('.expected.json'))
  .map((file) => file.split('.')[0]);

test.each(cases)('case %s gives its expected results', (name) => {
  const plan = loadCase(name);
  expectToMatch(
    plan.variants.map(({ id }) => resultOf(plan, id)),
    rawCase(`${name}.expected`).variants,
    name,
  );
});

describe("the guide's own figures", () => {
  const attacks = (name, ...ids) => ids.map((id) => Math.round(resultOf(loadCase(name), id).hero.attack));
  const slayerFactor = (id) =>
    resultOf(loadCase('guide-fire-wall'), id).steps.quest.find(({ source }) => source.id === 'slayer').factor;

  test('Strongman before Escort gives 429, after it 426', () =>
    expect(attacks('guide-points-low-level', 'points-first', 'points-last')).toEqual([429, 426]));
  test('at a high level they give 1353 and 1350', () =>
    expect(attacks('guide-points-high-level', 'points-first', 'points-last')).toEqual([1353, 1350]));
  test('with the three prison spells, 724 and 698', () =>
    expect(attacks('guide-points-low-level', 'prison-after', 'prison-before')).toEqual([724, 698]));
  test('151 monsters lose 7 to Stone Shower, and 10 lose none', () => {
    expect(
      resultOf(loadCase('guide-kills-and-flight'), 'stones')
        .groups.slice(0, 2)
        .map(({ killed }) => killed),
    ).toEqual([7, 0]);
  });
  test('Dragon Slayer before Fire Wall is -35%', () =>
    expect(slayerFactor('slayer-first')).toEqual({ attack: 0.65, defence: 0.65 }));
  test('Dragon Slayer after Fire Wall is -44%', () =>
    expect(slayerFactor('wall-first')).toEqual({ attack: 0.56, defence: 0.56 }));
});

describe('scenarios', () => {
  test.each(['cs', 'en'])('the %s sample is the dragon fight', (language) => {
    const plan = { ...samplePlan(language), hero: loadCase('guide-fire-wall').hero };
    expectToMatch(
      plan.variants.map(({ id }) => resultOf(plan, id)),
      rawCase('guide-fire-wall.expected').variants,
      'sample',
    );
  });

  test('a step records its source, its figures and whom it removed', () => {
    expect(resultOf(loadCase('guide-fire-wall')).steps.quest[0]).toEqual({
      phase: 'casting',
      type: 'kill-on-cast',
      source: { list: 'spells', id: 'wall', effect: 0 },
      before: { attack: 1132, defence: 1639 },
      after: { attack: 1040, defence: 1108 },
      percent: 100,
      removed: [
        { id: 'bronze', count: 92 },
        { id: 'eyes', count: 71 },
      ],
    });
  });

  test('a blank is named by its place', () => {
    expect(resultOf(loadCase('blanks-marks-copies'), 'blank-monster').missing).toEqual([
      'quests[2].groups[0].attack',
    ]);
  });

  test('a loss to the one-fifth rule is told apart', () => {
    expect(resultOf(loadCase('edges'), 'too-tough').rollsLostToAttackRule).toBe(14641);
    expect(resultOf(loadCase('edges'), 'tie').rollsLostToAttackRule).toBe(0);
  });

  test('passive points are summed before a stat stops at 0', () => {
    const items = [
      owner('a', { type: 'hero-points', attack: -150 }),
      owner('b', { type: 'hero-points', attack: 80 }),
    ];
    expect(resultOf(planOf({ items })).hero.attack).toBe(30);
  });

  test('a hero of no strength wins only when no monster is left', () => {
    expect(resultOf(planOf({ hero: [0, 0], groups: [] })).verdict).toBe('sure-win');
    expect(resultOf(planOf({ hero: [0, 0], groups: [group('g', 1, 0, 0)] })).verdict).toBe('sure-loss');
  });

  test('an edit recomputes only the results that depend on it', () => {
    const evaluate = createEvaluator();
    const plan = loadCase('blanks-marks-copies');
    const before = plan.variants.map((variant) => evaluate(plan, variant));
    const recomputedBy = (edit) => {
      const edited = produce(plan, (draft) => void edit(draft));
      return edited.variants
        .filter((variant, index) => evaluate(edited, variant) !== before[index])
        .map(({ id }) => id);
    };
    expect(recomputedBy((draft) => (draft.quests[1].groups[0].count = 5))).toEqual(['unmarked']);
    expect(recomputedBy((draft) => draft.variants[0].spells.push('escort'))).toEqual(['marked']);
    expect(recomputedBy((draft) => (draft.spells[1].effects[0].attack = 11))).toEqual(['twice']);
  });
});

describe('laws', () => {
  const holds = (...args) => fc.assert(fc.property(...args), seeded(200));

  test('export then import changes nothing', () => {
    holds(smallPlans(), fc.string({ unit: 'grapheme' }), (plan, note) => {
      expect(readPlanFile(writePlan({ ...plan, note: `.${note}` }))).toEqual({ ...plan, note: `.${note}` });
    });
  });

  test('two neighbouring untargeted percentages commute', () => {
    const figure = fc.integer({ min: -100, max: 200 });
    const percentage = fc.record({
      type: fc.constantFrom('hero-percent', 'quest-percent'),
      attack: figure,
      defence: figure,
    });
    holds(smallPlans(), percentage, percentage, fc.nat(4), (plan, first, second, place) => {
      const spells = [
        ...plan.spells,
        { ...plan.spells[0], id: 'x', effects: [first] },
        { ...plan.spells[1], id: 'y', effects: [second] },
      ];
      const [a, b] = [
        ['x', 'y'],
        ['y', 'x'],
      ].map((pair) => {
        const { hero, quest, winningRolls } = resultOf({
          ...plan,
          spells,
          variants: [{ ...plan.variants[0], spells: plan.variants[0].spells.toSpliced(place, 0, ...pair) }],
        });
        return { hero, quest, winningRolls };
      });
      expect(a).toEqual(b);
    });
  });

  test('killed + fled + left = count', () => {
    holds(smallPlans(), (plan) => {
      expect(resultOf(plan).groups.map(({ killed, fled, left }) => killed + fled + left)).toEqual(
        plan.quests[0].groups.map(({ count }) => count),
      );
    });
  });

  test('a higher base attack never wins fewer rolls', () => {
    holds(smallPlans(), fc.nat(50), (plan, more) => {
      const stronger = { ...plan, hero: { ...plan.hero, attack: plan.hero.attack + more } };
      expect(resultOf(stronger).winningRolls).toBeGreaterThanOrEqual(resultOf(plan).winningRolls);
    });
  });

  test('counting by thresholds equals trying every roll', () => {
    const figure = fc.integer({ min: 95, max: 105 });
    const rules = fc.record({
      luck: fc.constantFrom('each-stat', 'each-side'),
      luckPercent: fc.nat(5),
      minAttackPercent: fc.constantFrom(20, 100),
    });
    holds(figure, figure, figure, figure, rules, (U, O, u, o, { luck, luckPercent, minAttackPercent }) => {
      const rolls = Array.from({ length: 2 * luckPercent + 1 }, (_, index) => 100 - luckPercent + index);
      const pairs =
        luck === 'each-side'
          ? rolls.map((roll) => [roll, roll])
          : rolls.flatMap((a) => rolls.map((b) => [a, b]));
      const wins = pairs.flatMap(([a, b]) =>
        pairs.filter(([c, d]) => U * a * O * b > u * c * o * d && U * a * 100 >= o * d * minAttackPercent),
      );
      const stats = (attack, defence) => ({ attack: exact.of(attack), defence: exact.of(defence) });
      const own = { luck, luckPercent, minAttackPercent };
      expect(judgeOf(stats(U, O), stats(u, o), false, own)(own).winningRolls).toBe(wins.length);
    });
  });
});
