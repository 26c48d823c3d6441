import fc from 'fast-check';
import { readPlanData } from '../../src/io/plan-data.ts';

const pick = (...values) => fc.constantFrom(...values);
const often = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 6 }, rare);
const kinds = fc.subarray(['dragon', 'undead', 'vodník'], { maxLength: 2 });
const sizes = ['tiny', 'huge'];
const change = often(fc.integer({ min: -45, max: 60 }), pick(0, -100, 12.5, 10, 10));
const points = often(fc.integer({ min: -20, max: 60 }), pick(0, -300, 0.5));
const percent = often(fc.integer({ min: 1, max: 70 }), pick(0, 100, 100, 2.3, 50));

function effect(isSpell) {
  const against = fc.option(
    fc.record({
      kinds,
      sizes: fc.subarray(sizes, { maxLength: 1 }),
      marked: isSpell ? pick(false, false, true) : pick(false),
    }),
    { freq: 3, nil: undefined },
  );
  return fc.oneof(
    fc.record({ type: pick('hero-points'), attack: points, defence: points }),
    fc.record({ type: pick('hero-percent'), attack: change, defence: change, against }),
    fc.record({
      type: pick('quest-percent'),
      attack: change.map((value) => Math.max(-100, -Number(value) || 0)),
      defence: change,
      against,
    }),
    fc.record({
      type: isSpell
        ? pick('kill-on-cast', 'kill-on-cast', 'kill-before-fight', 'flee')
        : pick('kill-before-fight', 'flee'),
      percent,
      against,
    }),
  );
}

const rows = (prefix, fields, minLength, maxLength) =>
  fc
    .array(fc.record(fields), { minLength, maxLength, size: 'max' })
    .map((list) =>
      list.map((row, index) => ({ id: `${prefix}${index}`, name: `${prefix} ${index}`, ...row })),
    );

const passive = fc.array(effect(false), { minLength: 1, maxLength: 2 });
const stat = often(fc.integer({ min: 1, max: 6 }), pick(0, 0.5, 40));

/** Small plans that mix every effect type, target and rule setting. Variant `v` casts every spell once. */
export function smallPlans({ spells = 4, items = 3 } = {}) {
  const hero = often(fc.integer({ min: 15, max: 260 }), pick(0, 100));
  return fc
    .record({
      hero: fc.record({ attack: hero, defence: hero }),
      groups: rows(
        'g',
        {
          kinds,
          size: pick(undefined, ...sizes),
          marks: fc.subarray(['s0', 's1']),
          count: often(fc.integer({ min: 1, max: 40 }), pick(0, 100)),
          attack: stat,
          defence: stat,
        },
        1,
        3,
      ),
      spells: rows(
        's',
        {
          stage: pick('gold', 'neutral', 'neutral', 'other'),
          cost: pick(0, 0.1, 0.2, 0.3, 1, 1, 2, 3, 1 / 3),
          count: pick(1, 1, 1, 2, 0),
          maxPerFight: pick(1, 1, 2),
          anointing: pick(0, 0, 15),
          effects: effect(true).map((one) => [one]),
        },
        2,
        spells,
      ),
      items: rows('i', { slot: pick(undefined, 'Hand', 'hand', 'head'), effects: passive }, 0, items),
      abilities: rows('a', { level: pick(0, 1, 2), effects: passive }, 0, 1),
      advisors: rows('r', { active: fc.boolean(), effects: passive }, 0, 1),
      rules: fc.record(
        {
          luckPercent: pick(0, 5, 5, 12),
          luck: pick('each-stat', 'each-side'),
          minAttackPercent: pick(0, 20, 100, 180),
          targetedWeakening: pick('averaged', 'per-stat'),
          share: pick('strength', 'count'),
        },
        { requiredKeys: [] },
      ),
    })
    .map(({ groups, ...plan }) => {
      const worn = plan.items
        .filter(({ slot }) => slot !== 'hand')
        .filter(
          (item, index, all) => !item.slot || all.findIndex(({ slot }) => slot === item.slot) === index,
        );
      return readPlanData({
        format: 'quest-planner',
        version: 1,
        name: 'Small',
        ...plan,
        quests: [{ id: 'q', name: 'Quest', groups }],
        variants: [
          {
            id: 'v',
            name: 'All',
            quest: 'q',
            spells: plan.spells.map(({ id }) => id),
            items: worn.map(({ id }) => id),
          },
        ],
      });
    });
}

/** Plans like a late game's: a hero whom nothing brings to 0, with points and percentages in his slots and spells. */
export function pointPlans({ spells = 5, items = 4 } = {}) {
  const figure = (least, most) => often(fc.integer({ min: least, max: most }), pick(0));
  const against = pick(undefined, undefined, undefined, { kinds: ['dragon'] });
  const ofPoints = fc.record({
    type: pick('hero-points'),
    attack: figure(-15, 70),
    defence: figure(-15, 70),
  });
  const ofPercent = fc.record({
    type: pick('hero-percent'),
    attack: figure(-20, 40),
    defence: figure(-20, 40),
    against,
  });
  const kill = fc.record({
    type: pick('kill-before-fight', 'flee'),
    percent: fc.integer({ min: 5, max: 50 }),
    against,
  });
  const effects = often(fc.oneof(ofPoints, ofPercent), kill);
  return fc
    .record({
      spells: rows(
        's',
        {
          stage: pick('gold', 'neutral', 'neutral'),
          cost: pick(1, 2, 3),
          count: pick(1, 1, 1, 2),
          maxPerFight: pick(2),
          effects: effects.map((one) => [one]),
        },
        2,
        spells,
      ),
      items: rows(
        'i',
        { slot: pick('hand', 'head'), effects: fc.array(effects, { minLength: 1, maxLength: 2 }) },
        0,
        items,
      ),
      count: fc.integer({ min: 30, max: 110 }),
      minAttackPercent: pick(20, 20, 90),
    })
    .map(({ count, minAttackPercent, ...plan }) => {
      const groups = [
        { id: 'g', name: '', kinds: ['dragon'], count, attack: 3, defence: 1 },
        { id: 'h', name: '', count: 37, attack: 1, defence: 5 },
      ];
      return readPlanData({
        format: 'quest-planner',
        version: 1,
        name: 'Points',
        hero: { attack: 200, defence: 200 },
        ...plan,
        quests: [{ id: 'q', name: '', groups }],
        variants: [
          {
            id: 'v',
            name: '',
            quest: 'q',
            spells: plan.spells.map(({ id }) => id),
            items: plan.items.slice(0, 1).map(({ id }) => id),
          },
        ],
        rules: { minAttackPercent },
      });
    });
}

/** `SEED=7 RUNS=20 npm run test:unit` tries twenty times as many other plans. */
export const seeded = (numRuns) => ({
  seed: Number(process.env.SEED ?? 20120205),
  numRuns: Math.ceil(numRuns * Number(process.env.RUNS ?? 1)),
});
