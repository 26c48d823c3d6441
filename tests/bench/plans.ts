// The plans that the benchmark runs on. Figures added to the veteran's are made up.
import { readFileSync } from 'node:fs';
import { readPlanData } from '../../src/io/plan-data.ts';

export const load = (name) => JSON.parse(readFileSync(`tests/fixtures/cases/${name}.json`, 'utf8'));

function withEverythingCast(plan) {
  plan.variants[0].spells = plan.spells.map(({ id }) => id).reverse();
  return readPlanData(plan);
}

function addKills(plan) {
  const kills = [
    [7, 5, undefined],
    [9, 6, undefined],
    [25, 6, { kinds: ['dragon', 'animal'] }],
    [30, 7, { sizes: ['small', 'medium', 'large'] }],
  ];
  kills.forEach(([percent, cost, against], index) => {
    plan.spells.push({
      id: `k${index}`,
      name: `Kill ${index}`,
      cost,
      effects: [{ type: index % 2 ? 'kill-on-cast' : 'kill-before-fight', percent, against }],
    });
  });
  return plan;
}

function addFlight(plan) {
  [[4], [6], [15, { kinds: ['animal', 'magical'] }], [12, { sizes: ['large', 'boss'] }]].forEach(
    ([percent, against], index) => {
      plan.items.push({
        id: `f${index}`,
        name: `Mask ${index}`,
        slot: `slot ${index}`,
        effects: [{ type: 'flee', percent, against }],
      });
      plan.variants[0].items[index] = `f${index}`;
    },
  );
  return plan;
}

/** The veteran's spells over and over with shifted figures, against a quest that grows with them. */
function withSpells(count) {
  const plan = load('veteran');
  const models = [...plan.spells];
  for (let index = 0; plan.spells.length < count; index++) {
    const spell = structuredClone(models[index % models.length]);
    const shift = 1 + Math.floor(index / models.length);
    const [effect] = spell.effects;
    if ('percent' in effect) effect.percent = Math.min(effect.percent + shift, 45);
    else effect.attack += shift;
    plan.spells.push({ ...spell, id: `x${index}`, cost: spell.cost + (index % 3) });
  }
  for (const group of plan.quests[0].groups) group.count = Math.round(group.count * 1.025 ** (count - 30));
  return withEverythingCast(plan);
}

export function withVariants(variants, times) {
  const plan = load('veteran');
  const [quest] = plan.quests;
  quest.groups = Array.from({ length: times }, (_, copy) =>
    quest.groups.map((group) => ({ ...group, id: `${group.id}-${copy}` })),
  ).flat();
  const [all] = plan.variants;
  plan.variants = Array.from({ length: variants * times }, (_, index) => ({
    ...all,
    id: `v${index}`,
    name: `Variant ${index + 1}`,
    spells: all.spells.map((_, place) => all.spells[(place + index) % all.spells.length]),
  }));
  return readPlanData(plan);
}

const late = (number) =>
  readPlanData(JSON.parse(readFileSync(`tests/fixtures/late/late-${number}.json`, 'utf8')));

export const PLANS = {
  tangle: () => readPlanData(load('tangle')),
  veteran: () => readPlanData(load('veteran')),
  '+ 4 kills + 4 flee items': () => withEverythingCast(addFlight(addKills(load('veteran')))),
  '100 spells, 12 kills': () => withSpells(100),
  ...Object.fromEntries([1, 2, 3, 7, 12, 15, 18, 19].map((number) => [`late-${number}`, () => late(number)])),
};
