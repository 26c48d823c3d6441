import { once } from 'node:events';
import express from 'express';

const SUB_PATH = '/some/sub-path';

/** The built site. `SITE` names another build to test. */
export const SITE = process.env.SITE ?? 'dist/app';

/** Serves a folder under a sub-path, as a static host might, and a second copy of it under `beta/`. */
export async function serveSite(folder = SITE, headers = {}) {
  const files = express.static(folder, { setHeaders: (response) => response.set(headers) });
  const server = express()
    .use([`${SUB_PATH}/beta`, SUB_PATH], files)
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, stop };
}
