import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { castOn } from '../../src/core/casts.ts';
import { rowById } from '../../src/core/plan.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { problemOf } from '../../src/io/problem.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { loseFight, winFight } from '../../src/state/edits/fights.ts';
import { addCast, markCast, moveCast, removeCast, setCast } from '../../src/state/edits/loadout.ts';
import { removeRows } from '../../src/state/edits/rows.ts';
import { inSteps } from '../../src/state/edits/steps.ts';
import { adoptVariant, chooseVariant, clearChoice } from '../../src/state/edits/variants.ts';
import { cheapestRequest, orderRequest } from '../../src/planner/questions.ts';
import { gradeOf, standingOf } from '../../src/planner/standing.ts';
import { stockOf } from '../../src/planner/stock.ts';
import { chosenIn, variantsOf } from '../../src/planner/variants.ts';
import { seeded } from './arbitraries.ts';
import { cheapest } from './asking.ts';
import { endingOf, group, owner, planOf, problemFrom } from './helpers.ts';

const DAY = '2026-01-02';
const QUESTS = ['a', 'b', 'c'];
const boost = (attack) => ({ type: 'hero-percent', attack });
const edited = (plan, ...edits) => edits.reduce((each, edit) => applyEdit(each, edit).plan, plan);
const shown = (plan) => plan.quests.flatMap(({ id }) => variantsOf(plan, id));
const grades = (plan) => shown(plan).map((variant) => standingOf(plan, variant).grade);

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
    [1000, 999, 950, 949, 500, 499, 51, 50, 1, 0].map((winningRolls) =>
      gradeOf({ winningRolls, rolls: 1000 }),
    ),
  ).toEqual([
    'sure-win',
    'almost-sure',
    'almost-sure',
    'uncertain',
    'uncertain',
    'likely-loss',
    'likely-loss',
    'almost-sure-loss',
    'almost-sure-loss',
    'sure-loss',
  ]));

describe('a scroll that is not free wins nothing', () => {
  const plan = mapOf();
  const [first, second] = plan.variants;

  test('reserved', () => {
    const reserved = edited(plan, chooseVariant(first));
    expect(grades(reserved)).toEqual(['sure-win', 'missing-scrolls', 'missing-scrolls']);
    expect(standingOf(reserved, second)).toMatchObject({
      answer: { verdict: 'sure-win' },
      obstacle: 'missing-scrolls',
    });
    expect(stockOf(reserved).shortagesFor(second)).toMatchObject([
      { missing: 1, holders: [{ quest: 'a', reserved: 1 }] },
    ]);
  });

  test('cast on another quest', () => {
    const cast = edited(plan, markCast(first, 1));
    expect(grades(cast)).toEqual(['sure-win', 'missing-scrolls', 'missing-scrolls']);
    expect(cheapestRequest(cast, cast.quests[1], 1).spells.map(({ free }) => free)).toEqual([0, 1, 1]);
  });

  test('nor can it be cast a second time', () =>
    expect(problemFrom(() => edited(plan, markCast(first, 1), markCast(second, 1))).code).toBe('not-owned'));

  test('spent in a lost fight', () =>
    expect(grades(edited(plan, loseFight(first, endingOf(first, DAY), new Map([['g', 10]]))))).toEqual([
      'missing-scrolls',
      'missing-scrolls',
    ]));

  test('one edit cannot reserve it twice', () =>
    expect(problemFrom(() => edited(plan, inSteps(plan.variants.map(chooseVariant)))).code).toBe('not-free'));
});

test('a scroll that is both reserved and cast is counted once', () => {
  const plan = mapOf([2, 1, 1]);
  const [first] = plan.variants;
  const stock = stockOf(edited(plan, chooseVariant(first), markCast(first, 1)));
  expect([stock.holdersOf('x'), stock.leftOf('x')]).toEqual([[{ quest: 'a', cast: 1, reserved: 0 }], 1]);
});

describe('what is cast belongs to the quest', () => {
  const own = { id: 'v', name: '', quest: 'a', spells: ['x', 'y'], items: [] };
  const others = [
    { ...own, id: 'w', spells: ['z', 'x'] },
    { ...own, id: 'u', spells: ['z'] },
  ];
  const plan = { ...mapOf(), variants: [own, ...others] };
  const cast = edited(plan, markCast(own, 1));
  const orders = (each) => shown(each).map(({ spells }) => spells.join(''));

  test('a tick chooses its column, every column carries on from it, and unticking restores them', () => {
    expect([orders(cast), cast.quests[0].chosen, cast.variants]).toEqual([
      ['xy', 'xz', 'xz'],
      'v',
      plan.variants,
    ]);
    const unticked = edited(cast, markCast(shown(cast)[2], 0));
    expect([orders(unticked), unticked.quests[0]]).toEqual([['xy', 'zx', 'z'], plan.quests[0]]);
  });

  test('a tick in another column is refused, and moves no choice', () =>
    expect(problemFrom(() => edited(cast, markCast(shown(cast)[2], 2))).code).toBe('changed'));

  test('the best order keeps the casts first', () =>
    expect(orderRequest(cast, shown(cast)[1], 1)).toMatchObject({
      fight: { spells: [{ id: 'x' }, { id: 'z' }] },
      fixed: 1,
    }));

  test('an edit of a column leaves the casts first, and adds none of them to the variant', () => {
    const longer = edited(cast, addCast(shown(cast)[2], 'y'));
    expect([orders(longer)[2][0], longer.variants[2].spells.toSorted()]).toEqual(['x', ['y', 'z']]);
    expect(edited(cast, removeCast(shown(cast)[1], 1)).variants[1].spells).toEqual(['x']);
    expect(edited(cast, moveCast(shown(cast)[1], 1, 0))).toBe(cast);
    expect(problemFrom(() => edited(cast, setCast(shown(cast)[1], 'x', false))).code).toBe('already-cast');
  });

  test('deleting the variants frees no scroll, and deleting the quest spends it', () => {
    expect(castOn(edited(cast, removeRows('variants', ['v', 'w', 'u'])), 'a')).toEqual(['x']);
    expect(edited(cast, removeRows('quests', ['a'])).spells.map(({ count }) => count)).toEqual([0, 1, 1]);
  });

  test('a loss in a column that began otherwise spends what that column shows, and leaves no cast or choice', () => {
    const lost = edited(cast, loseFight(shown(cast)[2], endingOf(shown(cast)[2], DAY), new Map([['g', 10]])));
    expect(lost.spells.map(({ count }) => count)).toEqual([0, 1, 0]);
    expect(lost.quests[0]).toEqual({ id: 'a', name: 'a', groups: [group('g', 90, 1, 1)] });
  });

  test('deleting the spell takes it out of the casts', () =>
    expect(edited(cast, removeRows('spells', ['x'])).quests[0]).not.toHaveProperty('cast'));

  test.each([
    [['nothing'], 'broken-reference'],
    [['x', 'x'], 'cast-too-often'],
  ])('a file with the casts %j is refused at their place', (spells, code) =>
    expect(
      problemFrom(() => readPlanData({ ...plan, quests: [{ ...plan.quests[0], cast: spells }] })),
    ).toMatchObject({
      code,
      place: `quests[0].cast[${spells.length - 1}]`,
    }),
  );
});

describe('the stock is never overspent on seeded evenings', () => {
  const MOVES = {
    choose: (_, variant) => chooseVariant(variant),
    release: (_, { quest }) => clearChoice(quest),
    tick(plan, variant) {
      const own = chosenIn(plan, rowById(plan.quests, variant.quest)) ?? variant;
      return markCast(own, own.spells.length);
    },
    add: (_, variant, spell) => setCast(variant, spell, true),
    drop: (_, variant, spell) => setCast(variant, spell, false),
    win: (_, variant) => winFight(variant, endingOf(variant, DAY)),
    lose: (_, variant) => loseFight(variant, endingOf(variant, DAY), new Map([['g', 0]])),
    search(plan, { quest }) {
      const { spells, items, reached } = cheapest(plan, { quest });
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
      const variant = shown(plan)[pick % plan.variants.length];
      const edit = variant && MOVES[move](plan, variant, spell);
      if (!edit) continue;
      try {
        plan = edited(plan, edit);
      } catch (error) {
        // A search's own answer is always free.
        expect([
          'choose not-free',
          'tick not-owned',
          'drop already-cast',
          'win not-owned',
          'lose not-owned',
        ]).toContain(`${move} ${problemOf(error).code}`);
      }
      expect(readPlanData(plan)).toEqual(plan);
      for (const { id, count } of plan.spells)
        expect(
          stockOf(plan)
            .holdersOf(id)
            .reduce((sum, { cast }) => sum + cast, 0),
        ).toBeLessThanOrEqual(count);
      check(plan);
    }
  }

  test('any variant shown as castable fits beside what the other quests have cast, or can cast of their choices', () =>
    fc.assert(
      fc.property(evenings, (evening) =>
        play(evening, (plan) => {
          const isCastOn = (quest, id) => castOn(plan, quest.id).includes(id);
          const claims = (quest, id) =>
            isCastOn(quest, id) ||
            shown(plan).some(
              (each) =>
                each.id === quest.chosen && each.spells.includes(id) && !standingOf(plan, each).obstacle,
            );
          for (const variant of shown(plan).filter((each) => !standingOf(plan, each).obstacle))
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
            for (const { id } of plan.spells) expect(stockOf(plan).leftOf(id)).toBeGreaterThanOrEqual(0);
          },
        ),
      ),
      seeded(300),
    ));
});
