// Back closes what is open, and a closed dialog leaves nothing in the history.
import { expect, fixture, PHONE, test } from './app.ts';

const LINK = fixture('v1/link.txt').toString().trim();

const dialogIn = (page) => page.getByRole('dialog');
const back = (page) => page.evaluate(() => history.back());
const expectSheet = (page, name) =>
  expect(page.getByRole('navigation').locator('[aria-current]')).toHaveText(name);

/** Waits until no dialog is open, and the history has left the dialog's entry. */
async function expectClosed(page) {
  await expect(dialogIn(page)).toHaveCount(0);
  await page.waitForFunction(() => history.state === null);
}

async function expectBackToShow(page, name) {
  await expectClosed(page);
  await back(page);
  await expectSheet(page, name);
}

/** Does the action, and answers the question that it raises. */
async function answer(page, action, reply) {
  const asked = page.waitForEvent('dialog');
  const done = action();
  expect((await asked).message()).toContain('Discard what you entered');
  await (await asked)[reply]();
  await done;
}

test('Back closes a dialog, and no way of closing one leaves a step behind', async ({ app, page }) => {
  await app.sheet('Map');
  await app.sheet('Spells');
  for (const close of [
    () => back(page),
    () => app.button('Close').click(),
    () => app.press('Escape'),
    () => page.reload(),
  ]) {
    await app.button('Share').click();
    await expect(dialogIn(page)).toBeVisible();
    await close();
    await expectClosed(page);
    await expectSheet(page, 'Spells');
  }
  await page.evaluate(
    () =>
      new Promise((done) => {
        addEventListener('popstate', () => history.state === null && done(null));
        history.forward();
      }),
  );
  await expectBackToShow(page, 'Map');
  await page.goForward();
  await expectSheet(page, 'Spells');
});

test('a filled dialog asks before Back closes it', async ({ app, page }) => {
  await app.sheet('Map');
  await app.sheet('Fight');
  await app.button('I lost').click();
  const kills = page.getByLabel('Green Dragon: Killed');
  await kills.fill('40');
  const backOnAndroid = () => dialogIn(page).evaluate((dialog) => dialog.requestClose());
  for (const action of [() => back(page), backOnAndroid]) {
    await answer(page, action, 'dismiss');
    await expect(kills).toHaveValue('40');
    await page.waitForFunction(() => history.state !== null);
  }
  await answer(page, () => back(page), 'accept');
  await expectBackToShow(page, 'Map');
});

test('a dialog that ends on another sheet leaves one step, to the sheet that it began on @slow', async ({
  app,
  page,
}) => {
  await app.sheet('Hero');
  await app.sheet('Map');
  await app.choose(app.button('Import'), 'monsters.csv', 'name;count;attack;defence\nTroll;4;30;30\n');
  await expect(dialogIn(page)).toContainText('Troll');
  await dialogIn(page).locator('button.primary').click();
  await expectSheet(page, 'Fight');
  await expect(page).toHaveURL(/#fight$/);
  await expectBackToShow(page, 'Map');
  await expectBackToShow(page, 'Hero');
});

test('a link that is pasted over a dialog opens once, and Back still closes the dialog', async ({
  app,
  page,
}) => {
  await app.sheet('Map');
  await app.menu('More', 'Keyboard shortcuts');
  await expect(dialogIn(page)).toBeVisible();
  await page.evaluate((hash) => (location.hash = hash), LINK);
  await expect(app.notice).toContainText('Opened as a new plan');
  await expect(dialogIn(page)).toBeVisible();
  await back(page);
  await expect(page).toHaveURL(/#fight$/);
  await expectBackToShow(page, 'Map');
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':plan:'))),
  ).toHaveLength(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one Back closes a row form that has replaced others, and keeps what was typed', async ({
    app,
    page,
  }) => {
    await app.sheet('Map');
    await app.sheet('Fight');
    await app.listed('Monsters', 0, 'Count').click();
    for (const name of ['Troll', 'Ogre']) {
      await dialogIn(page).getByRole('button', { name: 'New row' }).click();
      await dialogIn(page).getByLabel('Monster', { exact: true }).fill(name);
    }
    await back(page);
    await expectClosed(page);
    expect((await app.groups()).slice(4).map(([name]) => name)).toEqual(['Troll', 'Ogre']);
    await expectBackToShow(page, 'Map');
  });
});
