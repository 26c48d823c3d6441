export function timed(work) {
  const start = performance.now();
  const value = work();
  return [performance.now() - start, value];
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function printTable(header, rows) {
  for (const row of [header, header.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}
