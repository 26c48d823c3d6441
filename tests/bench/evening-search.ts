// The evening, through the command in a new process with one thread, beside another build's command if there is one.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPlanData } from '../../src/io/plan-data.ts';
import { eveningRequest, mapQuestion } from '../../src/planner/map-question.ts';
import { planEvening } from '../../src/search/evening.ts';
import { largeMap } from '../large-map.ts';
import { printTable } from './timing.ts';

const { BASELINE_SITE } = process.env;
const OWN = 'dist/app';
const BUILDS = [...(BASELINE_SITE ? [BASELINE_SITE] : []), OWN];
const PRINT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const EDIT_SECONDS = 0.3;

const load = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
const mapOf = (name) => load(`evening/${name}`);
const [MID, LATE] = [mapOf('best-known'), mapOf('late-best-known')];

/** An earlier build may lack a part of the safety, so builds are compared with the safety off. */
function run(build, plan, seconds, isSafe = false) {
  const command = [join(build, '../node/cli.js'), 'evening', '-', '--json', '--seconds', String(seconds)];
  if (build === OWN && !isSafe) command.push('--no-all-readings', '--reserve', '0');
  const start = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ['--single-threaded', '--import', PRINT_MEMORY, ...command],
    {
      input: JSON.stringify(plan),
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  );
  const megabytes = Math.round(Number(stderr.trim().split('\n').at(-1)) / 1024);
  return { ...JSON.parse(stdout), seconds: (performance.now() - start) / 1000, megabytes };
}

const runs = (plan, seconds) => BUILDS.map((build) => run(build, plan, seconds));
const cell = (answers, text) => answers.map(text).join(' → ');
const totals = ({ reward, cost }) => `${reward} for ${cost}`;
const bounds = ({ mostReward, leastCost }) => `≤ ${mostReward}, ≥ ${leastCost}`;
const time = ({ seconds }) => seconds.toFixed(1);
const memory = ({ megabytes }) => megabytes;

function benchFinding() {
  const rows = Object.entries({ ...MID, ...LATE }).map(([name, best]) => {
    const [short, long] = [runs(mapOf(name), 1), runs(mapOf(name), 5)];
    return [name, totals(best), cell(short, totals), cell(short, time), cell(long, totals)];
  });
  printTable(['Map', 'Best known', 'With 1 s', 'Whole process, s', 'With 5 s'], rows);
}

function benchSafety() {
  const rows = Object.entries(mapOf('safe-best-known')).map(([name, safe]) => [
    name,
    ...[
      [{ ...MID, ...LATE }[name], false],
      [safe, true],
    ].flatMap(([best, isSafe]) => {
      const found = run(OWN, mapOf(name), 1, isSafe);
      return [totals(best), `${totals(found)} (+${(100 * (found.cost / best.cost - 1)).toFixed(1)}%)`];
    }),
  ]);
  printTable(['Map', 'Safety off: best known', 'With 1 s', 'Default safety: best known', 'With 1 s'], rows);
}

function benchProofs() {
  const plans = [['player', load('cases/player')], ...Object.keys(MID).map((name) => [name, mapOf(name)])];
  const rows = plans.map(([name, plan]) => {
    const answers = runs(plan, 20);
    return [name, cell(answers, (each) => (each.proved ? time(each) : 'not in 20')), cell(answers, bounds)];
  });
  printTable(['Map', 'Proved after, s', 'Bounds'], rows);
}

function benchBounds() {
  const rows = Object.keys(LATE).map((name) => {
    const [short, long] = [runs(mapOf(name), 10), runs(mapOf(name), 30)];
    return [name, cell(short, bounds), cell(long, bounds), cell(long, totals), cell(long, memory)];
  });
  printTable(['Map', 'Bounds at 10 s', 'Bounds at 30 s', 'Evening at 30 s', 'Peak MB'], rows);
}

function benchGrowth() {
  const rows = [80, 200].map((size) => [
    size,
    ...[3, 30].map((seconds) => cell(runs(largeMap(size), seconds), totals)),
  ]);
  printTable(['Quests', 'With 3 s', 'With 30 s'], rows);
}

const search = (plan, seconds, known = []) => planEvening(eveningRequest(mapQuestion(plan), seconds, known));

/** As in the app's worker, which is warm and has the evening from before the edit. */
async function benchAfterEdit() {
  const rows = [];
  for (const name of Object.keys(LATE)) {
    const plan = readPlanData(mapOf(name));
    const { quests: known } = await search(plan, 2);
    for (const factor of [1.2, 0.8]) {
      const edited = structuredClone(plan);
      const [group] = edited.quests.find(({ id }) => id === known[0].id).groups;
      group.count = Math.round(group.count * factor);
      const start = performance.now();
      const warm = await search(edited, EDIT_SECONDS, known);
      const ms = Math.round(performance.now() - start);
      const fresh = await search(edited, 5);
      rows.push([name, `× ${factor}`, totals(fresh), totals(warm), ms]);
    }
  }
  printTable(['Map', 'One count', 'Baseline: afresh, 5 s', 'From the last evening', 'ms'], rows);
}

export const EVENING_PARTS = {
  evening: benchFinding,
  'evening-safety': benchSafety,
  'evening-edit': benchAfterEdit,
  'evening-growth': benchGrowth,
  'evening-proofs': benchProofs,
  'evening-bounds': benchBounds,
};
