// What is typed is not lost.
import { upgrade } from '../../src/io/upgrade.ts';
import { caseOf, expect, fixture, test } from './app.ts';
import { fillStorage } from './fill-storage.ts';

const LINK = fixture('v1/link.txt').toString().trim();

/** The events of a look at another tab. The browser under test never hides a page by itself. */
const setHidden = (page, hidden) =>
  page.evaluate((isHidden) => {
    Object.defineProperty(document, 'hidden', { value: isHidden, configurable: true });
    document.hasFocus = () => !isHidden;
    document.activeElement.dispatchEvent(
      new FocusEvent(isHidden ? 'focusout' : 'focusin', { bubbles: true }),
    );
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}

test('a look at another tab leaves a cell and a field open', async ({ app, page }) => {
  for (const click of [() => app.click('Monsters', 0, 'Count'), () => page.locator('#hero-attack').click()]) {
    await click();
    await app.type('1');
    await setHidden(page, true);
    await setHidden(page, false);
    await app.type('25\n');
  }
  const { hero, quests } = await app.exported();
  expect([quests[0].groups[0].count, hero.attack]).toEqual([125, 125]);
});

test('text in a hidden page that the browser ends is there again, to be confirmed', async ({ app, page }) => {
  await app.click('Monsters', 0, 'Count');
  await app.type('77');
  await setHidden(page, true);
  const kept = await page.evaluate(() => Object.entries(sessionStorage));
  const next = await page.context().newPage();
  await next.addInitScript((entries) => entries.forEach((entry) => sessionStorage.setItem(...entry)), kept);
  await next.goto(page.url());
  await next.locator('#verdict').getByRole('button', { name: '1 cell was refused' }).click();
  await expect(next.locator('[aria-invalid]:focus-within')).toHaveText('77');
  for (const key of ['F2', 'Enter']) await next.keyboard.press(key);
  await expect(next.getByRole('row', { name: 'Total' })).toContainText('308');
});

test('a refused text outlives a reload', async ({ app, page }) => {
  await app.enter('Monsters', 0, 'Count', '8l');
  await page.reload();
  await app.expectCell('Monsters', 0, 'Count', '8l');
});

test('opening a link saves the open cell into its own plan', async ({ app, page }) => {
  await app.click('Monsters', 0, 'Count');
  await app.type('77');
  await page.evaluate((hash) => (location.hash = hash), LINK);
  await expect(app.notice).toContainText('Opened as a new plan');
  expect(await app.exported()).toEqual({
    ...upgrade(JSON.parse(fixture('v1/plan.json').toString())),
    id: expect.any(String),
    modified: expect.any(String),
    versions: [expect.any(String)],
  });
  await app.menu(/^Plan:/, "Dragon's Lair");
  await app.expectCell('Monsters', 0, 'Count', '77');
});

test('a filled dialog outlives a link, and a reload asks first', async ({ app, page }) => {
  await app.button('I lost').click();
  const kills = page.getByLabel('Green Dragon: Killed');
  await kills.fill('40');
  await page.evaluate((hash) => (location.hash = hash), LINK);
  await expect(app.notice).toContainText('Opened as a new plan');
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  await expect(kills).toHaveValue('40');
});

test('a shortcut that types nothing leaves the cell alone', async ({ app }) => {
  await app.click('Monsters', 0, 'Count');
  await app.press('Alt+2', 'Enter', 'Alt+d', 'Enter');
  expect((await app.groups()).map(([, count]) => count)).toEqual([81, 68, 92, 71]);
});

test('an accent that begins an edit is kept, and one that is called off changes nothing', async ({
  app,
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  const compose = (text) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await app.click('Monsters', 0, 'Monster');
  await compose('ˇ');
  await session.send('Input.insertText', { text: 'Ď' });
  await app.type('áb\n');
  await compose('ˇ');
  await compose('');
  await expect(page.locator('.cell-editor')).toHaveCount(0);
  expect((await app.groups()).slice(0, 2).map(([name]) => name)).toEqual(['Ďáb', 'Koschei']);
});

test('full storage is in view, and saving resumes when there is room @slow', async ({ app, page }) => {
  await app.heroPart('Abilities');
  await fillStorage(page);
  await app.enter('Abilities', 0, 'Level', '3');
  await page.getByRole('link', { name: 'tavern' }).scrollIntoViewIfNeeded();
  await expect(page.getByText('storage is full')).toBeInViewport({ ratio: 1 });
  await app.press('Control+z');
  await expect(page.getByText('storage is full')).toBeHidden();
  await app.press('Control+y');
  await expect(page.getByText('storage is full')).toBeVisible();
  await page.evaluate(() => localStorage.removeItem('0'));
  await expect(page.getByText('storage is full')).toBeHidden();
  await page.reload();
  await app.heroPart('Abilities');
  await app.expectCell('Abilities', 0, 'Level', '3');
});

test('deleted plans can be brought back after a reload @slow', async ({ app, page }) => {
  for (const name of ['First', 'Second']) {
    await app.open({ ...caseOf('tangle'), name });
    await app.menu(/^Plan:/, 'Delete this plan');
  }
  await page.reload();
  await app.menu(/^Plan:/, 'Deleted plans');
  await app.button('Bring back “First”').click();
  expect((await app.exported()).name).toBe('First');
  await app.menu(/^Plan:/, 'Bring back “Second”');
  expect((await app.exported()).name).toBe('Second');
});

test.describe('the backup reminder', () => {
  const stubPersistence = (page, isGranted) =>
    page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persisted = async () => answer;
      navigator.storage.persist = async () => Boolean(++window.asked) && answer;
    }, isGranted);

  test('shows for work with no recent backup, and typing asks for no persistence', async ({ app, page }) => {
    const reminder = app.button('No recent backup');
    await stubPersistence(page, false);
    await page.reload();
    await expect(app.verdict).toBeVisible();
    await expect(reminder).toBeHidden();
    await app.setHero('attack', '700');
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await expect(app.button('Undo')).toBeEnabled();
    await expect(reminder).toBeHidden();
    await page.clock.setFixedTime(Date.now() + 2 * 3_600_000);
    await page.reload();
    await reminder.click();
    await app.download(() => app.button('Back up all plans').click());
    await app.setHero('attack', '701');
    await expect(reminder).toBeHidden();
    expect(await page.evaluate(() => window.asked)).toBe(1);
    await page.clock.setFixedTime(Date.now() + 3 * 3_600_000);
    await app.setHero('attack', '702');
    await page.clock.setFixedTime(Date.now() + 8 * 86_400_000);
    await page.reload();
    await expect(reminder).toBeVisible();
  });

  test('does not show where the browser keeps the storage', async ({ app, page }) => {
    await stubPersistence(page, true);
    await page.reload();
    await app.setHero('attack', '700');
    await expect(app.button('Undo')).toBeEnabled();
    await page.clock.setFixedTime(Date.now() + 2 * 3_600_000);
    await app.setHero('attack', '701');
    await expect(app.button('No recent backup')).toBeHidden();
  });
});

test('a broken file is reported beside a good one until it is closed, and like-named plans are told apart', async ({
  app,
  page,
}) => {
  const good = JSON.stringify({ ...caseOf('tangle'), name: "Dragon's Lair" });
  await drop(page, { 'broken.json': '{"format":', 'good.json': good });
  await expect(app.notice).toContainText(/Could not open broken\.json.*Opened as a new plan/s);
  await app.button("Plan: Dragon's Lair (2)").click();
  await expect(page.getByRole('menuitem').nth(1)).toContainText("Dragon's Lair (2)1 quest, changed");
  await app.press('Escape');
  await drop(page, { 'good.json': good });
  await expect(app.notice).toContainText(['broken.json', 'Opened as a new plan']);
});
