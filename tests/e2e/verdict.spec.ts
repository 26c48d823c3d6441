import { appIn, EXAMPLE_VERDICT, expect, fixture, test } from './app.ts';
import { castsOf, evenMap, onDesktopFirst, openSafety, showQuest, showVariant } from './screens.ts';

async function linkTo(app, scope) {
  await app.button('Share').click();
  await app.page.getByRole('radio', { name: scope }).check();
  const field = app.page.getByRole('textbox', { name: 'Link' });
  await expect(field).toHaveValue(/#/);
  const link = await field.inputValue();
  await app.press('Escape');
  return link;
}

onDesktopFirst(() => {
  test('a scroll that is cast on one quest wins no other', async ({ app, page }) => {
    await app.open(evenMap());
    await showVariant(app, 'Plain');
    await app.region('In the game').getByRole('checkbox', { name: 'Fury' }).check();
    await showQuest(app, 'Cave');
    await showVariant(app, 'Plain');
    await expect(app.verdict).toHaveText('Missing scrolls');
    await expect(app.answer).toContainText('1 cast on Wood');
    await expect(app.answer).toContainText('With those scrolls, the chance would be 100%.');
    await app.button('Cheapest win').click();
    await expect(app.region('Cheapest win').locator('.loadout')).toHaveText('CastRage');
    await app.sheet('Map');
    await expect(app.grid('Map of quests').locator('[data-row="0"]').getByText('Fury ✓')).toBeVisible();
    await expect(app.page.locator('.evening .lead')).toContainText('2 of 3 quests, reward 2, cost 6');
    await app.sheet('Spells');
    await page.getByText('Which quests need the scrolls tonight').click();
    await expect(page.getByText('Fury: 1× Wood')).toBeVisible();
  });

  test('the tick of a spell gives what its cell promises', async ({ app }) => {
    await showVariant(app, 'Fire Wall first');
    await app.sheet('Spells');
    await app.menu('Menu: Spells', 'More columns');
    const row = app.grid('Spells').getByRole('row').filter({ hasText: 'Fire Wall' });
    const tick = row.locator('.tick');
    await expect(row).toContainText('without: ');
    await tick.click();
    await expect(row).toContainText('with: 100%');
    await tick.click();
    await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
  });

  test('a spell that is insisted on is shown, and belongs to one quest @slow', async ({ app, page }) => {
    await app.open(evenMap());
    const panel = app.region('Cheapest win');
    await app.button('Cheapest win').click();
    await panel.getByText('Spells to use in any case').click();
    await app.button('Rage').click();
    await expect(panel).toContainText('Spells to use in any case: Rage');
    await expect(panel.locator('.loadout')).toHaveText('CastRage');
    await showQuest(app, 'Cave');
    await app.button('Cheapest win').click();
    await expect(panel.locator('.loadout')).toHaveText('CastFury');
    await expect(page.getByText('Spells to use in any case: Rage')).toHaveCount(0);
  });

  test('the first click after typing a chance counts, and the new name holds no verdict', async ({ app }) => {
    const plan = evenMap();
    await app.open({ ...plan, variants: [{ ...plan.variants[0], spells: ['Rage'] }] });
    await (await openSafety(app)).getByLabel('Chance to win at least').fill('90');
    await app.button('Cheapest win').click();
    await expect(app.answer).toContainText('Planned for: 90%');
    await app.button('Add as a variant').click();
    await expect(castsOf(app.variant('Suggestion'))).toHaveText(['Fury']);
  });

  test('a sure loss is not offered for choosing @slow', async ({ app }) => {
    await app.open({ ...evenMap(), hero: { attack: 10, defence: 10 } });
    await app.button('Cheapest win').click();
    await expect(app.region('Cheapest win')).toContainText('With these spells and this gear, it would take');
    await expect(app.region('Cheapest win').locator('footer button')).toHaveText(['Add as a variant']);
  });

  for (const scope of ['The whole plan', 'Just this fight'])
    test(`a link opens on the variant that its sender saw: ${scope}`, async ({ app, browser }) => {
      await showVariant(app, 'Dragon Slayer first');
      const page = await browser.newPage({ locale: 'en-GB', serviceWorkers: 'block' });
      await page.goto(await linkTo(app, scope));
      await expect(appIn(page).verdict).toHaveText('Likely loss 24.6%');
      await page.close();
    });

  test("a link's fight carries helpful scrolls, and joins the quest that has its monsters @slow", async ({
    app,
    page,
  }) => {
    const plan = evenMap();
    await app.open({
      ...plan,
      quests: plan.quests.slice(0, 1),
      variants: [{ ...plan.variants[0], name: 'Sent' }],
    });
    const link = await linkTo(app, 'Just this fight');
    await app.variant('Sent').getByLabel('Variant name').fill('Own');
    await app.press('Enter');
    await page.goto(link);
    await expect(app.button('Add this fight there as a variant')).toBeVisible();
    expect((await app.exported()).spells.map(({ name }) => name)).toEqual(['Fury', 'Rage']);
    await app.variant('Sent').getByLabel('Variant name').fill('Improved');
    await app.button('Add this fight there as a variant').click();
    await expect(app.variant('Own')).toBeVisible();
    await expect(app.variant('Improved')).toHaveAttribute('aria-current', 'true');
  });
});

test('three pasted ticks on the map choose the one scroll once @slow', async ({ app }) => {
  const plan = evenMap();
  plan.quests[0].reward = 2;
  await app.open({ ...plan, spells: plan.spells.slice(0, 1), variants: [] });
  await app.sheet('Map');
  await expect(app.grid('Map of quests').getByText('Not tonight')).toHaveCount(2);
  await app.click('Map of quests', 0, 'Reward');
  await app.press('ArrowRight', 'ArrowRight');
  await app.paste('x\nx\nx');
  expect((await app.exported()).quests.map(({ chosen }) => Boolean(chosen))).toEqual([true, false, false]);
});

test("no other plan's verdict shows while a link is opened", async ({ app, page }) => {
  await expect(app.verdict).toBeVisible();
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/link-offer*', async (route) => route.continue(await held));
  await page.evaluate(
    (hash) => (location.hash = hash),
    fixture('v1/link.txt').toString().trim().replace(/.*#/, ''),
  );
  await expect(app.verdict).toBeHidden();
  letThrough();
  await expect(app.notice).toContainText('Opened as a new plan');
  await expect(app.verdict).toBeVisible();
});
