import { caseOf, EXAMPLE_VERDICT, expect, expectNoSidewaysScroll, test } from './app.ts';
import { castsOf, onDesktopFirst, showVariant } from './screens.ts';

const [FIRST, SECOND] = ['Fire Wall first', 'Dragon Slayer first'];
const explanation = (app) => app.page.locator('.explanation');

onDesktopFirst(() => {
  test('the example says why its orders differ, marks the swap and warns only of Fire Wall', async ({
    app,
  }) => {
    await expect(explanation(app)).toContainText(
      'Dragon Slayer takes 35% off the quest before Fire Wall, and 44% after it.',
    );
    await expect(app.variant(SECOND).getByRole('listitem')).toHaveText([
      /Dragon Slayermoved earlier×2\.\d\d/,
      /Fire Wallmoved later/,
      /^3Strongman×\d\.\d\d$/,
      '4Escort×1.10',
    ]);
    await expect(app.region('Where the difference comes from')).toContainText('Dragon Slayer');
    await expect(app.page.locator('.message.warning')).toHaveText(['If it kills nobody: sure loss, −40.7%.']);
  });

  test('the baseline can be changed, and stays after a reload @slow', async ({ app, page }) => {
    await app.menu(`Menu: ${SECOND}`, 'Compare the others with this variant');
    await expect(explanation(app)).toContainText(
      'Dragon Slayer takes 35% off the quest before Fire Wall, and 44% after it.',
    );
    await page.reload();
    await expect(app.variant(FIRST)).toContainText('moved earlier');
    await expect(app.variant(SECOND)).not.toContainText('moved');
  });

  test('a new variant is a copy, and an edit of any variant selects it', async ({ app }) => {
    await showVariant(app, SECOND);
    await app.button('Add a variant').click();
    await expect(castsOf(app.variant('Variant 3'))).toHaveText([
      'Dragon Slayer',
      'Fire Wall',
      'Strongman',
      'Escort',
    ]);
    await expect(app.variant('Variant 3')).toHaveAttribute('aria-current', 'true');
    await app.menu(app.variant(SECOND).getByRole('button', { name: 'Menu: Escort' }), 'Do not cast');
    await expect(app.variant(SECOND)).toHaveAttribute('aria-current', 'true');
    await expect(app.variant(SECOND).locator('del')).toHaveText('Escort');
  });

  test("the picker's promise is what its click gives, and it corrects a spell in place", async ({
    app,
    page,
  }) => {
    const variant = app.variant(FIRST);
    await app.menu(variant.getByRole('button', { name: 'Menu: Fire Wall', exact: true }), 'Do not cast');
    await variant.getByRole('button', { name: 'Add a spell' }).click();
    await page.getByRole('searchbox').fill('fire w');
    await app.button('Correct Fire Wall').click();
    await page.getByRole('dialog').getByLabel('Cost').fill('7');
    await app.button('Done').click();
    const line = app.button(/^Fire Wall.*chance 100%.*cost 7 · free 1$/);
    await line.click();
    await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
  });

  test('Best order ranks the places, and adds the best order and the costliest slip', async ({ app }) => {
    await showVariant(app, SECOND);
    await app.menu(`Menu: ${FIRST}`, 'Delete the variant');
    await app.menu(app.variant(SECOND).getByRole('button', { name: 'Menu: Escort' }), 'Cast earlier');
    await app.button('Best order').click();
    await expect(app.page.locator('.places li')).toHaveText([
      'Fire Wall before Dragon Slayer ×1.35',
      'Strongman before Escort ×1.004',
    ]);
    await expect(app.page.getByText('Strongman before Escort')).toBeHidden();
    await app.button('Add it and the costliest slip as columns').click();
    await expect(app.variant('Best order')).toContainText('Sure win');
    await expect(app.variant('Costliest slip')).toContainText('24.6%');
  });

  test('better gear is pointed out, and other gear is marked @slow', async ({ app }) => {
    const plan = caseOf('player');
    const [baseline] = plan.variants;
    plan.variants = plan.variants.filter((each) => each === baseline || each.quest !== baseline.quest);
    plan.variants.push({ ...baseline, id: 'bare', name: 'Bare', items: baseline.items.slice(1) });
    await app.open(plan);
    const lacking = plan.items.find(({ id }) => id === baseline.items[0]).name;
    await expect(app.variant('Bare').locator('del')).toHaveText(`− ${lacking}`);
    await expect(explanation(app)).toContainText(`It does not wear ${lacking}`);
    await app
      .variant('Bare')
      .getByRole('button', { name: /^Better gear/ })
      .click();
    await expect(app.variant('Bare').locator('del')).toHaveCount(0);
  });

  test('the gear picker counts to 14, and every order of the same spells gets the tip', async ({
    app,
    page,
  }) => {
    const plan = caseOf('player');
    for (const { quest, items } of plan.variants) if (quest === plan.quests[0].id) items.shift();
    await app.open(plan);
    await expect(app.button(/^Better gear/)).toHaveCount(6);
    await app
      .variant('Základ')
      .getByRole('button', { name: /6 items/ })
      .click();
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Worn: 6 of 14');
  });

  test('Back and a reload keep the sheet', async ({ app, page }) => {
    await app.sheet('Spells');
    await app.sheet('Map');
    await page.reload();
    await expect(app.region('Diary')).toBeVisible();
    await page.goBack();
    await expect(app.grid('Spells')).toBeVisible();
    await expectNoSidewaysScroll(page);
  });
});

test.describe('with a real plan', () => {
  for (const locale of ['en-GB', 'cs'])
    test(`1366×768 holds the monsters, six orders, the verdict with its warnings and the casts in ${locale} @slow`, async ({
      app,
      page,
    }) => {
      await app.open(caseOf('player'));
      if (locale === 'cs') await page.getByRole('button', { name: /^(CS|Čeština)/ }).click();
      await expect(page.locator('.casts li')).toHaveCount(48);
      await expect(page.locator('.safety details')).toHaveCount(2);
      await expect(page.locator('.margin-bar')).toHaveCount(6);
      for (const part of [
        page.getByRole('grid'),
        ...(await page.locator('.casts').all()),
        app.answer,
        page.locator('.checklist'),
      ])
        await expect(part).toBeInViewport({ ratio: 1 });
    });

  test('seven columns fit, and an eighth scrolls into view on the same line @slow', async ({ app, page }) => {
    await app.open(caseOf('player'));
    const columns = page.locator('.variant');
    await app.button('Add a variant').click();
    await expect(columns).toHaveCount(7);
    for (const column of await columns.all())
      await expect(column.locator('.casts')).toBeInViewport({ ratio: 1 });
    await app.button('Add a variant').click();
    await expect(app.variant('Variant 8').locator('.casts')).toBeInViewport({ ratio: 1 });
    expect((await columns.last().boundingBox()).y).toBe((await columns.first().boundingBox()).y);
    expect(await page.locator('.board').evaluate((board) => board.scrollLeft)).toBeGreaterThan(0);
    await expectNoSidewaysScroll(page);
  });

  test('700 px holds the verdict and both searches @slow', async ({ app, page }) => {
    await page.setViewportSize({ width: 700, height: 900 });
    await app.open(caseOf('player'));
    for (const part of [app.button(/^Almost sure/), app.button('Cheapest win'), app.button('Best order')])
      await expect(part).toBeInViewport({ ratio: 1 });
    await app.button('Cheapest win').click();
    await expect(app.button('Add as a variant')).toBeInViewport();
  });
});
