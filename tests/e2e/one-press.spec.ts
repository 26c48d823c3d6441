import { caseOf, expect, PHONE, test } from './app.ts';
import { evenMap } from './screens.ts';

/** Playwright marks each `down` after the first as a repeat. */
async function hold({ keyboard }, key, times = 4) {
  for (let count = 0; count < times; count++) await keyboard.down(key);
  await keyboard.up(key);
}

async function middleOf(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The page is drawn anew between the two clicks, as it is under a real hand. */
async function doubleClick(locator) {
  const page = locator.page();
  await locator.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));
  }
}

/** The taps carry their own times, so a slow machine does not part them. */
async function doubleTap(locator) {
  const point = await middleOf(locator);
  const session = await locator.page().context().newCDPSession(locator.page());
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
}

/** Each quest can be won with the scrolls that the others leave. */
function richMap() {
  const plan = evenMap();
  plan.spells[0].count = 9;
  return plan;
}

const questNames = async (app) => (await app.exported()).quests.map(({ name }) => name);

async function expectOneDiaryLineToGo(app, press) {
  await app.open(richMap());
  for (let count = 0; count < 3; count++) await app.button('I won').click();
  await app.sheet('Map');
  const lines = app.region('Diary').getByRole('listitem');
  await expect(lines).toHaveCount(3);
  await press(lines.first().getByRole('button', { name: 'Delete' }));
  await expect(app.notice).toContainText('Deleted');
  expect((await app.exported()).diary).toHaveLength(2);
}

test('"I won" wins one quest, under a held Enter and under a double click', async ({ app, page }) => {
  await app.open(richMap());
  await app.button('I won').focus();
  await hold(page, 'Enter');
  expect(await questNames(app)).toEqual(['Cave', 'Marsh']);
  await doubleClick(app.button('I won'));
  expect(await questNames(app)).toEqual(['Marsh']);
});

test("a double click on a diary line's bin deletes one line", ({ app }) =>
  expectOneDiaryLineToGo(app, doubleClick));

test.describe('on a phone', () => {
  test.use(PHONE);
  test("a double tap on a diary line's bin deletes one line", ({ app }) =>
    expectOneDiaryLineToGo(app, doubleTap));
});

test('a double click on a menu item leaves the cell under it alone @slow', async ({ app, page }) => {
  await app.open(caseOf('player'));
  await app.sheet('Spells');
  await app.click('Spells', 0, 'Cost', { button: 'right' });
  await doubleClick(page.getByRole('menuitem', { name: 'Duplicate' }));
  await expect(page.getByRole('menu')).toBeHidden();
  await app.expectFocusOn('Spells', 0, 'Cost');
  await expect(page.locator('.cell-editor')).toHaveCount(0);
});

test('an Enter that is held on a menu item does not open the menu again', async ({ app, page }) => {
  const opener = app.button('Menu: Monsters');
  await opener.click();
  await page.getByRole('menuitem', { name: 'More columns' }).focus();
  await page.keyboard.down('Enter');
  await expect(opener).toBeFocused();
  await hold(page, 'Enter', 1);
  await expect(page.locator('.menu-anchor')).toHaveCount(0);
  await expect(opener).toBeFocused();
});

test('a held Ctrl+Delete removes one row, while arrows and Ctrl+Z repeat', async ({ app, page }) => {
  const before = await app.groups();
  await app.click('Monsters', 0, 'Count');
  await hold(page, 'ArrowDown', 2);
  await app.expectFocusOn('Monsters', 2, 'Count');
  await hold(page, 'ArrowUp', 2);
  await page.keyboard.down('Control');
  await hold(page, 'Delete');
  await page.keyboard.up('Control');
  expect(await app.groups()).toEqual(before.slice(1));

  await app.enter('Monsters', 0, 'Count', '77');
  await page.keyboard.down('Control');
  await hold(page, 'z', 2);
  await page.keyboard.up('Control');
  expect(await app.groups()).toEqual(before);
});

test('two quick clicks on the same thing both count @slow', async ({ app, page }) => {
  await app.open(richMap());
  const variants = page.locator('.variant');
  await expect(app.variant('Plain')).toContainText('Recommended');
  await doubleClick(app.button('Add a variant'));
  await expect(variants).toHaveCount(3);
  await doubleClick(app.button('Undo'));
  await expect(variants).toHaveCount(1);
  await doubleClick(app.button('Redo'));
  await expect(variants).toHaveCount(3);

  await doubleClick(await app.cell('Monsters', 0, 'Count'));
  await expect(page.locator('.cell-editor')).toHaveValue('100');
  await hold(page, 'Backspace', 2);
  await expect(page.locator('.cell-editor')).toHaveValue('1');
  await app.press('Escape');

  await app.sheet('Spells');
  const tick = app.grid('Spells').getByRole('checkbox').first();
  await expect(tick).toBeChecked();
  await doubleClick(tick);
  await expect(tick).toBeChecked();
  await app.button('Undo').click();
  await expect(tick).not.toBeChecked();
});

test('a double click on + Quest adds one quest', async ({ app }) => {
  await doubleClick(app.button('Add a quest'));
  expect((await app.exported()).quests).toHaveLength(2);
});

test('a click that saves another name, and so clears a tick, does not set the tick again', async ({
  app,
}) => {
  await app.click('Monsters', 2, 'Monster');
  await app.type('Koschei');
  await app.click('Monsters', 2, 'Fire Wall');
  await app.expectCell('Monsters', 2, 'Monster', 'Koschei');
  expect((await app.exported()).quests[0].groups[2].marks).toBeUndefined();
});

test.describe('in a row form', () => {
  test.use(PHONE);
  test('a tap that saves another name does not set the tick again either', async ({ app, page }) => {
    await app.listed('Monsters', 2, 'Bronze Warrior').tap();
    const form = page.getByRole('dialog');
    await form.getByLabel('Monster', { exact: true }).fill('Koschei');
    await form.getByRole('checkbox').tap();
    await expect(form.getByLabel('Defence')).toHaveValue('2');
    await expect(form.getByRole('checkbox')).not.toBeChecked();
  });
});
