// A hero wears up to 14 items, in every search and in all that the player is told.
import { expect, test } from 'vitest';
import { bestGear } from '../../src/advice/best-gear.ts';
import { worthsOf } from '../../src/advice/worth.ts';
import { bestOrder } from '../../src/search/best-order.ts';
import { cheapestWin } from '../../src/search/cheapest.ts';
import { planEvening } from '../../src/search/evening.ts';
import { applyEdit } from '../../src/state/apply.ts';
import { improveLoadout } from '../../src/state/edits/improve.ts';
import { isEnough, standingOf } from '../../src/planner/standing.ts';
import { obstaclesOf } from '../../src/ui/wording/stock-text.ts';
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
  const expected = { spells: ['s'], items: BEST, cost: 7 };
  expect(cheapestWin({ plan, quest: 'q', chance: 100, seconds: 30, known })).toMatchObject({
    ...expected,
    proved: true,
  });
  expect(await planEvening({ plan, chance: 100, seconds: 30, known })).toMatchObject({
    proved: true,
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
  expect(bestOrder({ plan, variant: all, seconds: 30 })).toMatchObject({ spells: ['s'], proved: true });
});

test('the best gear mends such a variant, though its figures fall', () => {
  const { items, isBetter } = bestGear({ plan, ...all, seconds: 30 });
  expect([items, isBetter]).toEqual([BEST, true]);
  const mended = applyEdit(plan, improveLoadout(all, { items })).plan;
  expect(standingOf(mended, mended.variants[0]).grade).toBe('sure-win');
});

test('a fifteenth item is promised nothing', () => {
  const { lists } = worthsOf({ plan, variant: { ...all, items: BEST } });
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
  const answer = cheapestWin({ plan: planOf({ items, variants: [] }), quest: 'q', chance: 100, seconds: 60 });
  expect([answer.proved, answer.items.length]).toEqual([true, 14]);
});
