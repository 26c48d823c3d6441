import { caseOf, expect, expectNoSidewaysScroll, expectNoViolation, fixture, PHONE, test } from './app.ts';
import { pinVariant } from './screens.ts';

const SHEETS = [
  ['Fight', (app) => app.page.locator('.margin-bar').first()],
  ['Map', (app) => app.region('Diary')],
  ['Spells', (app) => app.grid('Spells')],
  ['Hero', (app) => app.grid('Items')],
  ['Bestiary', (app) => app.grid('Bestiary')],
];

async function expectCleanDialog(app, name) {
  const dialog = app.page.getByRole('dialog', { name });
  await expect(dialog).toBeVisible();
  await expectNoViolation(app.page);
  await dialog.getByRole('button', { name: 'Close' }).click();
  await expect(dialog).toBeHidden();
}

for (const colorScheme of ['light', 'dark']) {
  test.describe(`in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });

    test('axe finds no violation in the searches, a menu, a list and the dialogs @slow', async ({
      app,
      page,
    }) => {
      await app.button(/^Better order/).click();
      await expect(app.button('Use this order')).toBeVisible();
      await app.button(/^Plan:/).click();
      await expect(page.getByRole('menu')).toBeVisible();
      await expectNoViolation(page);
      await app.press('Escape');
      await app.open(JSON.parse(fixture('v1/plan.json').toString()));
      await app.button('Cheapest win').click();
      await expect(app.region('Cheapest win')).toContainText('Proved');
      await app.region('How it adds up').locator('summary').click();
      await app.enter('Monsters', 0, 'Count', 'x');
      await app.click('Monsters', 0, 'Kind');
      await app.press('Space');
      await expect(page.getByRole('listbox')).toBeVisible();
      await expectNoViolation(page);
      await app.press('Escape');
      for (const [opener, title] of [
        ['Share', 'Share'],
        ['From a table…', 'Import from a table'],
      ]) {
        await app.button(opener).click();
        await expectCleanDialog(app, title);
      }
      for (const name of ['Rule settings', 'How a fight is worked out']) {
        await app.menu('More', name);
        await expectCleanDialog(app, name);
      }
    });

    test('axe finds no violation in a plan with every field, and its diary @slow', async ({ app, page }) => {
      await app.open(JSON.parse(fixture('v1/plan.json').toString()));
      for (const [name, drawn] of SHEETS.slice(1)) {
        await app.sheet(name);
        await expect(drawn(app)).toBeVisible();
        await expectNoViolation(page);
      }
      await app.sheet('Map');
      await app
        .button(/^Correct the log/)
        .first()
        .click();
      await expectCleanDialog(app, 'After the fight');
    });

    for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
      test.describe(`on a ${device}`, () => {
        test.use(options);

        for (const [name, drawn] of SHEETS) {
          const tag = colorScheme === 'light' && device === 'desktop' && name === 'Fight' ? '' : ' @slow';
          test(`axe finds no violation on ${String(name)}${tag}`, async ({ app, page }) => {
            await app.open(caseOf('player'));
            await app.sheet(name);
            await expect(drawn(app)).toBeVisible();
            await expect(
              page.locator('.stale, [data-stale-worth], [data-improving], .evening [aria-busy=true]'),
            ).toHaveCount(0);
            await expect(page.getByText('working it out…')).toHaveCount(0);
            await expectNoViolation(page);
          });
        }

        test('axe finds no violation in the other parts of Hero @slow', async ({ app, page }) => {
          await app.open(caseOf('player'));
          for (const [part, drawn] of [
            ['Abilities', app.grid('Abilities')],
            ['What would help', app.button('What would it do tonight?')],
            ['Against whom', page.getByRole('table', { name: 'Size', exact: true })],
          ]) {
            await app.heroPart(part);
            await expect(drawn).toBeVisible();
            await expect(page.locator('.stale, [data-stale-worth], [data-improving]')).toHaveCount(0);
            await expectNoViolation(page);
          }
        });

        test('axe finds no violation in the pickers and after a lost fight @slow', async ({ app, page }) => {
          await app.open(caseOf('player'));
          await app.button('Add a spell').first().click();
          await expect(page.getByRole('dialog').getByText('%').first()).toBeVisible();
          await expectCleanDialog(app, 'Add a spell');
          await app.button(/^Gear/).first().click();
          await expectCleanDialog(app, 'Gear');
          await app.button('I lost').click();
          await expectCleanDialog(app, 'I lost');
        });

        if (options === PHONE) {
          test("axe finds no violation in a row's form @slow", async ({ app, page }) => {
            await app.listed('Monsters', 0, 'Count').tap();
            await page.getByRole('dialog').getByLabel('Count').fill('x');
            await app.press('Enter');
            await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
            await expectCleanDialog(app, 'Monster');
            await app.sheet('Spells');
            await app.listed('Spells', 1, 'Attack').tap();
            await expectCleanDialog(app, 'Spell');
          });
        }
      });
    }
  });
}

test('the focused cell is visible, and the shortcuts are listed', async ({ app, page }) => {
  await app.button('Menu: Monsters').focus();
  await app.press('Tab');
  await expect(app.grid('Monsters').getByRole('gridcell').first()).toHaveCSS('outline-style', 'solid');
  await app.menu('More', 'Keyboard shortcuts');
  await expect(page.getByRole('dialog')).toContainText('Ctrl+D');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap edits, picks and ticks, with the verdict pinned', async ({ app, page }) => {
    const bar = page.locator('.verdict-bar');
    const form = page.getByRole('dialog');
    await pinVariant(app, 'Fire Wall first');
    await app.listed('Monsters', 0, 'Count').tap();
    await expect(form.getByLabel('Count')).toBeFocused();
    await page.keyboard.insertText('200');
    await app.button('Done').tap();
    await app.listed('Monsters', 1, 'Koschei').tap();
    await form.getByLabel('Size').selectOption('small');
    await app.button('Done').tap();
    await app.listed('Monsters', 1, 'Fire Wall').tap();
    await expect(bar).toContainText('Sure loss');
    await expect(bar).toBeInViewport({ ratio: 1 });
    expect((await app.exported()).quests[0].groups.slice(0, 2)).toMatchObject([
      { count: 200 },
      { size: 'small', marks: ['wall'] },
    ]);
    await app.open(caseOf('veteran'));
    await expectNoSidewaysScroll(page);
  });

  test('a finger drags a spell by its handle @slow', async ({ app, page, context }) => {
    const handle = app.variant('Fire Wall first').getByRole('button', { name: 'Move Dragon Slayer' });
    await handle.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y } = await handle.boundingBox();
    const session = await context.newCDPSession(page);
    const touch = (type, up) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: type === 'touchEnd' ? [] : [{ x: x + 15, y: y + 15 - up }],
      });
    await touch('touchStart', 0);
    for (const up of [18, 24, 30, 38, 40]) await touch('touchMove', up);
    await expect(page.getByText('Dragon Slayer: place 1')).toBeAttached();
    await touch('touchEnd');
    await expect(page.locator('.verdict-bar')).toContainText('Likely loss chance 24.6%');
  });
});
