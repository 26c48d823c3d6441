import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

const PLAIN = 'Accept: */*';

/** Serves a copy of the build, which a test may change. */
async function startServer() {
  // npx keeps its packages under a folder whose name begins with a dot.
  const folder = mkdtempSync(join(tmpdir(), '.quest-planner-'));
  for (const name of ['dist', 'package.json']) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const server = spawn(process.execPath, ['dist/node/cli.js', '--port', '0'], { cwd: folder });
  const stop = () => {
    server.kill();
    rmSync(folder, { recursive: true, force: true });
  };
  const { port } = new URL(/http\S+/.exec(String(await once(server.stdout, 'data')))[0]);

  // Not fetch, which would tidy or refuse a bad request before sending it.
  async function ask(line, header = PLAIN) {
    const socket = connect(port, '127.0.0.1');
    socket.write(`${line} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n${header}\r\n\r\n`);
    const reply = await text(socket);
    return { status: Number(reply.split(' ')[1]), reply };
  }
  return { app: join(folder, 'dist/app'), ask, stop };
}

let shared;
beforeAll(async () => {
  shared = await startServer();
});
afterAll(() => shared.stop());

test.each([
  ['GET /', 'Range: bytes=10-5', 416],
  ['GET /', 'Range: bytes=99999999-', 416],
  ['GET /', 'Range: bytes=0-4', 206],
  ['GET /', 'If-Match: "other"', 412],
  ['GET /tavern', PLAIN, 301],
  ['GET /%', PLAIN, 404],
  ['GET /%00', PLAIN, 404],
  [`GET /${'x'.repeat(300)}`, PLAIN, 404],
  ['GET /index.html/more', PLAIN, 404],
  ['GET http://[/', PLAIN, 404],
  ['POST /', PLAIN, 404],
  ['GET /../node/cli.js', PLAIN, 404],
  ['GET /%2e%2e/%2e%2e/package.json', PLAIN, 404],
  ['GET /..%2fnode%2fcli.js', PLAIN, 404],
  ['GET /..%5cnode%5ccli.js', PLAIN, 404],
])('%s with %s gets %i, and the server goes on', async (line, header, expected) => {
  const { ask } = shared;
  const { status, reply } = await ask(line, header);
  expect(status).toBe(expected);
  expect(reply).not.toContain('node_modules');
  expect((await ask('GET /')).status).toBe(200);
});

test('scripts are compressed and cached for good, and the page and its service worker are not', async () => {
  const { app, ask } = shared;
  const script = readdirSync(join(app, 'assets')).find((name) => /^index-.*\.js$/.test(name));
  const { reply } = await ask(`GET /assets/${script}`, 'Accept-Encoding: gzip');
  expect(reply).toContain('Content-Encoding: gzip');
  expect(reply).toContain('Cache-Control: public, max-age=31536000, immutable');
  for (const path of ['/', '/sw.js']) expect((await ask(`GET ${path}`)).reply).toContain('max-age=0');
});

test('the notices name the library inside the solver', async () => {
  expect((await shared.ask('GET /licenses.txt')).reply).toMatch(/cuPDLP-C.*COPT-Public/s);
});

test('a rebuild is served by the running server', async () => {
  const { app, ask, stop } = await startServer();
  onTestFinished(stop);
  rmSync(app, { recursive: true });
  expect((await ask('GET /')).status).toBe(404);

  mkdirSync(app);
  writeFileSync(join(app, 'index.html'), 'the new page');
  writeFileSync(join(app, 'new.js'), 'the new script');
  expect((await ask('GET /')).reply).toMatch(/\r\nthe new page$/);
  expect((await ask('GET /new.js')).reply).toMatch(/\r\nthe new script$/);
  expect((await ask('GET /sw.js')).status).toBe(404);
});
