import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { fightOf, resolveFight } from '../../src/core/fight.ts';
import { PLANS } from './plans.ts';
import { printTable, timed } from './timing.ts';

const SAMPLES = 1000;
const PROCESSES = 3;
// These also have their best order searched for. The rest cast nothing yet.
const ORDERED = ['tangle', 'veteran', '100 spells, 12 kills'];
const whole = (value) => Math.round(value).toLocaleString('en');

/** The time in which the core judges a thousand random plans, with no steps recorded. */
function baselineMs(plan) {
  const ids = (rows) => rows.map(({ id }) => id);
  const slots = [...new Set(plan.items.map(({ slot }) => slot))].map((slot) =>
    fc.constantFrom(...ids(plan.items.filter((item) => item.slot === slot))),
  );
  const variants = fc.record({
    quest: fc.constant(plan.quests[0].id),
    items: fc.tuple(...slots),
    spells: fc.shuffledSubarray(ids(plan.spells), { minLength: plan.spells.length }),
  });
  const sample = fc.sample(variants, { seed: 1, numRuns: SAMPLES, unbiased: true });
  const run = () => sample.forEach((variant) => resolveFight(fightOf(plan, variant)));
  run();
  return timed(run)[0];
}

function medianRun(name, kind) {
  const script = fileURLToPath(new URL('one-search.js', import.meta.url));
  const runs = Array.from({ length: PROCESSES }, () =>
    JSON.parse(execFileSync(process.execPath, [script, name, kind]).toString()),
  );
  return runs.sort((a, b) => a.cold - b.cold)[PROCESSES >> 1];
}

export function benchSearches() {
  const rows = Object.keys(PLANS).flatMap((name) => {
    const baseline = whole(baselineMs(PLANS[name]()));
    return [...(ORDERED.includes(name) ? ['order'] : []), 'cheapest'].map((kind) => {
      const { cold, warm, megabytes, proved, cost } = medianRun(name, kind);
      const search = kind === 'order' ? 'best order' : `sure win for ${cost}`;
      return [
        name,
        search,
        proved ? 'yes' : '**no**',
        whole(cold),
        warm ? whole(warm) : '',
        whole(megabytes),
        baseline,
      ];
    });
  });
  printTable(['Plan', 'Search', 'Proved', 'Cold ms', 'Warm ms', 'MB', 'Baseline: 1,000 plans, ms'], rows);
}
