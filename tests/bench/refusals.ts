import { deflateSync } from 'node:zlib';
import { readFragment } from '../../src/io/link.ts';
import { readPlanFile } from '../../src/io/plan-file.ts';
import { problemOf } from '../../src/io/problem.ts';
import { readTableFile } from '../../src/io/tables/table-file.ts';
import { PLANS } from './plans.ts';
import { printTable, timed } from './timing.ts';

/** Input past each limit, as large as still gets that far, beside a bare JSON.parse of the same size. */
export async function benchRefusals() {
  const plan = PLANS.tangle();
  const groups = (length) =>
    Array.from({ length }, (_, index) => ({ id: `g${index}`, name: '', count: 1, attack: 1, defence: 1 }));
  const quests = (length, size) =>
    Array.from({ length }, (_, index) => ({ id: `q${index}`, name: '', groups: groups(size) }));
  const file = (change) => Buffer.from(JSON.stringify({ ...plan, ...change }));
  const largest = file({ quests: [...quests(85, 1000), { id: 'last', name: '', groups: groups(1001) }] });
  const inputs = [
    ['a 6 MB file', readPlanFile, Buffer.alloc(6e6, ' ')],
    ['201 quests in 4.7 MB', readPlanFile, file({ quests: quests(201, 400) })],
    ['1,001 groups at the end of 5 MB', readPlanFile, largest],
    ['a table of 500,000 rows', readTableFile, Buffer.from('A;1;1;1\n'.repeat(500_000))],
    [
      'a link that unpacks to 500 MB',
      readFragment,
      `plan=1.${deflateSync(Buffer.alloc(5e8)).toString('base64url')}`,
    ],
  ];
  const rows = [];
  for (const [name, read, input] of inputs) {
    const start = performance.now();
    const outcome = await Promise.resolve(input)
      .then(read)
      .then(
        () => '**accepted**',
        (error) => problemOf(error).code,
      );
    rows.push([name, outcome, (performance.now() - start).toFixed(0)]);
  }
  printTable(
    ['Input', 'Refusal', 'ms'],
    [
      ...rows,
      ['baseline: JSON.parse of 5 MB', '', timed(() => JSON.parse(largest.toString()))[0].toFixed(0)],
    ],
  );
}
