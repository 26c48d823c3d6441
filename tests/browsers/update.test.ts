import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SITE } from '../static-server.js';
import { HERO_ATTACK, openApp, scratchFolder } from './app.ts';
import { chromium, OTHER_BROWSERS } from './browsers.ts';

const NOTICE = 'A new version is ready';

/** Publishes a version whose page can be told by an attribute. */
function publish(folder) {
  const change = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
  change('index.html', '<html', '<html data-next');
  change('sw.js', /(url:"index.html",revision:")/, '$1next');
}

async function openInstalled(browser) {
  const siteFolder = scratchFolder();
  cpSync(SITE, siteFolder, { recursive: true });
  const app = await openApp(browser, { siteFolder });
  const { driver } = app;
  await expect.poll(() => driver.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  expect(await app.text('body')).not.toContain(NOTICE);
  publish(siteFolder);
  const isNext = () => driver.evaluate(() => 'next' in document.documentElement.dataset).catch(() => false);
  return { app, driver, isNext };
}

describe.each([chromium, ...OTHER_BROWSERS])('$name', (browser) => {
  test('a page that comes into view finds a new version, and one button starts it with what was typed', async () => {
    const { app, driver, isNext } = await openInstalled(browser);
    await app.enter(HERO_ATTACK, '777');
    await driver.evaluate(() => void document.dispatchEvent(new Event('visibilitychange')));
    await app.expectText('body').toContain(NOTICE);
    expect(await isNext()).toBe(false);

    await app.clickButton('Update');
    await expect.poll(isNext).toBe(true);
    await app.expectText(HERO_ATTACK).toBe('777');
    expect(await app.text('body')).not.toContain(NOTICE);
  });

  test('a reload starts a new version', async () => {
    const { driver, isNext } = await openInstalled(browser);
    await driver.evaluate(() => void setTimeout(() => location.reload()));
    await expect.poll(isNext).toBe(true);
  });
});
