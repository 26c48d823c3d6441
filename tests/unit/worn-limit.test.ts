// A hero wears up to 14 items, in every search and in all that the player is told.
import { expect, test } from 'vitest';
import { bestGear } from '../../src/advice/best-gear.ts';
import { worthsOf } from '../../src/advice/worth.ts';
import { gearRequest, orderRequest, worthsRequest } from '../../src/planner/questions.ts';
import { bestOrder } from '../../src/search/best-order.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { improveLoadout } from '../../src/state/edits/improve.ts';
import { isEnough, standingOf } from '../../src/planner/standing.ts';
import { obstaclesOf } from '../../src/ui/wording/stock-text.ts';
import { bestEveningOf, cheapest } from './asking.ts';
import { group, owner, planOf } from './helpers.ts';

const boost = (id, attack, more) => owner(id, { type: 'hero-percent', attack, defence: 0 }, more);
const ids = (rows) => rows.map(({ id }) => id);
/** All twenty win for sure. The best fourteen need the scroll. */
const plan = planOf({
  groups: [group('g', 230, 1, 1)],
  items: Array.from({ length: 20 }, (_, index) => boost(`i${index}`, index + 1)),
  spells: [boost('s', 30, { cost: 7 })],
});
const BEST = ids(plan.items.slice(6));
const [all] = plan.variants;

test('the cheapest win and the evening wear the best fourteen, even if they start from twenty', async () => {
  const known = [{ id: 'q', spells: [], items: all.items }];
  const expected = { spells: ['s'], items: BEST };
  expect(cheapest(plan, { known })).toMatchObject({
    ...expected,
    cost: 7,
    proved: true,
  });
  expect(await bestEveningOf(plan, { known })).toMatchObject({
    proved: true,
    cost: 7,
    quests: [expected],
  });
});

test('a variant with more is worked out, and is no win', () => {
  expect(standingOf(plan, all)).toMatchObject({
    answer: { verdict: 'sure-win' },
    grade: 'gear-cannot-be-worn',
  });
  expect(isEnough(plan, all)).toBe(false);
  expect(obstaclesOf(plan, all)).toEqual(['It wears 20 items, and a hero wears up to 14.']);
  expect(bestOrder(orderRequest(plan, all, 30))).toMatchObject({ spells: ['s'], proved: true });
});

test('the best gear mends such a variant, though its figures fall', () => {
  const { items, isBetter } = bestGear(gearRequest(plan, all, 30));
  expect([items, isBetter]).toEqual([BEST, true]);
  const mended = applyEdit(plan, improveLoadout(all, { items })).plan;
  expect(standingOf(mended, mended.variants[0]).grade).toBe('sure-win');
});

test('a fifteenth item is promised nothing', () => {
  const { lists } = worthsOf(worthsRequest(plan, { ...all, items: BEST }));
  expect(lists.items.get('i0')).toEqual({
    isOn: false,
    switched: null,
    gain: null,
    idle: { why: 'no-room' },
  });
});

test('a thousand items with no slot are searched to the end', () => {
  const items = Array.from({ length: 1000 }, (_, index) => ({
    ...boost(`i${index}`, (index * 37) % 23),
    effects: [
      { type: 'hero-percent', attack: (index * 37) % 23, defence: (index * 11) % 17 },
      { type: 'hero-points', attack: (index * 13) % 29, defence: (index * 7) % 31 },
    ],
  }));
  const answer = cheapest(planOf({ items, variants: [] }), { seconds: 60 });
  expect([answer.proved, answer.items.length]).toEqual([true, 14]);
});
