// The limit on worn items, lowered to 2 so that every outfit of every kind of item can be tried.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { compareScores } from '../../src/core/judgement.ts';
import { pointPlans, seeded, smallPlans } from './arbitraries.ts';
import { cheapest } from './asking.ts';
import { outfits, sequences, stockOf, tryOut } from './enumeration.ts';

vi.mock('../../src/core/plan.ts', async (original) => ({ ...(await original()), MAX_WORN: 2 }));

const crowdedPlans = fc
  .tuple(fc.oneof(smallPlans({ spells: 3, items: 7 }), pointPlans({ spells: 3, items: 7 })), fc.nat(2))
  .map(([plan, slotted]) => ({
    ...plan,
    items: plan.items.map((item, place) => (place < 2 * slotted ? item : { ...item, slot: undefined })),
  }))
  .filter((plan) => stockOf(plan).length <= 3 && plan.items.length > 2);

test('the cheapest win equals enumeration when not all slots can be filled', () => {
  const property = fc.property(crowdedPlans, fc.constantFrom(100, 50), (plan, chance) => {
    const answer = cheapest(plan, { safety: { chance } });
    const tried = [...sequences(stockOf(plan), false)].flatMap((spells) =>
      outfits(plan.items).map((items) => tryOut(plan, spells, items)),
    );
    const enough = tried.filter(({ winningRolls, rolls }) => winningRolls * 100 >= chance * rolls);
    const [best] =
      enough.length > 0
        ? enough.sort((a, b) => a.cost.cmp(b.cost) || compareScores(b, a))
        : tried.sort((a, b) => compareScores(b, a) || a.cost.cmp(b.cost));
    const found = tryOut(plan, answer.spells, answer.items);
    expect(answer.items.length).toBeLessThanOrEqual(2);
    expect([answer.proved, found.cost.cmp(best.cost), compareScores(found, best)]).toEqual([true, 0, 0]);
  });
  fc.assert(property, seeded(300));
});
