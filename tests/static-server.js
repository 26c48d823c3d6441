import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/some/sub-path';

/** Serves the built site under a sub-path, as a static host might. */
export async function serveSite() {
  const files = sirv('dist/app', { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    return files(request, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, stop };
}
