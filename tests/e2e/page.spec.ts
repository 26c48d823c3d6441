// The page holds up under a translator, a failed load and a narrow screen.
import { caseOf, expect, expectNoSidewaysScroll, PHONE, test } from './app.ts';
import { showOwnVariant } from './screens.ts';

test('the verdict follows the figures after a translator has replaced its texts', async ({ app, page }) => {
  await expect(page.locator('html')).toHaveAttribute('translate', 'no');
  await app.verdict.evaluate((heading) => {
    for (const element of [heading, ...heading.querySelectorAll('*')]) {
      for (const node of [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE))
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  });
  await app.setHero('attack', '1');
  await expect(app.verdict).toHaveText('Sure loss 0%');
});

for (const [chunk, open, expectOpen] of [
  ['MapSheet', (app) => app.sheet('Map'), (app) => expect(app.grid('Map of quests')).toBeVisible()],
  [
    'ShareDialog',
    (app) => app.button('Share').click(),
    (app) => expect(app.button('Copy the link')).toBeVisible(),
  ],
  [
    'plan-file',
    (app) => app.choose(app.button('Import'), 'plan.json', JSON.stringify(caseOf('tangle'))),
    async (app) => {
      await expect(app.button('Quest: Tangle')).toBeVisible();
      await showOwnVariant(app);
      await expect(app.verdict).toHaveText('Uncertain 76.9%');
    },
  ],
]) {
  test(`when ${String(chunk)} fails to load, the rest works and a retry loads it @slow`, async ({
    app,
    page,
  }) => {
    await page.route(`**/${String(chunk)}-*.js`, (route) => route.abort());
    await open(app);
    await expect(page.getByRole('alert')).toContainText('could not be loaded');
    // The map has neither the hero nor the verdict.
    if (chunk === 'MapSheet') await app.sheet('Fight');
    await app.setHero('attack', '1');
    await expect(app.verdict).toHaveText('Sure loss 0%');
    if (chunk === 'MapSheet') {
      await open(app);
      await expect(page.getByRole('alert')).toContainText('could not be loaded');
    }
    await page.unrouteAll();
    await app.button('Try again').click();
    await expectOpen(app);
  });
}

for (const locale of ['en', 'cs']) {
  test.describe(`at 320 px, in ${locale} @slow`, () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 640 }, locale });

    test('the page is no wider than the screen', async ({ app, page }) => {
      await expect(page.locator('.margin-bar').first()).toBeAttached();
      await expectNoSidewaysScroll(page);
      await app.choose(app.button('Import'), 'plan.json', JSON.stringify(caseOf('player')));
      await expect(page.locator('.margin-bar')).toHaveCount(6);
      await page.locator('#hero-attack').fill('x');
      await app.press('Enter');
      await expectNoSidewaysScroll(page);
      expect(await page.locator('.verdict-bar').evaluate((bar) => bar.scrollWidth)).toBeLessThanOrEqual(320);
      for (const summary of await page.locator('summary:visible').all()) await summary.click();
      await expectNoSidewaysScroll(page);
      for (const [sheet, drawn] of [
        ['map', '.diary'],
        ['spells', '.stack .row-list'],
        ['bestiary', '.row-list .check'],
        ['hero', '.stack .row-list'],
      ]) {
        await page.locator(`nav a[href="#${sheet}"]`).click();
        await expect(page.locator(drawn).first()).toBeAttached();
        await expectNoSidewaysScroll(page);
      }
      for (const [place, drawn] of ['.stack .row-list', '.upgrades', '.matchups table'].entries()) {
        await page
          .locator('.parts button')
          .nth(place + 1)
          .click();
        await expect(page.locator(drawn).first()).toBeAttached();
        await expectNoSidewaysScroll(page);
      }
    });
  });
}

test.describe('in Prague', () => {
  test.use({ timezoneId: 'Europe/Prague' });

  test('a backup made after midnight has the new day in its name @slow', async ({ app, page }) => {
    await page.clock.setFixedTime('2026-03-04T23:30:00Z');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      app.menu(/^Plan:/, 'Back up all plans'),
    ]);
    expect(download.suggestedFilename()).toBe('quest-planner-2026-03-05.json');
  });
});

test('control and direction characters in names stay out of the shared text @slow', async ({ app, page }) => {
  const plan = caseOf('guide-fire-wall');
  plan.quests[0].name = 'La\u202eir\u001b[2J';
  plan.spells[0].name = 'Wa\u2067ll\u2028x';
  await app.open(plan);
  await showOwnVariant(app);
  await app.button('Share').click();
  await expect(page.getByLabel('The verdict as text')).toHaveValue(/^Lair \[2J.*Wall x/s);
});
