import { readFileSync } from 'node:fs';

export const EXAMPLE_CONDITION = 'if Fire Wall kills Bronze Warrior, Little Eyes';
export const EXAMPLE_VERDICT = `Sure win, ${EXAMPLE_CONDITION}`;

export const caseOf = (name) => JSON.parse(readFileSync(`tests/fixtures/cases/${name}.json`, 'utf8'));

/** So many kill spells that the search for the cheapest win runs to its time limit. */
export function slowPlan() {
  const plan = caseOf('veteran');
  for (let index = 0; index < 30; index++) {
    plan.spells.push({
      id: `k${index}`,
      name: `Kill ${index}`,
      cost: 2 + (index % 3),
      effects: [{ type: 'kill-before-fight', percent: 4 + index / 7 }],
    });
  }
  return plan;
}

/** The dragon fight with other figures for the hero and the dragons. */
export function dragonFight(hero, dragons) {
  const plan = caseOf('guide-fire-wall');
  Object.assign(plan.hero, hero);
  Object.assign(plan.quests[0].groups[0], dragons);
  return plan;
}
