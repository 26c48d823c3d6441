import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RequestHandler } from 'express';
import { reasonOf, UsageError } from './input.ts';
import { print } from './output.ts';

const HOST = '127.0.0.1';

// Browser storage belongs to a port, so a fixed one finds the player's plans again.
export const DEFAULT_PORT = 4712;

export async function serve(port: number): Promise<void> {
  // Loaded here, so that the other commands start without it.
  const [{ default: express }, { default: compression }] = await Promise.all([
    import('express'),
    import('compression'),
  ]);
  const folder = fileURLToPath(new URL('../app', import.meta.url));
  // Each of these files has its content's hash in its name.
  const hashed = (path: string): RequestHandler =>
    express.static(join(folder, path), { immutable: true, maxAge: '1y' });
  const site = express()
    // Otherwise an error page would show a stack trace.
    .set('env', 'production')
    .use(compression())
    .use('/assets', hashed('assets'))
    .use('/tavern/assets', hashed('tavern/assets'))
    .use(express.static(folder));
  const server = createServer(site);
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) =>
      reject(new UsageError(`Cannot use port ${port}: ${reasonOf(error)}. Pick another with --port.`)),
    );
    server.listen(port, HOST, resolve);
  });
  print(`Quest Planner is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}
