import { expect, test } from 'vitest';
import { standingOf } from '../../src/planner/standing.ts';
import { bestReordering, tipFor } from '../../src/planner/tips.ts';
import { variantsOf } from '../../src/planner/variants.ts';
import { loadCase } from './helpers.ts';

const plan = loadCase('player');
const columns = variantsOf(plan, plan.quests[0].id);
const [best, worse] = columns;
const bare = (variant) => ({ ...variant, id: `${variant.id} bare`, items: variant.items.slice(1) });

test('all orders of the same spells and gear have one best, and other gear has its own', () => {
  const other = bare(worse);
  const all = [...columns.toReversed().slice(1, -1), other];
  expect(columns.map((each) => bestReordering(plan, columns, each))).toEqual(columns.map(() => best));
  expect(bestReordering(plan, all, other)).toBe(other);
  expect(columns.map((each) => tipFor(plan, each, best) !== null)).toEqual([
    false,
    true,
    true,
    false,
    true,
    false,
  ]);
});

test("gear that was found for another column promises this column's own result", () =>
  expect(tipFor(plan, bare(worse), worse).odds).toEqual(standingOf(plan, worse).odds));

test('gear that has since been removed, or is no longer owned, is no tip', () => {
  const [id] = best.items;
  const removed = plan.items.filter((item) => item.id !== id);
  const unowned = plan.items.map((item) => (item.id === id ? { ...item, owned: false } : item));
  for (const items of [removed, unowned]) expect(tipFor({ ...plan, items }, bare(best), best)).toBeNull();
  expect(tipFor({ ...plan, items: unowned }, best, bare(best)).items).toEqual(bare(best).items);
});
