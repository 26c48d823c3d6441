import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { fightOf, resolveFight } from '../../src/core/fight.ts';
import { PLANS } from './plans.ts';
import { printTable, timed } from './timing.ts';

const SAMPLES = 1500;
const PROCESSES = 3;
const factorial = (count) => (count > 1 ? count * factorial(count - 1) : 1);
const short = (value) => (value < 1e6 ? Math.round(value).toLocaleString('en') : value.toExponential(1));

/** Every candidate through the core, with no steps recorded: their number times the mean of a sample. */
function baselineMs(plan, kind) {
  const [{ spells, items }] = plan.variants;
  const slots = [...new Set(plan.items.map(({ slot }) => slot))].map((slot) =>
    plan.items.filter((item) => item.slot === slot),
  );
  const outfits = slots.reduce((count, slot) => count * (slot.length + 1), 1);
  // Of all orders of any of n spells, a share of 1 / (e × k!) leaves k out.
  const leftOut =
    kind === 'order' ? [1] : Array.from({ length: spells.length + 1 }, (_, count) => 1 / factorial(count));
  const candidates =
    factorial(spells.length) * leftOut.reduce((sum, share) => sum + share) * (kind === 'order' ? 1 : outfits);
  const lengths = fc.oneof(
    ...leftOut.slice(0, 6).map((share, count) => ({
      arbitrary: fc.constant(spells.length - count),
      weight: Math.round(share * 120),
    })),
  );
  const worn =
    kind === 'order'
      ? fc.constant(items)
      : fc
          .tuple(...slots.map((slot) => fc.constantFrom([], ...slot.map(({ id }) => [id]))))
          .map((each) => each.flat());
  const variants = fc.record({
    quest: fc.constant('q'),
    items: worn,
    spells: lengths.chain((length) => fc.shuffledSubarray(spells, { minLength: length, maxLength: length })),
  });
  const sample = fc.sample(variants, { seed: 1, numRuns: SAMPLES, unbiased: true });
  const run = () => sample.forEach((variant) => resolveFight(fightOf(plan, variant)));
  if (spells.length < 10) run();
  return (timed(run)[0] / SAMPLES) * candidates;
}

export function benchSearches() {
  const rows = Object.keys(PLANS).flatMap((name) =>
    ['order', 'cheapest'].map((kind) => {
      const runOnce = () =>
        execFileSync(process.execPath, [
          fileURLToPath(new URL('one-search.js', import.meta.url)),
          name,
          kind,
        ]);
      const { cold, warm, megabytes, proved, cost, ratio } = Array.from({ length: PROCESSES }, () =>
        JSON.parse(runOnce().toString()),
      ).sort((a, b) => a.cold - b.cold)[PROCESSES >> 1];
      const baseline = baselineMs(PLANS[name](), kind);
      const answer = `${cost === undefined ? '' : `cost ${cost}, `}ratio ${ratio < 1e6 ? ratio.toFixed(6) : short(ratio)}`;
      return [
        name,
        kind,
        answer,
        proved ? 'yes' : '**no**',
        short(cold),
        warm?.toFixed(1) ?? '',
        short(megabytes),
        short(baseline),
        [cold, warm].flatMap((ms) => (ms ? `${short(baseline / ms)}×` : [])).join(' / '),
      ];
    }),
  );
  printTable(
    ['Plan', 'Search', 'Answer', 'Proved', 'Cold ms', 'Warm ms', 'MB', 'Baseline ms', 'Faster, cold / warm'],
    rows,
  );
}
