import { describe, expect, test } from 'vitest';
import { applyEdit } from '../../src/state/apply.ts';
import { improveLoadout } from '../../src/state/edits/improve.ts';
import { adoptVariant } from '../../src/state/edits/variants.ts';
import { outdoes } from '../../src/planner/replacing.ts';
import { standingOf } from '../../src/planner/standing.ts';
import { owner, planOf, problemFrom } from './helpers.ts';

const boost = (attack) => ({ type: 'hero-percent', attack });
const edited = (plan, edit) => applyEdit(plan, edit).plan;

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

  const plan = planOf({ spells: [owner('x', boost(50))] });
  const [a] = plan.variants;
  const sure = standingOf(plan, a).odds;
  const gamble = { ...sure, winningRolls: 10, verdict: 'gamble', withReserve: { ...sure, winningRolls: 10 } };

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
});
