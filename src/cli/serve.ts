import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { reasonOf, UsageError } from './input.ts';
import { print } from './output.ts';

const HOST = '127.0.0.1';

// Browser storage belongs to a port, so a fixed one finds the player's plans again.
export const DEFAULT_PORT = 4712;

export async function serve(port: number): Promise<void> {
  // Loaded here, so that the other commands start without it.
  const { default: express } = await import('express');
  const site = express()
    // Otherwise an error page would show a stack trace.
    .set('env', 'production')
    .use(express.static(fileURLToPath(new URL('../app', import.meta.url))));
  const server = createServer(site);
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) =>
      reject(new UsageError(`Cannot use port ${port}: ${reasonOf(error)}. Pick another with --port.`)),
    );
    server.listen(port, HOST, resolve);
  });
  print(`Quest Planner is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}
