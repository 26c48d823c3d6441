// Writes the licence notices of all the libraries that a build has bundled.
// Vite's own `build.license` sees neither the workers nor the offline copy's runtime.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third[-_]party)/i;
const RULE = '='.repeat(78);

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<
    string,
    string
  >;
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim());
  const body = texts.length > 0 ? texts : ['The package names this licence, and ships no text of it.'];
  // The solver's WebAssembly has this library compiled in, and its package ships no notice of it.
  const inside =
    name === 'highs'
      ? [`${RULE}\ncuPDLP-C, inside highs (MIT)`, readFileSync('build/cupdlp-c.txt', 'utf8').trim()]
      : [];
  return [`${RULE}\n${name} ${version} (${license})`, ...body, ...inside].join('\n\n');
}

/** `collect` goes into the workers' builds, and `write` into the main one. `others` are packages that no bundle shows. */
export function licenses(others: readonly string[] = []): { collect: () => Plugin; write: Plugin } {
  const folders = new Set(others.map((name) => join('node_modules', name)));
  const collect = (): Plugin => ({
    name: 'collect-licenses',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[1];
        if (folder) folders.add(folder);
      }
    },
  });
  const write: Plugin = {
    ...collect(),
    name: 'write-licenses',
    generateBundle() {
      const notices = [...new Set(Array.from(folders, noticeOf))].sort();
      // With the mark, a host that names no encoding still shows the accents.
      const source = ['\uFEFFQuest Planner bundles these libraries.', ...notices].join('\n\n');
      this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: `${source}\n` });
    },
  };
  return { collect, write };
}
