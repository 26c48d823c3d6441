import { readFileSync } from 'node:fs';
import { readPlanData } from '../../src/io/plan-data.ts';
import { planEvening } from '../../src/search/evening.ts';
import { printTable } from './timing.ts';

const SECONDS = 10;
const GROWTH_SECONDS = 30;
const WITHIN = 1.02;

const load = (name) => JSON.parse(readFileSync(`tests/fixtures/evening/${name}.json`, 'utf8'));
const time = (report) => (report ? `${report.seconds.toFixed(1)} s` : '**never**');

/** Every report and then the answer, each with its time. */
async function reportsOf(data, seconds) {
  const plan = readPlanData(data);
  const start = performance.now();
  const reports = [];
  const note = (answer) => reports.push({ ...answer, seconds: (performance.now() - start) / 1000 });
  note(await planEvening({ plan, chance: 100, seconds }, note));
  return reports;
}

/** The first report is the one-by-one evening, so its time is the baseline's too. */
function cellsOf(reports, isOnTarget) {
  const last = reports.at(-1);
  return [
    `${last.oneByOne.reward} for ${last.oneByOne.cost}`,
    time(reports[0]),
    time(reports.find(isOnTarget)),
    `${last.reward} for ${last.cost}`,
    `≤ ${last.mostReward}, ≥ ${last.leastCost}`,
    last.proved ? time(last) : 'no',
  ];
}

const isNear = (goal) => (report) =>
  report.reward > goal.reward || (report.reward === goal.reward && report.cost <= goal.cost * WITHIN);

/** The first map's stock, multiplied, against the quests of all four, a little larger or smaller each time round. */
function largeMap(maps, size) {
  const all = maps.flatMap(({ quests }) => quests);
  const quests = Array.from({ length: size }, (_, index) => {
    const quest = all[index % all.length];
    const scale = [1, 0.93, 1.07][Math.floor(index / all.length)];
    const groups = quest.groups.map((group) => ({ ...group, count: Math.round(group.count * scale) }));
    return { ...quest, id: `q${index}`, groups };
  });
  const spells = maps[0].spells.map((spell) => ({ ...spell, count: (spell.count * size) / 8 }));
  return { ...maps[0], quests, spells, variants: [] };
}

export async function benchEvening() {
  const header = (target) => ['One by one', 'First evening', target, 'Reward for cost', 'Bounds', 'Proved'];
  const bestKnown = Object.entries(load('best-known'));
  const rows = [];
  for (const [name, best] of bestKnown) {
    const reports = await reportsOf(load(name), SECONDS);
    rows.push([name, `${best.reward} for ${best.cost}`, ...cellsOf(reports, isNear(best))]);
  }
  printTable([`Map, ${SECONDS} s`, 'Best known', ...header('Within 2% of the best known')], rows);

  const maps = bestKnown.map(([name]) => load(name));
  const growth = [];
  for (const size of [8, 16, 40, 80]) {
    const reports = await reportsOf(largeMap(maps, size), GROWTH_SECONDS);
    growth.push([size, ...cellsOf(reports, isNear(reports.at(-1)))]);
  }
  printTable([`Quests, ${GROWTH_SECONDS} s`, ...header('Within 2% of the answer')], growth);
}
