import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';

const page = readFileSync('docs/command.md', 'utf8');
const examples = Array.from(
  page.matchAll(/```console\n\$ quest-planner (.*)\n([^`]*)```/g),
  ([, line, output]) => [line, output],
);
const run = (args) =>
  spawnSync(process.execPath, [resolve('dist/node/cli.js'), ...args], {
    cwd: 'docs/example',
    encoding: 'utf8',
  });

test('every command has an example', () => {
  const commands = Array.from(run(['--help']).stdout.matchAll(/^ {2}(\w+) \[options]/gm), ([, name]) => name);
  expect(new Set(examples.map(([line]) => line.split(' ')[0]))).toEqual(new Set(commands));
});

test.each(examples)('the docs show what “%s” prints', (line, output) => {
  // What the example writes to a file goes to standard output here, and is not compared.
  const plain = line.replace(/ > \S+$/, '').replace(/--out \S+/, '--out -');
  const { stdout, stderr } = run(plain.split(' '));
  expect((plain === line ? stdout : '') + stderr).toBe(output);
});
