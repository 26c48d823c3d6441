// The size of what the service worker fetches on a first visit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** In gzipped kB, with the service worker's own scripts. */
export function offlineCopyOf(folder) {
  const read = (name) => readFileSync(join(folder, name));
  const worker = String(read('sw.js'));
  const names = new Set([
    'sw.js',
    `${/workbox-\w+/.exec(worker)[0]}.js`,
    ...Array.from(worker.matchAll(/url:"([^"]+)"/g), ([, name]) => name),
  ]);
  return ([...names].reduce((sum, name) => sum + gzipSync(read(name)).length, 0) / 1000).toFixed(0);
}
