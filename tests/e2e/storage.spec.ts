import { upgrade } from '../../src/io/upgrade.ts';
import { appIn, caseOf, expect, fixture, test } from './app.ts';

const everyField = JSON.parse(fixture('v1/plan.json').toString());
const heroAttack = (page) => page.getByLabel('Hero attack', { exact: true });

async function planNames(app) {
  await app.button(/^Plan:/).click();
  await expect(app.page.getByRole('menuitem').first()).toBeVisible();
  const items = await app.page.getByRole('menuitem').locator('span').allTextContents();
  await app.press('Escape');
  return items.slice(0, items.indexOf('New empty plan'));
}

test('plans are duplicated, renamed, deleted with undo, and backed up', async ({ app }) => {
  await app.menu(/^Plan:/, 'Duplicate this plan');
  await app.menu(/^Plan:/, 'Rename the plan');
  await expect(app.page.getByRole('dialog').getByLabel('Name')).toBeFocused();
  await app.type('Second\n');
  await app.menu(/^Plan:/, 'Delete this plan');
  await app.notice.getByRole('button', { name: 'Undo' }).click();
  expect(await planNames(app)).toEqual(["Dragon's Lair", 'Second']);
  const backup = await app.download(() => app.menu(/^Plan:/, 'Back up all plans'));
  await app.choose(app.button('Import'), 'backup.json', backup);
  await expect(app.notice).toContainText('Opened as 2 new plans');
  expect(await planNames(app)).toEqual(["Dragon's Lair", 'Second', "Dragon's Lair (2)", 'Second (2)']);
});

test('text still being typed when the tab closes is saved', async ({ app, page, context, site }) => {
  await app.click('Monsters', 0, 'Count');
  await app.type('77');
  await page.goto('about:blank');
  const next = appIn(await context.newPage());
  await next.page.goto(site.url);
  await next.expectCell('Monsters', 0, 'Count', '77');
});

test("two tabs stay in step, and an undo never takes the other's work", async ({ app, context, site }) => {
  const other = appIn(await context.newPage());
  await other.page.goto(site.url);
  await app.setHero('attack', '700');
  await expect(heroAttack(other.page)).toHaveValue('700');
  await other.enter('Monsters', 0, 'Count', '50');
  await app.expectCell('Monsters', 0, 'Count', '50');
  await expect(app.button('Undo')).toBeDisabled();
  expect(await app.exported()).toEqual(await other.exported());
});

test('full storage is reported, and the file has the unsaved edit', async ({ app, page }) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(String(key++), 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.setHero('attack', '777');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(
    JSON.parse(await app.download(() => app.button('Save the plan as a file').click())).hero.attack,
  ).toBe(777);
});

test('with storage blocked the app works, and says so', async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    });
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('storage is blocked');
  await app.setHero('attack', '1');
  await expect(app.verdict).toHaveText('Sure loss 0%');
});

test('unreadable storage is offered for download and never written over', async ({ app, page }) => {
  const [key, damaged] = ['quest-planner:plan:sample', '{"format":"quest-planner-record","ver'];
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, damaged]);
  await page.reload();
  await app.setHero('attack', '700');
  expect(await app.download(() => app.button('Download it').click())).toBe(damaged);
  await page.reload();
  await expect(heroAttack(page)).toHaveValue('700');
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(damaged);
});

test('a crash in the view leaves a way to export', async ({ app, page }) => {
  await app.setHero('attack', '701');
  await page.route('**/MapSheet-*.js', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: 'export default () => { throw new Error("broken"); }',
    }),
  );
  await page.getByRole('link', { name: 'Map', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'crashed' })).toBeVisible();
  expect(
    JSON.parse(await app.download(() => app.button('Save the plan as a file').click())).hero.attack,
  ).toBe(701);
});

test('a link carries every field, and opens as a new plan', async ({ app, browser, page }) => {
  await app.open(everyField);
  await app.button('Share').click();
  await app.button('Copy the link').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const friend = appIn(await (await browser.newContext()).newPage());
  await friend.page.goto(await app.clipboard());
  await expect(friend.notice).toContainText('Opened as a new plan');
  expect(await friend.exported()).toEqual(upgrade(everyField));
  await friend.page.reload();
  expect(await planNames(friend)).toEqual([everyField.name]);
});

test('what version 1 stored and linked still opens', async ({ app, page, site }) => {
  await page.evaluate(
    (record) => localStorage.setItem('quest-planner:plan:old', record),
    fixture('v1/record.json').toString(),
  );
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  expect(await app.exported()).toEqual(upgrade(everyField));
  await page.goto(`${site.url}#${fixture('v1/link.txt').toString().trim()}`);
  await expect(app.notice).toContainText('Opened as a new plan');
  expect(await planNames(app)).toHaveLength(2);
});

test('a long link offers the fight, the verdict copies as text, and a damaged link is refused', async ({
  app,
  page,
  site,
}) => {
  const plan = caseOf('veteran');
  plan.variants[0] = { ...plan.variants[0], spells: ['wall', 'slayer'], items: [] };
  plan.items.forEach((item, index) => (item.note = `${Math.sin(index)} ${Math.tan(index)}`));
  await app.open(plan);
  await app.button('Share').click();
  await expect(page.getByRole('alert')).toContainText('too many for a chat');
  await app.button('Just this fight').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await app.button('Copy the text').click();
  expect(await app.clipboard()).toContain('Cast: Wall → Slayer (cost 17)');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(link.startsWith(site.url)).toBe(true);
  await app.press('Escape');
  await page.goto(link.slice(0, -9));
  await expect(app.notice).toContainText('damaged or cut short');
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app reloads and searches with the server stopped, and can be installed', async ({
    app,
    page,
    site,
  }) => {
    await app.setHero('attack', '700');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { errors, data } = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
    site.stop();
    await page.reload();
    await app.button('Cheapest win').click();
    await expect(app.region('Cheapest win')).toContainText('cost 2');
  });
});
