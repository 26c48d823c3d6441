import { readFragment, writeFragment } from '../../src/io/link.ts';
import { upgrade } from '../../src/io/upgrade.ts';
import { appIn, caseOf, expect, fixture, PHONE, test } from './app.ts';
import { fillStorage } from './fill-storage.ts';
import { showOwnVariant } from './screens.ts';

const everyField = JSON.parse(fixture('v1/plan.json').toString());
const heroAttack = (page) => page.getByLabel('Hero attack', { exact: true });

test('plans are duplicated, renamed, deleted with undo, and backed up @slow', async ({ app }) => {
  await app.menu(/^Plan:/, 'Duplicate this plan');
  await app.menu(/^Plan:/, 'Rename the plan');
  await expect(app.page.getByRole('dialog').getByLabel('Name')).toBeFocused();
  await app.type('Second\n');
  await app.menu(/^Plan:/, 'Delete this plan');
  await app.notice.getByRole('button', { name: 'Undo' }).click();
  expect(await app.planNames()).toEqual(["Dragon's Lair", 'Second']);
  const backup = await app.download(() => app.menu(/^Plan:/, 'Back up all plans'));
  await app.choose(app.button('Import'), 'backup.json', backup);
  await expect(app.notice).toContainText('Your plans are unchanged. 2 plans were here already.');
  expect(await app.planNames()).toEqual(["Dragon's Lair", 'Second']);

  const { plans, ...envelope } = JSON.parse(backup);
  const withAttack = (attack, id) => ({ ...plans[1], id, hero: { attack, defence: 1 } });
  const mixed = {
    ...envelope,
    plans: [
      plans[0],
      { ...withAttack(-1), name: 'Bad' },
      withAttack(1),
      withAttack(2, 'other'),
      withAttack(3, plans[1].id),
    ],
  };
  await app.choose(app.button('Import'), 'backup.json', JSON.stringify(mixed));
  await expect(app.notice).toContainText(
    'the plan “Bad” in backup.json. plans[1].hero.attack: −1 is too small',
  );
  await expect(app.notice).toContainText('Opened as 2 new plans. 1 plan was here already.');
  const merging = app.page.getByRole('dialog', { name: 'Merge into “Second”' });
  await expect(merging).toContainText('580 → 3');
  await merging.getByRole('button', { name: 'Close' }).click();
  expect(await app.planNames()).toEqual(["Dragon's Lair", 'Second', 'Second (2)', 'Second (3)']);
});

test('a tab keeps its plan over a reload and a visit to the tavern', async ({ app, other, page, site }) => {
  await other.open(caseOf('player'));
  await page.reload();
  await expect(app.button("Plan: Dragon's Lair")).toBeVisible();
  await page.getByRole('link', { name: 'tavern' }).click();
  await page.getByRole('link', { name: '←' }).click();
  await expect(app.button("Plan: Dragon's Lair")).toBeVisible();
  const visit = appIn(await page.context().newPage());
  await visit.page.goto(site.url);
  await expect(visit.button(/^Plan: Hráčův večer/)).toBeVisible();
});

test("a second link is not offered to the first link's plan until that is edited", async ({
  app,
  page,
  site,
}) => {
  const offer = app.button('Add this fight there as a variant');
  const sent = await readFragment(fixture('f730fec/link.txt').toString().trim());
  let serial = 0;
  const follow = async () => {
    await page.goto('about:blank');
    await page.goto(`${site.url}#${await writeFragment({ ...sent, note: `Link ${++serial}` })}`);
    await expect(app.notice).toContainText('Opened as a new plan');
  };
  await follow();
  await follow();
  await expect(offer).toBeHidden();
  await app.setHero('attack', '700');
  await follow();
  await expect(offer).toBeVisible();
});

test('on a phone, the top bar shows what tells two long names apart', async ({ app, page }) => {
  await page.setViewportSize(PHONE.viewport);
  const name = 'A very long name for the evening of the guild';
  for (const [ending, shown] of [
    [' A', name],
    [' B', 'B'],
    [' B', '(2)'],
  ]) {
    await app.open({ ...caseOf('tangle'), name: name + ending });
    const last = page.locator('.plan-name > :last-child');
    await expect(last).toContainText(shown);
    expect(await last.evaluate((part) => part.scrollWidth > part.clientWidth)).toBe(shown === name);
  }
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
  await fillStorage(page);
  await app.setHero('attack', '777');
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(
    JSON.parse(await app.download(() => app.button('Save the plan as a file').click())).hero.attack,
  ).toBe(777);
});

test('deleted plans give way only to a plan that then fits', async ({ app, page }) => {
  const deleted = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':deleted:')));
  await app.open(caseOf('veteran'));
  await app.menu(/^Plan:/, 'Delete this plan');
  await fillStorage(page);
  await app.open(caseOf('player'));
  await expect(page.getByRole('alert')).toContainText('storage is full');
  expect(await deleted()).toHaveLength(1);
  await app.open(caseOf('tangle'));
  expect(await deleted()).toHaveLength(0);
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

test('unreadable storage is offered for download', async ({ app, page }) => {
  const damaged = '{"format":"quest-planner-record","ver';
  await page.evaluate((text) => localStorage.setItem('quest-planner:plan:sample', text), damaged);
  await page.reload();
  expect(await app.download(() => app.button('Download it').click())).toBe(damaged);
});

test('a link carries every field, and opens as a new plan', async ({ app, browser, page }) => {
  const plan = { ...everyField, id: 'mine', modified: '2020-01-01T00:00:00.000Z' };
  await app.open(plan);
  await app.button('Share').click();
  await app.button('Copy the link').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const friend = appIn(await (await browser.newContext()).newPage());
  await friend.page.goto(await app.clipboard());
  await expect(friend.notice).toContainText('Opened as a new plan');
  expect(await friend.exported()).toEqual({ ...upgrade(plan), versions: [expect.any(String)] });
  await friend.page.reload();
  expect(await friend.planNames()).toEqual([everyField.name]);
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
  await showOwnVariant(app);
  await app.button('Share').click();
  await expect(page.getByRole('alert')).toContainText('too many for a chat');
  await app.button('Just this fight').click();
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/#plan=/);
  await expect(page.getByRole('dialog')).not.toContainText('too many for a chat');
  await app.button('Copy the text').click();
  await expect.poll(app.clipboard).toContain('Cast: Wall → Slayer (cost 17)');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  expect(link.startsWith(site.url)).toBe(true);
  await app.press('Escape');
  await page.goto(link.slice(0, -9));
  await expect(app.notice).toContainText('damaged or cut short');
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app reloads and searches with the server stopped, and can be installed @slow', async ({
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
