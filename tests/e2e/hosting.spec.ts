// The built site on a host that is not ours.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SITE } from '../static-server.js';
import { appIn, EXAMPLE_VERDICT, expect, fixture, test } from './app.ts';

const STRICT =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; script-src 'self'";

async function planEvening(app) {
  await app.open(JSON.parse(fixture('evening/evening-2.json').toString()));
  await app.sheet('Map');
  const evening = app.page.locator('.evening');
  await app.button('Search further').click();
  await expect(evening.getByRole('progressbar')).toBeVisible();
  await expect(evening.getByRole('progressbar')).toBeHidden({ timeout: 40_000 });
  const offer = evening.locator('.plan-note.warning button');
  if (await offer.isVisible()) await offer.click();
  await expect(evening).toContainText('reward 17,');
  return evening;
}

test.describe('under a policy that forbids WebAssembly', () => {
  test.use({ hostHeaders: { 'Content-Security-Policy': STRICT } });

  test('the planner says so, and still plans the evening', async ({ app, page }) => {
    const evening = await planEvening(app);
    await expect(evening).toContainText('allows WebAssembly');
    await page.reload();
    await expect(evening).toContainText(/reward 17,.*allows WebAssembly/);
  });
});

test.describe('under the policy that the docs give', () => {
  test.use({ hostHeaders: { 'Content-Security-Policy': `${STRICT} 'wasm-unsafe-eval'` } });

  test('the solver runs @slow', async ({ app }) => {
    await expect(await planEvening(app)).not.toContainText('WebAssembly');
  });
});

test.describe('two copies on one origin', () => {
  test.use({ serviceWorkers: 'allow' });

  for (const paths of [
    ['beta/', ''],
    ['', 'beta/'],
  ]) {
    test(`both work offline, after “/${paths[0]}” was opened first`, async ({ page, site }) => {
      for (const path of paths) {
        await page.goto(site.url + path);
        await page.waitForFunction(() => {
          const { scriptURL, state } = navigator.serviceWorker.controller ?? {};
          return scriptURL === new URL('sw.js', location.href).href && state === 'activated';
        });
        await expect(appIn(page).notice).toHaveCount(0);
      }
      site.stop();
      for (const path of paths) {
        await page.goto(site.url + path);
        await expect(appIn(page).verdict).toHaveText(EXAMPLE_VERDICT);
      }
    });
  }
});

test('opened from disk, the page says why it cannot start, in both languages', async ({ page }) => {
  await page.goto(pathToFileURL(resolve(SITE, 'index.html')).href);
  await expect(page.getByText(/cannot start.*npm start/s)).toBeVisible();
  await expect(page.getByText(/se nespustí.*npm start/s)).toBeVisible();
});

test('the licences of the bundled libraries are a link away', async ({ app, page, context }) => {
  await expect(app.verdict).toBeVisible();
  await expect(page.getByText('npm start')).toHaveCount(0);
  const [opened] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'Licences' }).click(),
  ]);
  for (const name of ['react-dom', 'decimal.js', 'recharts', 'highs', 'workbox-precaching'])
    await expect(opened.locator('body')).toContainText(
      new RegExp(`= ${name} \\d[^=]+Permission is hereby granted`.replace(' ', '\\s')),
    );
});
