import { readFileSync } from 'node:fs';
import { resultOf as evaluate } from '../../src/planner/result.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { problemOf } from '../../src/io/problem.ts';

export const fixture = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url));
export const loadCase = (name) => readPlanFile(fixture(`cases/${name}.json`));
export const rawCase = (name) => JSON.parse(fixture(`cases/${name}.json`).toString());
export const resultOf = (plan, id = plan.variants[0].id) =>
  evaluate(
    plan,
    plan.variants.find((variant) => variant.id === id),
  );

export const group = (id, count, attack, defence, more = {}) => ({
  id,
  name: id,
  count,
  attack,
  defence,
  ...more,
});
export const owner = (id, effect, more = {}) => ({ id, name: id, effects: [effect], ...more });

/** A plan with one quest, `q`, and one variant, `v`, that uses every spell and item. */
export function planOf({
  hero = [100, 100],
  groups = [group('g', 100, 1, 1)],
  spells = [],
  items = [],
  ...rest
}) {
  const ids = (rows) => rows.map(({ id }) => id);
  return readPlanData({
    format: 'quest-planner',
    version: 1,
    name: 'Test',
    hero: { attack: hero[0], defence: hero[1] },
    quests: [{ id: 'q', name: 'Quest', groups }],
    spells,
    items,
    variants: [{ id: 'v', name: 'Variant', quest: 'q', spells: ids(spells), items: ids(items) }],
    ...rest,
  });
}

export function problemFrom(work) {
  try {
    work();
  } catch (error) {
    return problemOf(error);
  }
  throw new Error('The input was accepted');
}

let fights = 0;
/** The end of a fight in which the whole variant was cast. */
export const endingOf = ({ spells }, date = '2012-03-31') => ({
  id: `fight ${++fights}`,
  date,
  spent: spells,
});
