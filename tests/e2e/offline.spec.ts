import { expect, test } from './app.ts';

test.use({ serviceWorkers: 'allow' });

test('after one visit to the planner, the tavern opens with the server stopped', async ({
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
  await expect(app.verdict).toHaveText('Sure win 100%');
});
