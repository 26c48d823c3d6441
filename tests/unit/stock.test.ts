import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPlanData } from '../../src/io/plan-data.ts';
import { problemOf } from '../../src/io/problem.ts';
import { cheapestWin } from '../../src/search/cheapest.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { loseFight, winFight } from '../../src/state/edits/fights.ts';
import { markCarriedOn, markCast, setCast } from '../../src/state/edits/loadout.ts';
import { inSteps } from '../../src/state/edits/steps.ts';
import {
  addVariant,
  adoptVariant,
  chooseVariant,
  clearChoice,
  removeVariant,
} from '../../src/state/edits/variants.ts';
import { orderRequest, questRequest } from '../../src/state/requests.ts';
import { gradeOf, standingOf } from '../../src/state/standing.ts';
import { castOn, stockOfSpell } from '../../src/state/stock.ts';
import { seeded } from './arbitraries.ts';
import { group, owner, planOf, problemFrom } from './helpers.ts';

const DAY = '2026-01-02';
const QUESTS = ['a', 'b', 'c'];
const boost = (attack) => ({ type: 'hero-percent', attack });
const edited = (plan, ...edits) => edits.reduce((each, edit) => applyEdit(each, edit).plan, plan);
const grades = (plan) => plan.variants.map((variant) => standingOf(plan, variant).grade);

/** Three even fights, each with a variant that wins it with the scroll `x`. Any one scroll would do. */
const mapOf = (counts = [1, 1, 1]) =>
  planOf({
    spells: ['x', 'y', 'z'].map((id, place) =>
      owner(id, boost(50), { count: counts[place], cost: place + 1 }),
    ),
    quests: QUESTS.map((id) => ({ id, name: id, groups: [group('g', 100, 1, 1)] })),
    variants: QUESTS.map((quest) => ({ id: `v${quest}`, name: '', quest, spells: ['x'] })),
  });

test('the grades', () =>
  expect(
    [1000, 999, 950, 949, 500, 499, 1, 0].map((winningRolls) => gradeOf({ winningRolls, rolls: 1000 })),
  ).toEqual([
    'sure-win',
    'almost-sure',
    'almost-sure',
    'uncertain',
    'uncertain',
    'likely-loss',
    'likely-loss',
    'sure-loss',
  ]));

describe('deleting a variant frees no scroll that is cast', () => {
  const [first] = mapOf().variants;
  const beside = (spells) =>
    edited(mapOf(), markCast(first, 1), addVariant({ name: '', quest: 'a', spells, items: [] }));

  test('a variant that begins the same takes over the ticks', () =>
    expect(castOn(edited(beside(['x', 'y']), removeVariant(first)), 'a')).toEqual(['x']));

  test.each([[['y', 'x']], [[]]])('beside only %j it is refused', (spells) =>
    expect(problemFrom(() => edited(beside(spells), removeVariant(first))).code).toBe('holds-casts'),
  );
});

describe('a scroll that is not free wins nothing', () => {
  const plan = mapOf();
  const [first, second] = plan.variants;

  test('reserved', () => {
    const reserved = edited(plan, chooseVariant(first));
    expect(grades(reserved)).toEqual(['sure-win', 'no-scrolls', 'no-scrolls']);
    expect(standingOf(reserved, second)).toMatchObject({
      answer: { verdict: 'sure-win' },
      shortages: [{ missing: 1, holders: [{ quest: 'a', reserved: 1 }] }],
    });
  });

  test('cast on another quest', () => {
    const cast = edited(plan, markCast(first, 1));
    expect(grades(cast)).toEqual(['sure-win', 'no-scrolls', 'no-scrolls']);
    expect(questRequest(cast, 'b').plan.spells.map(({ count }) => count)).toEqual([0, 1, 1]);
  });

  test('nor can it be cast a second time', () =>
    expect(problemFrom(() => edited(plan, markCast(first, 1), markCast(second, 1))).code).toBe('not-owned'));

  test('spent in a lost fight', () =>
    expect(grades(edited(plan, loseFight(first, DAY, new Map([['g', 10]]))))).toEqual([
      'no-scrolls',
      'no-scrolls',
      'no-scrolls',
    ]));

  test('one edit cannot reserve it twice', () =>
    expect(problemFrom(() => edited(plan, inSteps(plan.variants.map(chooseVariant)))).code).toBe('not-free'));
});

test('a scroll that is both reserved and cast is counted once', () => {
  const plan = mapOf([2, 1, 1]);
  const [first] = plan.variants;
  expect(stockOfSpell(edited(plan, chooseVariant(first), markCast(first, 1)), 'x')).toEqual({
    owned: 2,
    claims: [{ quest: 'a', cast: 1, reserved: 0 }],
    free: 1,
  });
});

test('a variant that lacks what is cast already comes too late', () => {
  const plan = mapOf();
  const other = { id: 'w', name: '', quest: 'a', spells: ['y'], items: [] };
  const cast = edited({ ...plan, variants: [plan.variants[0], other] }, markCast(plan.variants[0], 1));
  expect(grades(cast)).toEqual(['sure-win', 'too-late']);
});

test('casting that rules out the chosen variant moves the reservation', () => {
  const plan = mapOf();
  const [first] = plan.variants;
  const other = { ...first, id: 'w', spells: ['y', 'z'] };
  const cast = edited({ ...plan, variants: [first, other] }, chooseVariant(first), markCast(other, 1));
  expect(['x', 'y', 'z'].map((id) => stockOfSpell(cast, id).free)).toEqual([1, 0, 0]);
});

test('a variant that begins otherwise carries on from what is cast, and so does its best order', () => {
  const plan = mapOf();
  const [first, other] = [
    ['x', 'y', 'z'],
    ['z', 'x', 'y'],
  ].map((spells, place) => ({ ...plan.variants[0], id: `v${place}`, spells }));
  const cast = edited({ ...plan, variants: [first, other] }, markCast(first, 2));
  expect(grades(cast)).toEqual(['sure-win', 'sure-win']);
  expect(orderRequest(cast, other, 1).variant).toMatchObject({ spells: ['x', 'y', 'z'], alreadyCast: 2 });
  expect(castOn(edited(cast, markCarriedOn(other, 3)), 'a')).toEqual(['x', 'y', 'z']);
});

describe('the stock is never overspent on seeded evenings', () => {
  const cheapest = (plan, quest) => cheapestWin({ ...questRequest(plan, quest), chance: 100, seconds: 60 });
  const MOVES = {
    choose: (_, variant) => chooseVariant(variant),
    release: (_, { quest }) => clearChoice(quest),
    tick: (_, variant) => markCast(variant, variant.spells.length),
    add: (_, variant, spell) => setCast(variant, spell, true),
    drop: (_, variant, spell) => setCast(variant, spell, false),
    win: (_, variant) => winFight(variant, DAY),
    lose: (_, variant) => loseFight(variant, DAY, new Map([['g', 0]])),
    search(plan, { quest }) {
      const { spells, items, reached } = cheapest(plan, quest);
      return reached && adoptVariant({ name: '', quest, spells, items }, { isChosen: true, isShown: false });
    },
  };
  const evenings = fc.tuple(
    fc.array(fc.nat(2), { minLength: 3, maxLength: 3 }),
    fc.array(fc.tuple(fc.constantFrom(...Object.keys(MOVES)), fc.nat(20), fc.constantFrom('x', 'y', 'z')), {
      maxLength: 14,
      size: 'max',
    }),
  );

  function play([counts, moves], check) {
    let plan = mapOf(counts);
    for (const [move, pick, spell] of moves) {
      const variant = plan.variants[pick % plan.variants.length];
      const edit = variant && MOVES[move](plan, variant, spell);
      if (!edit) continue;
      try {
        plan = edited(plan, edit);
      } catch (error) {
        // A search's own answer is always free.
        expect(['choose not-free', 'tick not-owned', 'win not-owned', 'lose not-owned']).toContain(
          `${move} ${problemOf(error).code}`,
        );
      }
      expect(readPlanData(plan)).toEqual(plan);
      for (const { id, count } of plan.spells)
        expect(stockOfSpell(plan, id).claims.reduce((sum, { cast }) => sum + cast, 0)).toBeLessThanOrEqual(
          count,
        );
      check(plan);
    }
  }

  test('any variant shown as castable fits beside what the other quests have claimed', () =>
    fc.assert(
      fc.property(evenings, (evening) =>
        play(evening, (plan) => {
          const isCastOn = (quest, id) =>
            plan.variants.some(
              (each) => each.quest === quest.id && each.spells.slice(0, each.alreadyCast ?? 0).includes(id),
            );
          const claims = (quest, id) =>
            isCastOn(quest, id) ||
            plan.variants.some((each) => each.id === quest.chosen && each.spells.includes(id));
          for (const variant of plan.variants.filter((each) => standingOf(plan, each).isCastable))
            for (const { id, count } of plan.spells.filter((spell) => variant.spells.includes(spell.id))) {
              // What the player says he has cast, he had.
              if (isCastOn({ id: variant.quest }, id)) continue;
              const others = plan.quests.filter((quest) => quest.id !== variant.quest && claims(quest, id));
              expect(others.length + 1).toBeLessThanOrEqual(count);
            }
        }),
      ),
      seeded(300),
    ));

  test('reserving alone never claims more than is owned', () =>
    fc.assert(
      fc.property(evenings, ([counts, moves]) =>
        play(
          [counts, moves.filter(([move]) => ['choose', 'release', 'search', 'drop'].includes(move))],
          (plan) => {
            for (const { id } of plan.spells) expect(stockOfSpell(plan, id).free).toBeGreaterThanOrEqual(0);
          },
        ),
      ),
      seeded(300),
    ));
});
