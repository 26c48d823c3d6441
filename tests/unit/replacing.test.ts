import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isSameRequest } from '../../src/jobs/searches.ts';
import { planEvening } from '../../src/search/evening.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { adoptEvening } from '../../src/state/edits/adopt-evening.ts';
import { winFight } from '../../src/state/edits/fights.ts';
import { improveLoadout } from '../../src/state/edits/improve.ts';
import { markCast } from '../../src/state/edits/loadout.ts';
import { changeQuest } from '../../src/state/edits/quests.ts';
import { adoptVariant, chooseVariant } from '../../src/state/edits/variants.ts';
import {
  betterChoices,
  eveningRequest,
  isAdopted,
  overspentByKept,
} from '../../src/state/evening-request.ts';
import { mapQuestions } from '../../src/state/map-questions.ts';
import { orOwnVariant, outdoes } from '../../src/state/replacing.ts';
import { questRequest } from '../../src/state/requests.ts';
import { standingOf } from '../../src/state/standing.ts';
import { castOn, stockOfSpell } from '../../src/state/stock.ts';
import { seeded } from './arbitraries.ts';
import { group, owner, planOf, problemFrom } from './helpers.ts';

const QUESTS = ['a', 'b', 'c'];
const SURE = { chance: 100, kept: [] };
const boost = (attack) => ({ type: 'hero-percent', attack });
const edited = (plan, ...edits) => edits.reduce((each, edit) => applyEdit(each, edit).plan, plan);
const chosenOf = (plan, { chosen }) => plan.variants.find(({ id }) => id === chosen);
const choices = (plan) => plan.quests.map((quest) => chosenOf(plan, quest)?.spells.join('') ?? null);
const withCounts = (plan, count) => ({ ...plan, spells: plan.spells.map((spell) => ({ ...spell, count })) });

/** Three even fights, each with a variant that wins it with the scroll `x`. The dearer `y` would do as well. */
const mapOf = (counts = [1, 1]) =>
  planOf({
    spells: ['x', 'y'].map((id, place) => owner(id, boost(50), { count: counts[place], cost: place + 1 })),
    quests: QUESTS.map((id) => ({ id, name: id, groups: [group('g', 100, 1, 1)] })),
    variants: QUESTS.map((quest) => ({ id: `v${quest}`, name: 'Own', quest, spells: ['x'] })),
  });
const [a, b, c] = mapOf().variants;
const answerOf = (casts) => ({
  quests: Object.entries(casts).map(([id, spells]) => ({ id, spells, items: [], isKept: false })),
});
const adopt = (casts, wishes = SURE) => adoptEvening(answerOf(casts), wishes, 'Evening');

describe('adopting an evening', () => {
  test('takes scrolls from a later quest, releases the quest left out, and reuses an equal variant', () => {
    const plan = edited(mapOf(), chooseVariant(c), adopt({ a: ['x'], b: ['y'] }));
    expect(choices(plan)).toEqual(['x', 'y', null]);
    expect(plan.variants.map(({ name }) => name)).toEqual(['Own', 'Own', 'Own', 'Evening']);
    expect(edited(plan, adopt({ a: ['x'], b: ['y'] }))).toEqual(plan);
  });

  test('leaves a kept choice, and cannot take its scrolls', () => {
    const [plan, wishes] = [edited(mapOf(), chooseVariant(c)), { ...SURE, kept: ['c'] }];
    expect(choices(edited(plan, adopt({ a: ['y'] }, wishes)))).toEqual(['y', null, 'x']);
    expect(problemFrom(() => edited(plan, adopt({ a: ['x'] }, wishes))).code).toBe('not-free');
  });

  test.each([
    ['spends a scroll twice', { a: ['x'], b: ['x'] }, [], 'not-free'],
    ['misses the chance', { a: ['x'], b: [] }, [], 'changed'],
    ['takes a scroll that is cast elsewhere', { a: ['x'] }, [markCast(b, 1)], 'not-free'],
    ['ignores what is cast on its quest', { b: ['y'] }, [markCast(b, 1)], 'changed'],
    ['names a quest that is gone', { a: ['y'] }, [winFight(a, '2026-01-02')], 'gone'],
  ])('is refused if it %s', (_, casts, before, code) => {
    const plan = edited(mapOf(), ...before);
    expect(problemFrom(() => edited(plan, adopt(casts))).code).toBe(code);
  });

  test('is refused, and not searched for, while the kept variants overspend', () => {
    const plan = withCounts(edited(mapOf([2, 1]), chooseVariant(a), chooseVariant(b)), 1);
    expect([['a'], ['a', 'b']].map((kept) => overspentByKept(plan, kept).length)).toEqual([0, 1]);
    expect(problemFrom(() => edited(plan, adopt({}, { ...SURE, kept: ['a', 'b'] }))).code).toBe('not-free');
  });

  test('is not offered in place of better choices', () => {
    const plan = edited(mapOf(), adopt({ a: ['x'], b: ['y'] }));
    const totals = [
      [1, 1],
      [2, 4],
      [2, 3],
      [3, 9],
    ].map(([reward, cost]) => betterChoices(plan, { reward, cost }, SURE));
    expect(totals).toEqual([{ reward: 2, cost: 3 }, { reward: 2, cost: 3 }, null, null]);
  });

  test('a searched evening can always be adopted, overspends nothing and leaves its question fresh', async () => {
    const states = fc.array(fc.constantFrom('free', 'chosen', 'kept', 'cast', 'unrewarded'), {
      minLength: 3,
      maxLength: 3,
    });
    const property = fc.asyncProperty(states, fc.nat(2), fc.nat(2), async (each, spare, others) => {
      const holders = each.filter((state) => ['chosen', 'kept', 'cast'].includes(state)).length;
      const steps = [a, b, c].flatMap(
        (variant, place) =>
          ({
            free: [],
            chosen: chooseVariant(variant),
            kept: chooseVariant(variant),
            cast: markCast(variant, 1),
            unrewarded: changeQuest(variant.quest, { reward: 0 }),
          })[each[place]],
      );
      const before = edited(mapOf([holders + spare, others]), ...steps);
      const wishes = { chance: 100, kept: QUESTS.filter((_, place) => each[place] === 'kept') };
      const request = eveningRequest(before, wishes, 10);
      const answer = await planEvening(request);
      const after = edited(before, adoptEvening(answer, wishes, 'Evening'));

      expect(isAdopted(after, answer, wishes.kept)).toBe(true);
      expect(isSameRequest({ request }, eveningRequest(after, wishes, 10))).toBe(true);
      expect(QUESTS.map((id) => castOn(after, id))).toEqual(QUESTS.map((id) => castOn(before, id)));
      const free = after.spells.map(({ id }) => ({ id, count: stockOfSpell(after, id).free }));
      expect(free.filter(({ count }) => count !== 0)).toEqual(answer.leftOver);
      const grades = after.quests.flatMap((quest) =>
        quest.chosen ? standingOf(after, chosenOf(after, quest)).grade : [],
      );
      expect(grades).toEqual(answer.quests.map(() => 'sure-win'));
    });
    await fc.assert(property, seeded(60));
  });
});

describe('a search never replaces something by a worse one', () => {
  const geared = planOf({
    items: [owner('sword', boost(50))],
    variants: [{ id: 'v', name: '', quest: 'q', items: ['sword'] }],
  });

  test('a tip that would do harm is refused', () => {
    const [variant] = geared.variants;
    expect(problemFrom(() => edited(geared, improveLoadout(variant, { items: [] }))).code).toBe('changed');
    const bare = { ...geared, variants: [{ ...variant, items: [] }] };
    expect(edited(bare, improveLoadout(variant, { items: ['sword'] })).variants).toEqual(geared.variants);
  });

  test('a worse answer goes beside a lone unnamed variant, and not over it', () => {
    const found = adoptVariant(
      { name: 'Found', quest: 'q', spells: [], items: [] },
      { isChosen: false, isShown: false },
    );
    expect(edited(geared, found).variants.map(({ items }) => items)).toEqual([['sword'], []]);
  });

  const plan = mapOf();
  const sure = standingOf(plan, a).answer;
  const gamble = { ...sure, winningRolls: 10, verdict: 'gamble' };

  test.each([
    ['unproved and dearer', { reached: true, proved: false, cost: 2, odds: sure }, true],
    ['short of the chance', { reached: false, proved: false, cost: 0, odds: gamble }, true],
    [
      'cheaper, at the lower chance that was asked',
      { reached: true, proved: false, cost: 0, odds: gamble },
      false,
    ],
    ['proved, and dearer by the wishes', { reached: true, proved: true, cost: 2, odds: sure }, false],
  ])('a sure win against an answer that is %s', (_, found, stays) =>
    expect(outdoes(plan, a, found)).toBe(stays),
  );

  test("the map offers the quest's own variant over a dearer unproved one, while its scrolls are free", () => {
    const found = { reached: true, proved: false, cost: 2, odds: sure, spells: ['y'], items: [] };
    expect(orOwnVariant(plan, 'a', found)).toMatchObject({ spells: ['x'], cost: 1, proved: false });
    expect(orOwnVariant(edited(plan, chooseVariant(b)), 'a', found)).toBe(found);
  });
});

test("the map's key for a quest changes exactly when its request does", () => {
  const plan = edited(mapOf(), changeQuest('a', { note: 'stores the bestiary' }));
  const plans = [
    plan,
    edited(plan, changeQuest('a', { reward: 3, name: 'Other' })),
    edited(plan, chooseVariant(a)),
    edited(plan, markCast(b, 1)),
    withCounts(plan, 2),
    { ...plan, hero: { attack: 1, defence: 1 } },
    { ...plan, rules: { luckPercent: 1 } },
    { ...plan, advisors: [owner('sage', { ...boost(1), defence: 0 }, { active: true })] },
    { ...plan, advisors: [owner('sage', { ...boost(null), defence: 0 }, { active: true })] },
    { ...plan, quests: plan.quests.map((quest) => ({ ...quest, groups: [group('g', 5, 1, 1)] })) },
    { ...plan, quests: plan.quests.map((quest) => ({ ...quest, groups: [group('g', null, 1, 1)] })) },
  ];
  const firstAlike = (values) =>
    values.map((value) => JSON.stringify(value)).map((text, _, all) => all.indexOf(text));
  QUESTS.forEach((id, place) =>
    expect(firstAlike(plans.map((each) => mapQuestions(each)(each.quests[place])))).toEqual(
      firstAlike(plans.map((each) => questRequest(each, id))),
    ),
  );
});
