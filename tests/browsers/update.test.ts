import { appendFileSync, cpSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SITE } from '../static-server.js';
import { openApp, scratchFolder, VERDICT } from './app.ts';
import { chromium, OTHER_BROWSERS } from './browsers.ts';
import { EXAMPLE_VERDICT } from './plans.ts';

const NOTICE = 'A new version is ready';

describe.each([chromium, ...OTHER_BROWSERS])('$name', (browser) => {
  test('a new version is announced when it arrives, and on each visit while it waits', async () => {
    const siteFolder = scratchFolder();
    cpSync(SITE, siteFolder, { recursive: true });
    const app = await openApp(browser, { siteFolder });
    const { driver } = app;
    await expect
      .poll(() => driver.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe('activated');
    expect(await app.text('body')).not.toContain(NOTICE);

    appendFileSync(join(siteFolder, 'sw.js'), '\n// The next version.');
    await driver.open(app.site.url);
    await app.expectText('body').toContain(NOTICE);

    await driver.open(app.site.url);
    await app.expectText(VERDICT).toBe(EXAMPLE_VERDICT);
    await app.expectText('body').toContain(NOTICE);
  });
});
