// The plain way to plan an evening: every loadout of every quest, and every way to put them together.
import fc from 'fast-check';
import { costOf } from '../../src/core/fight.ts';
import { compareScores, rollsNeeded } from '../../src/core/judgement.ts';
import { exact } from '../../src/core/numbers.ts';
import { rewardOf, rowById, timesIn } from '../../src/core/plan.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { smallPlans } from './arbitraries.ts';
import { outfits, sequences, stockOf, tryOut, trySafely } from './enumeration.ts';

export const reaches = ({ winningRolls, rolls }, chance) => winningRolls >= rollsNeeded(chance, rolls);
export const heldIn = (request, id) => rowById(request.plan.quests, id).cast ?? [];
export const hasMonsters = ({ groups }) => groups.some(({ count }) => count !== 0);
export const judged = (plan, id, { spells, items }) =>
  tryOut({ ...plan, quests: [rowById(plan.quests, id)] }, spells, items);

/** Whether the loadout reaches the chance with the reserve, and under every reading, that the request asks for. */
export const holds = ({ plan, chance, ...safety }, id, { spells, items }) =>
  reaches(trySafely({ ...plan, quests: [rowById(plan.quests, id)] }, spells, items, safety), chance);

/** No spell is used more often than it is owned, unless it is held more often to begin with. */
export function isWithinStock(request, spells) {
  const held = request.plan.quests.flatMap(({ id }) => heldIn(request, id));
  return request.plan.spells.every(
    ({ id, count }) => timesIn(spells, id) <= Math.max(count, timesIn(held, id)),
  );
}

/** For each set of scrolls that wins the quest from the whole stock, its best loadout. */
export function winsOf(request, id, gear = outfits(request.plan.items)) {
  const { plan, chance } = request;
  const cast = heldIn(request, id);
  const spare = cast.reduce(
    (left, spell) => (left.includes(spell) ? left.toSpliced(left.indexOf(spell), 1) : left),
    stockOf(plan),
  );
  const wins = new Map();
  for (const more of sequences(spare, false)) {
    const key = more.toSorted().join();
    for (const items of gear) {
      const tried = judged(plan, id, { spells: [...cast, ...more], items });
      if (
        reaches(tried, chance) &&
        holds(request, id, tried) &&
        (!wins.has(key) || compareScores(tried, wins.get(key)) > 0)
      )
        wins.set(key, tried);
    }
  }
  return [...wins.values()];
}

function choicesFor(request, quest, wins) {
  const asItIs = { spells: heldIn(request, quest.id), reward: 0 };
  if (!hasMonsters(quest) || rewardOf(quest) === 0) return [asItIs];
  return [asItIs, ...wins.get(quest.id).map(({ spells }) => ({ spells, reward: rewardOf(quest) }))];
}

/** For each set of scrolls that an evening can use, its cost and the greatest reward. `wins` is by quest id. */
export function allEvenings(request, wins) {
  let evenings = [{ spells: [], reward: exact.zero }];
  for (const quest of request.plan.quests) {
    const longer = new Map();
    for (const choice of choicesFor(request, quest, wins)) {
      for (const evening of evenings) {
        const spells = evening.spells.concat(choice.spells).toSorted((a, b) => a.localeCompare(b));
        const reward = evening.reward.plus(choice.reward);
        if (isWithinStock(request, spells) && !longer.get(spells.join())?.reward.gte(reward))
          longer.set(spells.join(), { spells, reward });
      }
    }
    evenings = [...longer.values()];
  }
  return evenings.map(({ spells, reward }) => ({ reward, cost: costOfIds(request.plan, spells) }));
}

export const costOfIds = (plan, spells) => costOf(spells.map((id) => rowById(plan.spells, id)));

const pick = (...values) => fc.constantFrom(...values);
export const QUEST_IDS = ['q', '__proto__', 'constructor', 'r', 's', 't'];
export const rewards = pick(undefined, undefined, 1, 2, 3, 5, 0, 0.1, 0.2, 0.3, 1 / 3, 1e9, 1e-7);

/** Every effect type and rule. The quests are of sizes near the hero's own, so that scrolls decide them. */
export const mixedMaps = (most = { spells: 4, items: 1 }) =>
  fc
    .tuple(
      smallPlans(most),
      fc.array(fc.record({ reward: rewards, size: pick(0.7, 0.9, 1, 1.1, 1.2, 1.4) }), {
        minLength: 2,
        maxLength: 4,
      }),
    )
    .map(([plan, quests]) => {
      const { ratio } = judged(plan, 'q', { spells: [], items: [] });
      const even = Math.min(50, Math.sqrt(ratio?.toNumber() || 1));
      const sized = (size) =>
        plan.quests[0].groups.map((each) => ({ ...each, count: Math.ceil(each.count * even * size) }));
      return readPlanData({
        ...plan,
        variants: [],
        quests: quests.map(({ reward, size }, index) => ({
          id: QUEST_IDS[index],
          name: '',
          reward,
          groups: sized(size),
        })),
      });
    });
