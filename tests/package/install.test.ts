import { execFileSync, execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import semver from 'semver';
import { afterAll, expect, test } from 'vitest';
import lock from '../../package-lock.json';
import { bin, engines } from '../../package.json';

const scratch = mkdtempSync(join(tmpdir(), 'quest-planner-'));
const PLAN = resolve('tests/fixtures/cases/guide-fire-wall.json');
const shell = (command, cwd) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function packed() {
  // From a copy, since packing may build again under the other tests' feet.
  const folder = join(scratch, 'built');
  for (const name of ['dist', 'package.json']) cpSync(name, join(folder, name), { recursive: true });
  return join(folder, shell('npm pack --ignore-scripts --silent', folder).trim());
}

/** The working tree as a repository of its own, with nothing built. */
function repository() {
  const folder = join(scratch, 'repository');
  const leftOut = ['node_modules', 'dist', '.git', 'test-results'].map((name) => resolve(name));
  cpSync('.', folder, { recursive: true, filter: (path) => !leftOut.includes(resolve(path)) });
  shell(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test',
    folder,
  );
  return `git+${pathToFileURL(folder).href}`;
}

// Not fetch, which would tidy the path before sending it.
const statusOf = (port, path) =>
  new Promise((done) =>
    get({ host: '127.0.0.1', port, path }, (response) => done(response.resume().statusCode)),
  );

test.each([
  ['npm pack', packed],
  ['a git URL', repository],
])('installed from %s, it serves the app, evaluates and has types @slow', async (name, source) => {
  const folder = join(scratch, name.replaceAll(' ', '-'));
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  shell(`npm install --no-audit --no-fund --prefer-offline "${source()}"`, folder);
  expect(existsSync(join(folder, 'node_modules/vite'))).toBe(false);
  expect(parseInt(shell('du -sk node_modules', folder), 10)).toBeLessThan(40_000);
  expect(
    JSON.parse(shell(`npx --no quest-planner evaluate "${PLAN}" --json`, folder)).variants[1].winningRolls,
  ).toBe(1689);

  const evening = `npx --no quest-planner evening "${resolve('tests/fixtures/evening/evening-2.json')}" --seconds 3`;
  expect(shell(evening, folder)).toMatch(/Proved|time ran out/);

  const program = `import { evaluate, readPlan } from 'quest-planner';
    const result = evaluate(readPlan(${JSON.stringify({ format: 'quest-planner', version: 1, name: '', hero: { attack: 1, defence: 1 }, quests: [{ id: 'q', name: '', groups: [] }], variants: [{ id: 'v', name: '', quest: 'q' }] })}), 'v');
    console.log(result.verdict === 'incomplete' ? result.missing : result.rolls.toFixed());`;
  writeFileSync(join(folder, 'use.ts'), program);
  execFileSync(
    process.execPath,
    [resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts'],
    { cwd: folder },
  );
  expect(shell('node use.js', folder).trim()).toBe('14641');

  const server = spawn(process.execPath, ['node_modules/quest-planner/dist/node/cli.js', '--port', '0'], {
    cwd: folder,
  });
  try {
    const { port, href } = new URL(/http\S+/.exec(String(await once(server.stdout, 'data')))[0]);
    const page = await (await fetch(href)).text();
    const script = /src="\.(\/assets\/[^"]+)"/.exec(page)[1];
    for (const path of [script, '/tavern/']) expect(await statusOf(port, path)).toBe(200);
    for (const path of [
      '/../node/cli.js',
      '/%2e%2e/%2e%2e/package.json',
      '/..%2fnode%2fcli.js',
      '/%',
      '/%00',
    ])
      expect(await statusOf(port, path)).toBe(404);
  } finally {
    server.kill();
  }
});

test('the command can be run as it is built, with no install to mark it', () => {
  expect(execFileSync(resolve(bin['quest-planner']), ['--help'], { encoding: 'utf8' })).toContain('Usage');
});

test('every package runs on each Node version that `engines` admits', () => {
  const refusing = Object.entries(lock.packages).filter(
    ([, { engines: own }]) => own?.node && !semver.subset(engines.node, own.node),
  );
  expect(refusing.map(([path, { engines: own }]) => `${path}: ${own.node}`)).toEqual([]);
});
