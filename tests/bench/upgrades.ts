import { readFileSync } from 'node:fs';
import { bestGear } from '../../src/advice/best-gear.ts';
import { fightAgainst, NO_LOADOUT } from '../../src/core/fight.ts';
import { SURE_AS_READ } from '../../src/core/safety.ts';
import { eveningGains } from '../../src/planner/evening-gains.ts';
import { foesIn, strengthsOf } from '../../src/advice/strength.ts';
import { isWeighable, lackedAbilities, upgraded, upgradesOf } from '../../src/catalog/upgrades.ts';
import { readPlanData } from '../../src/io/plan-data.ts';
import { eveningRequest, mapQuestion } from '../../src/planner/map-question.ts';
import { heroQuestion } from '../../src/planner/questions.ts';
import { planEvening } from '../../src/search/evening.ts';
import { printTable } from './timing.ts';

const seconds = 60;

async function secondsOf(work) {
  const start = performance.now();
  await work();
  return ((performance.now() - start) / 1000).toFixed(2);
}

/** With nothing chosen, and every fifth item not owned. */
function planOf(name) {
  const plan = readPlanData(JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8')));
  return {
    ...plan,
    quests: plan.quests.map(({ chosen: _chosen, ...quest }) => quest),
    items: plan.items.map((item, place) => ({ ...item, owned: place % 5 > 0 })),
    variants: [],
  };
}

function freshStrengths(plan, upgrades) {
  for (const upgrade of upgrades.filter(({ kind }) => kind !== 'spell'))
    for (const { groups } of foesIn(plan.quests, plan.diary)) {
      const better = upgraded(plan, upgrade);
      bestGear({
        safety: SURE_AS_READ,
        fight: fightAgainst(better, groups, NO_LOADOUT),
        items: better.items,
        seconds,
      });
    }
}

const search = (plan) => planEvening(eveningRequest(mapQuestion(plan), seconds, []));

async function tonightTimes(plan, upgrades) {
  const { quests: assignments } = await search(plan);
  const own = await secondsOf(() =>
    eveningGains({
      question: mapQuestion(plan),
      assignments,
      gap: { reward: 0, cost: 0 },
      upgrades,
      seconds,
    }),
  );
  const fresh = await secondsOf(async () => {
    for (const upgrade of upgrades) await search(upgraded(plan, upgrade));
  });
  return [own, fresh];
}

/** The planner's own way goes first, so that only the baseline has warm code. */
export async function benchUpgrades() {
  const rows = [];
  for (const name of ['cases/player', 'evening/map-1', 'evening/map-4']) {
    const plan = planOf(name);
    const upgrades = [...upgradesOf(plan), ...lackedAbilities(plan, 'en')].filter((each) =>
      isWeighable(plan, each),
    );
    const strengths = await secondsOf(() =>
      strengthsOf({
        question: heroQuestion(mapQuestion(plan)),
        foes: foesIn(plan.quests, plan.diary),
        upgrades,
        seconds,
      }),
    );
    const fresh = await secondsOf(() => freshStrengths(plan, upgrades));
    const tonight = name === 'cases/player' ? await tonightTimes(plan, upgrades) : ['', ''];
    rows.push([name.split('/')[1], upgrades.length, strengths, fresh, ...tonight]);
  }
  printTable(
    ['Plan', 'Candidates', 'Strength, s', 'Baseline: afresh, s', 'Tonight, s', 'Baseline: afresh, s'],
    rows,
  );
}
