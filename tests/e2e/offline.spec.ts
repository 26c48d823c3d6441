import { EXAMPLE_VERDICT, expect, fixture, test } from './app.ts';

test.use({ serviceWorkers: 'allow' });

async function openMap(app, name) {
  await app.open(JSON.parse(fixture(`evening/${name}.json`).toString()));
  await app.sheet('Map');
  await expect(app.page.locator('.evening')).toContainText('Not proved');
}

test('after one visit to the planner, the tavern opens with the server stopped @slow', async ({
  app,
  page,
  site,
}) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.filter((name) => name.includes('tavern'))).toEqual([]);
  site.stop();
  await page.getByRole('link', { name: 'tavern' }).click();
  await page.getByRole('link', { name: 'Labyrinth' }).click();
  await expect(page.locator('.maze')).toBeVisible();
  await page.getByRole('link', { name: '← Tavern' }).click();
  await page.getByRole('link', { name: /^←.*planner/i }).click();
  await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
});

test('the readers of files load only for a file, and do so with the server stopped @slow', async ({
  app,
  page,
  site,
}) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const readers = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => /\/(decode|workbook)-/.exec(name)?.[1] ?? []),
    );
  site.stop();
  await page.evaluate((hash) => (location.hash = hash), fixture('v1/link.txt').toString().trim());
  await expect(app.notice).toContainText('Opened as a new plan');
  expect(await readers()).toEqual([]);

  for (const [file, name] of [
    ['leading-quote.tsv', '"Rudý" vlk'],
    ['merged-kind.xlsx', 'Medvěd'],
  ]) {
    await app.choose(app.button('Import'), file, fixture(`tables/${file}`));
    await expect(page.getByRole('dialog')).toContainText(name);
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  }
  expect(new Set(await readers())).toEqual(new Set(['decode', 'workbook']));
});

test("the evening's solver is fetched when a proof is first asked for, and is then kept @slow", async ({
  app,
  page,
  site,
}) => {
  const evening = page.locator('.evening');
  const keptSolvers = () =>
    page.evaluate(async () => {
      const kept = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return kept.flat().filter(({ url }) => url.includes('.wasm')).length;
    });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  await openMap(app, 'evening-2');
  expect(await keptSolvers()).toBe(0);
  await app.button('Search further').click();
  await expect.poll(keptSolvers, { timeout: 40_000 }).toBe(1);

  site.stop();
  await page.reload();
  await openMap(app, 'evening-1');
  await app.button('Search further').click();
  await expect(evening.getByRole('progressbar')).toBeVisible();
  await expect(evening.getByRole('progressbar')).toBeHidden({ timeout: 40_000 });
  await expect(evening).not.toContainText('could not be loaded');
});

test('offline without the solver, the evening is planned and not proved @slow', async ({
  app,
  page,
  site,
}) => {
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await page.reload();
  await openMap(app, 'evening-2');
  await app.button('Search further').click();
  await expect(page.locator('.evening')).toContainText(/reward 17,.*needs a connection the first time/, {
    timeout: 40_000,
  });
});
