import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { reasonOf, UsageError } from './input.ts';
import { print } from './output.ts';

const HOST = '127.0.0.1';

// Browser storage belongs to a port, so a fixed one finds the player's plans again.
export const DEFAULT_PORT = 4712;

export async function serve(port: number): Promise<void> {
  // sirv lists the folder once and answers from that list, so no path can lead out of it.
  const files = sirv(fileURLToPath(new URL('../app', import.meta.url)), { etag: true });
  const server = createServer((request, response) => {
    if (request.url === '/tavern') response.writeHead(301, { location: 'tavern/' }).end();
    else files(request, response);
  });
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) =>
      reject(new UsageError(`Cannot use port ${port}: ${reasonOf(error)}. Pick another with --port.`)),
    );
    server.listen(port, HOST, resolve);
  });
  print(`Quest Planner is at http://${HOST}:${(server.address() as AddressInfo).port}/`);
}
