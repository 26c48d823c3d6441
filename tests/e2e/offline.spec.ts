import { EXAMPLE_VERDICT, expect, fixture, test } from './app.ts';

test.use({ serviceWorkers: 'allow' });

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

test("the evening's solver loads only when a gap is left, and does so with the server stopped @slow", async ({
  app,
  page,
  site,
}) => {
  const evening = page.locator('.evening');
  const solverFiles = async () => {
    const worker = page.workers().find((each) => each.url().includes('evening'));
    const loaded = await worker.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    return loaded.filter((name) => name.includes('highs'));
  };
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await page.reload();
  await app.setHero('attack', '700');
  await app.sheet('Map');
  await expect(evening).toContainText('Nothing is better.');
  expect(await solverFiles()).toEqual([]);

  await app.open(JSON.parse(fixture('evening/evening-2.json').toString()));
  await app.sheet('Map');
  await expect(evening).toContainText('reward 17,', { timeout: 30_000 });
  await expect(evening).toContainText(/Nothing is better|Not proved/, { timeout: 30_000 });
  expect(await solverFiles()).not.toEqual([]);
});
