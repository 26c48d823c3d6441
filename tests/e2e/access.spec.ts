import { caseOf, expect, expectNoSidewaysScroll, expectNoViolation, fixture, PHONE, test } from './app.ts';

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds no violation in the ${colorScheme} theme`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.button(/^Better order/).click();
    await expect(app.button('Use this order')).toBeVisible();
    await app.button(/^Plan:/).click();
    await expect(page.getByRole('menu')).toBeVisible();
    await expectNoViolation(page);
    await app.press('Escape');
    await app.open(JSON.parse(fixture('v1/plan.json').toString()));
    for (const name of ['Map', 'The hero against each kind and size', 'Cheapest win'])
      await app.button(name).click();
    await expect(app.region('Cheapest win')).toContainText('Proved');
    await app.enter('Monsters', 0, 'Count', 'x');
    await app.click('Monsters', 0, 'Kind');
    await app.press('Space');
    await expect(page.getByRole('listbox')).toBeVisible();
    await expectNoViolation(page);
    await app.press('Escape');
    for (const name of ['Share', 'After the fight', 'From a table…', 'How a fight is worked out']) {
      await app.button(name).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectNoViolation(page);
      await app.press('Escape');
    }
  });
}

test('the focused cell is visible, and the shortcuts are listed', async ({ app, page }) => {
  await app.button('Menu: Monsters').focus();
  await app.press('Tab');
  await expect(app.grid('Monsters').getByRole('gridcell').first()).toHaveCSS('outline-style', 'solid');
  await app.menu('Help', 'Keyboard shortcuts');
  await expect(page.getByRole('dialog')).toContainText('Ctrl+D');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap edits, picks and ticks, with the verdict pinned', async ({ app, page }) => {
    const bar = page.locator('.verdict-bar');
    await (await app.cell('Monsters', 0, 'Count')).tap();
    await page.keyboard.insertText('200');
    await (await app.cell('Monsters', 1, 'Size')).tap();
    await page.getByRole('option', { name: 'small' }).tap();
    await (await app.cell('Monsters', 1, 'Fire Wall')).tap();
    await expect(bar).toContainText('Sure loss');
    await expect(bar).toBeInViewport({ ratio: 1 });
    expect((await app.exported()).quests[0].groups.slice(0, 2)).toMatchObject([
      { count: 200 },
      { size: 'small', marks: ['wall'] },
    ]);
    await app.open(caseOf('veteran'));
    await expectNoSidewaysScroll(page);
  });

  test('a finger drags a spell by its handle', async ({ app, page, context }) => {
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
    await expect(page.getByText('Dragon Slayer: place 3')).toBeAttached();
    await touch('touchEnd');
    await expect(page.locator('.verdict-bar')).toContainText('Gamble 11.5%');
  });
});
