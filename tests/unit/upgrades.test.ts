// What would help, the scrolls to get and how many can be taken, against enumeration.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { open, settle } from './recommending.ts';
import { capacityOf } from '../../src/advice/capacity.ts';
import { eveningGains } from '../../src/planner/evening-gains.ts';
import { foesIn, strengthsOf } from '../../src/advice/strength.ts';
import { keyOf, lackedAbilities, upgraded, upgradesOf } from '../../src/catalog/upgrades.ts';
import { Exact, plain } from '../../src/core/numbers.ts';
import { isOwned, timesIn } from '../../src/core/plan.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { mapQuestion } from '../../src/planner/map-question.ts';
import { foughtIn } from '../../src/planner/recommendation.ts';
import { scrollsToGet } from '../../src/search/to-get.ts';
import { takeUpgrade } from '../../src/state/edits/upgrades.ts';
import { eveningTotals } from '../../src/planner/evening-totals.ts';
import { standingOf } from '../../src/planner/standing.ts';
import { current, library } from '../../src/ui/app-state.ts';
import { editWithEvening } from '../../src/ui/recommendation/recommender.ts';
import { seeded, smallPlans } from './arbitraries.ts';
import { bestEveningOf, heroOf, questOf, withSafety } from './asking.ts';
import { outfits, sequences, stockOf, tryOut } from './enumeration.ts';
import { allEvenings, costOfIds, judged, mixedMaps, reaches, winsOf } from './evening-enumeration.ts';
import { fixture, group, loadCase, owner, planOf } from './helpers.ts';

const seconds = 600;
const PROVED = { reward: 0, cost: 0 };
const boost = (id, attack, more) => owner(id, { type: 'hero-percent', attack, defence: 0 }, more);
const someUnowned = (plans) =>
  fc.tuple(plans, fc.nat(3)).map(([plan, lacked]) => ({
    ...plan,
    items: plan.items.map((item, place) => (place === lacked ? { ...item, owned: false } : item)),
  }));
const gearOf = (plan) => outfits(plan.items.filter(isOwned));
const maps = someUnowned(mixedMaps({ spells: 3, items: 2 }));
const chances = fc.constantFrom(100, 100, 60);

function bestEvening(plan, chance) {
  const request = { plan, chance };
  const wins = new Map(plan.quests.map(({ id }) => [id, winsOf(request, id, gearOf(plan))]));
  const [best] = allEvenings(request, wins).sort((a, b) => b.reward.cmp(a.reward) || a.cost.cmp(b.cost));
  return { reward: plain(best.reward), cost: plain(best.cost), proved: true };
}

describe('against enumeration', () => {
  test('tonight, after each upgrade', async () => {
    const property = fc.asyncProperty(maps, chances, async (map, chance) => {
      const plan = withSafety(map, { chance });
      const { quests: assignments } = await bestEveningOf(plan, { safety: { chance }, seconds });
      const upgrades = upgradesOf(plan);
      const { now, after } = await eveningGains({
        question: mapQuestion(plan),
        assignments,
        gap: PROVED,
        upgrades,
        seconds,
      });
      expect(now).toMatchObject(bestEvening(plan, chance));
      for (const upgrade of upgrades)
        expect(after.get(keyOf(upgrade))).toMatchObject(bestEvening(upgraded(plan, upgrade), chance));
    });
    await fc.assert(property, seeded(40));
  });

  test('the strength of each upgrade, and the item that would be missed most', () => {
    const bestRatio = (plan, id) =>
      Math.max(
        ...gearOf(plan).map((items) => judged(plan, id, { spells: [], items }).ratio?.toNumber() ?? Infinity),
      );
    const property = fc.property(someUnowned(mixedMaps({ spells: 2, items: 4 })), (plan) => {
      const upgrades = upgradesOf(plan).filter(({ kind }) => kind !== 'spell');
      const found = strengthsOf({
        question: heroOf(plan),
        foes: foesIn(plan.quests, plan.diary),
        upgrades,
        seconds,
        bestiary: [],
      });
      const counted = plan.quests.filter(
        ({ id }) => bestRatio(plan, id) > 0 && bestRatio(plan, id) < Infinity,
      );
      expect([found.quests, found.proved]).toEqual([counted.length, true]);
      if (counted.length === 0) return;
      const changeIn = (other) =>
        counted.reduce((all, { id }) => (all * bestRatio(other, id)) / bestRatio(plan, id), 1) **
          (1 / counted.length) -
        1;
      for (const upgrade of upgrades) {
        const gain = changeIn(upgraded(plan, upgrade));
        if (!Number.isNaN(gain)) expect(found.gains.get(keyOf(upgrade))).toBeCloseTo(gain, 8);
      }
      const losses = plan.items.map((lost) =>
        changeIn({ ...plan, items: plan.items.filter((item) => item !== lost) }),
      );
      expect(found.items.missed?.change ?? 0).toBeCloseTo(Math.min(0, ...losses), 8);
      const idle = plan.items.filter(({ id }) => found.items.idle.includes(id));
      expect(changeIn({ ...plan, items: plan.items.filter((item) => !idle.includes(item)) })).toBeCloseTo(
        0,
        8,
      );
    });
    fc.assert(property, seeded(150));
  });

  test('the scrolls to get', () => {
    const property = fc.property(maps, chances, fc.nat(1), (plan, chance, castCount) => {
      const { id: quest } = plan.quests.at(-1);
      const cast = stockOf(plan).slice(0, castCount);
      const ample = { spells: plan.spells.map((spell) => ({ ...spell, count: spell.maxPerFight })) };
      const extrasOf = (spells) =>
        plan.spells.flatMap(({ id, count }) => Array(Math.max(0, timesIn(spells, id) - count)).fill(id));
      const extras = [...sequences(stockOf(ample), false)]
        .filter((spells) => cast.every((id, place) => spells[place] === id))
        .filter((spells) =>
          gearOf(plan).some((items) => reaches(judged(plan, quest, { spells, items }), chance)),
        )
        .map(extrasOf);
      const found = scrollsToGet(questOf(plan, { quest, safety: { chance }, cast }), seconds);
      expect(found).toMatchObject({ proved: true, reached: extras.length > 0 });
      if (!found.reached) return;
      expect(found.cost).toBe(plain(Exact.min(...extras.map((ids) => costOfIds(plan, ids)))));
      expect(extras).toContainEqual(found.spells);
    });
    fc.assert(property, seeded(100));
  });

  test('the most of one monster: that many are a sure win, and one more is not', () => {
    const property = fc.property(someUnowned(smallPlans({ spells: 2, items: 4 })), (plan) => {
      const [monster] = plan.quests[0].groups;
      const isSure = (count) => {
        const alone = { ...plan, quests: [{ id: 'q', groups: [{ ...monster, count }] }] };
        return gearOf(plan).some((items) => reaches(tryOut(alone, [], items), 100));
      };
      const { count, proved } = capacityOf(heroOf(plan), monster);
      expect([proved, count === 0 || isSure(Math.min(count, 1e9))]).toEqual([true, true]);
      if (count < Infinity) expect([1, 2, 7, 100].filter((more) => isSure(count + more))).toEqual([]);
    });
    fc.assert(property, seeded(300));
  });
});

test('the candidates: no level past the top, and catalogued abilities under either name', () => {
  const plan = planOf({
    abilities: [boost('top', 50, { maxLevel: 1 }), boost('Ofenziva', 5, { level: 0 })],
    advisors: [boost('on', 1), boost('off', 1, { active: false })],
    items: [boost('have', 1), boost('lack', 1, { owned: false })],
    spells: [boost('s', 1)],
  });
  expect(upgradesOf(plan).map(keyOf)).toEqual(['ability Ofenziva', 'advisor off', 'item lack', 'spell s']);
  const lacked = lackedAbilities(plan, 'en').map(({ added }) => added.name);
  expect([lacked.includes('Offence'), lacked.includes('Defence')]).toEqual([false, true]);
});

test('strength counts the diary’s fights, and says nothing of blank figures', () => {
  const { bestiary: _none, ...past } = planOf({ groups: [group('g', 50, 1, 1, { kinds: ['dragon'] })] });
  const bane = owner(
    'bane',
    { type: 'hero-percent', attack: 21, defence: 0, against: { kinds: ['dragon'] } },
    { level: 0 },
  );
  const plan = planOf({
    abilities: [bane, boost('unknown', null, { level: 0 })],
    diary: [{ id: 'd', name: '', plan: past }],
  });
  expect(
    strengthsOf({
      question: heroOf(plan),
      foes: foesIn(plan.quests, plan.diary),
      upgrades: upgradesOf(plan),
      seconds,
    }),
  ).toEqual({
    quests: 1,
    fights: 1,
    gains: new Map([['ability bane', 0.1]]),
    proved: true,
  });
});

test('a variant that wears an item that is not owned is no win', () => {
  const plan = planOf({ items: [boost('i', 90, { owned: false })] });
  expect(standingOf(plan, plan.variants[0])).toMatchObject({
    answer: { verdict: 'sure-win' },
    grade: 'gear-cannot-be-worn',
  });
});

test('each click gives what it promised, around chosen variants and casts', async () => {
  const player = loadCase('player');
  const [first] = player.variants;
  await open({
    ...player,
    quests: player.quests.map((quest) =>
      quest.id === first.quest ? { ...quest, cast: first.spells.slice(0, 1) } : quest,
    ),
    items: player.items.map((item, place) => (place === 3 ? { ...item, owned: false } : item)),
    spells: player.spells.map((spell, place) => ({
      ...spell,
      count: place === 16 ? 0 : Math.min(spell.count, 2),
    })),
    abilities: player.abilities.slice(1),
  });
  const { evening, plan } = current();
  const upgrades = [...upgradesOf(plan), ...lackedAbilities(plan, 'en').slice(0, 1)];
  const request = {
    question: evening.question,
    assignments: foughtIn(evening.recommendation),
    gap: PROVED,
    upgrades,
    seconds,
  };
  const { now, after } = await eveningGains(request);
  const before = eveningTotals(evening);
  const helpful = upgrades.filter(
    (each) => after.get(keyOf(each)).reward > now.reward || each.kind !== 'spell',
  );
  expect(new Set(helpful.map(({ kind }) => kind))).toEqual(new Set(['ability', 'item', 'spell']));
  for (const upgrade of helpful) {
    const { reward, cost, assignments } = after.get(keyOf(upgrade));
    editWithEvening(takeUpgrade(upgrade), assignments, '');
    await settle();
    expect(eveningTotals(current().evening)).toMatchObject({ reward, cost: before.cost + cost - now.cost });
    library.undo();
    await settle();
  }
});

test('an upgrade that does nothing is promised no gain on a map that is not proved @slow', async () => {
  const useless = Array.from({ length: 6 }, (_, index) => boost(`u${index}`, 0, { active: false }));
  const plan = { ...readPlanFile(fixture('evening/map-2.json')), advisors: useless };
  const { quests: assignments } = await bestEveningOf(plan, { seconds: 0.2 });
  const upgrades = upgradesOf(plan).filter(({ kind }) => kind === 'advisor');
  const { now, after } = await eveningGains({
    question: mapQuestion(withSafety(plan)),
    assignments,
    gap: { reward: 9, cost: 999 },
    upgrades,
    seconds,
  });
  expect(Array.from(after.values(), ({ reward, cost }) => [reward, cost])).toEqual(
    useless.map(() => [now.reward, now.cost]),
  );
});
