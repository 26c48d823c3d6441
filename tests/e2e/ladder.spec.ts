import { caseOf, expect, fixture, test } from './app.ts';
import { openSafety } from './screens.ts';

/** React logs each fault that a boundary catches, even one that the next answer mends. */
function loggedErrors(page) {
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return errors;
}

async function expectPointsToMatchButtons(panel) {
  await expect(panel.locator('.point').first()).toBeVisible();
  await expect(panel.getByRole('progressbar')).toBeHidden({ timeout: 40_000 });
  const chips = await panel.locator('figure .chip').allTextContents();
  const isWorthAChip = (text) => !/buys (0|<)/.test(text);
  await expect
    .poll(async () => (await panel.locator('.point title').allTextContents()).filter(isWorthAChip))
    .toEqual(chips);
}

test('the chart of costs follows a ladder that shrinks with the question', async ({ app, page }) => {
  const errors = loggedErrors(page);
  await app.open(caseOf('player'));
  await app.button('Cheapest win').click();
  const panel = app.region('Cheapest win');
  await panel.getByText('Spells to use in any case').click();
  await panel.getByRole('button', { name: 'Meteor', exact: true }).click();
  await app.menu(app.variant('Základ').getByRole('button', { name: 'Menu: Zabíječ draků' }), 'Keep all');
  const safety = await openSafety(app);
  await safety.getByLabel('Chance to win at least').fill('80');
  await safety.getByLabel('under all readings').uncheck();
  await panel.getByRole('button', { name: 'Search again' }).click();
  await expectPointsToMatchButtons(panel);
  expect(errors).toEqual([]);
});

for (const stock of ['late-3', 'late-18'])
  test(`the chart of costs follows a ladder that shrinks during the search of ${stock} @slow`, async ({
    app,
    page,
  }) => {
    const errors = loggedErrors(page);
    await app.open(JSON.parse(fixture(`late/${stock}.json`).toString()));
    await app.button('Cheapest win').click();
    await expectPointsToMatchButtons(app.region('Cheapest win'));
    expect(errors).toEqual([]);
  });
