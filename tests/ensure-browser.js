import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './browser.js';

const prefersShell = process.argv.includes('--shell');
const BROWSER = prefersShell ? 'chromium-headless-shell' : 'chromium';
const DEBIAN = `apt-get update && apt-get install -y --no-install-recommends ${BROWSER} fonts-liberation`;
const PLAYWRIGHT = 'npx playwright install chromium';

const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
for (const command of isDebianRoot ? [DEBIAN, PLAYWRIGHT] : [PLAYWRIGHT]) {
  if (findBrowser({ prefersShell })) break;
  console.log(`No Chromium or Chrome was found. Running: ${command}`);
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}

if (!findBrowser({ prefersShell })) {
  console.error(
    `The browser tests need Chromium or Chrome. Set CHROMIUM_PATH to one, or run:\n  ${isDebianRoot ? DEBIAN : PLAYWRIGHT}`,
  );
  process.exit(1);
}
