// A plan on its way between a phone and a PC, or to a friend.
import {
  appIn,
  caseOf,
  expect,
  expectNoSidewaysScroll,
  expectNoViolation,
  fixture,
  PHONE,
  test,
} from './app.ts';

async function linkFrom(app) {
  await app.button('Share').click();
  const field = app.page.getByRole('textbox', { name: 'Link', exact: true });
  await expect(field).toHaveValue(/#plan=/);
  const link = await field.inputValue();
  await app.press('Escape');
  return link;
}

const attackIn = (app) => app.page.getByLabel('Hero attack', { exact: true });

test('a link from any address opens when it is pasted, with the chat around it', async ({ app }) => {
  const message = `Try this (http://127.0.0.1:4712/?x=1#${fixture('v1/link.txt').toString().trim()}). It wins!`;
  await app.click('Monsters', 0, 'Monster');
  await app.paste(message);
  await expect(app.notice).toContainText('Opened as a new plan');
  await app.menu(/^Plan: /, 'Open a link');
  await app.page.getByRole('dialog').getByRole('textbox').fill('hello');
  await expect(app.page.getByRole('alert')).toContainText('There is no link to a plan');
  await app.page.getByRole('dialog').getByRole('textbox').fill(message);
  await app.button('Open').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await expect.poll(app.planNames).toHaveLength(3);
  await app.choose(app.button('Import'), 'chat.txt', message);
  await expect.poll(app.planNames).toHaveLength(4);
});

test('Share says that a local link is local, offers the file, and keeps the query', async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site.url}?from=guild`);
  expect(await linkFrom(app)).toContain('/?from=guild#plan=');
  await app.button('Share').click();
  const warning = page.getByRole('dialog').getByRole('alert');
  await expect(warning).toContainText('works only on this computer');
  expect(JSON.parse(await app.download(() => warning.getByRole('button').click())).format).toBe(
    'quest-planner',
  );
});

test("the system's share sheet is used where there is one", async ({ app, page }) => {
  await page.evaluate(() => {
    globalThis.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ url, files }) => void sent.push(url ?? (await files[0].text()));
  });
  await app.button('Share').click();
  await app.button('Send the link…').click();
  await app.button('Send as a file…').click();
  await expect
    .poll(() => page.evaluate(() => sent))
    .toEqual([expect.stringContaining('#plan='), expect.stringContaining('"id"')]);
});

test('a plan goes to the phone and back, and replaces the copy there in one undoable step', async ({
  app,
  browser,
  site,
}) => {
  await app.open({ ...caseOf('guide-fire-wall'), name: 'Mine' });
  const before = await attackIn(app).inputValue();
  const first = await linkFrom(app);
  const phone = appIn(await (await browser.newContext({ ...PHONE, serviceWorkers: 'block' })).newPage());
  await phone.page.goto(first);
  await expect(phone.button('Plan: Mine')).toBeVisible();
  await phone.setHero('attack', '777');

  await app.page.goto(await linkFrom(phone));
  const dialog = app.page.getByRole('dialog', { name: 'You have “Mine” already' });
  await expect(dialog.getByRole('listitem').filter({ hasText: '(newer)' })).toContainText('The arriving one');
  await expect(dialog).toContainText(`Attack ${before} → 777`);
  await expectNoViolation(app.page);
  await app.button('Replace mine').click();
  await expect(attackIn(app)).toHaveValue('777');
  expect(await app.planNames()).toEqual(["Dragon's Lair", 'Mine']);
  await app.notice.getByRole('button', { name: 'Undo' }).click();
  await expect(attackIn(app)).toHaveValue(before);

  await phone.choose(phone.button('Import'), 'Mine.json', JSON.stringify(await app.exported()));
  await expect(phone.page.getByRole('dialog')).toContainText('The arriving plan is older than yours.');
  await expectNoSidewaysScroll(phone.page);
  await phone.button('Keep both').click();
  await expect(phone.button('Plan: Mine (2)')).toBeVisible();

  await app.page.goto(site.url);
  await app.page.goto(first);
  await expect(app.notice).toContainText('nothing differs');
  expect(await app.planNames()).toEqual(['Mine']);
  await phone.page.context().close();
});

test('a newer plan that lacks a fight of mine says so', async ({ app }) => {
  const plan = { ...caseOf('guide-fire-wall'), id: 'mine', modified: '2020-01-01T00:00:00Z' };
  await app.open({ ...plan, diary: [{ id: 'd', name: 'Old Tomb' }] });
  await app.choose(
    app.button('Import'),
    'plan.json',
    JSON.stringify({ ...plan, modified: '2021-01-01T00:00:00Z' }),
  );
  await expect(app.page.getByRole('dialog')).toContainText('replacing would lose them: Old Tomb.');
  await app.button('Keep only mine').click();
  expect((await app.exported()).diary).toHaveLength(1);
});

test('a fight link tells both ends of the helpful scrolls that did not fit', async ({ app, page }) => {
  await app.open(caseOf('player'));
  await app.button('Share').click();
  await page.getByLabel('Just this fight').check();
  await expect(page.getByRole('dialog')).toContainText('could help, but did not fit into the link');
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  expect(link.length).toBeLessThanOrEqual(2000);
  await app.press('Escape');
  await page.goto(link);
  await expect(page.locator('.banner').last()).toContainText(/did not fit into the link: \d+/);
});
