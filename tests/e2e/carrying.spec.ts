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
  await app.notice.getByRole('button', { name: 'Keep both' }).click();
  await expect.poll(app.planNames).toHaveLength(3);
  await app.choose(app.button('Import'), 'chat.txt', message);
  await expect(app.notice).toContainText('You have this plan already');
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

test('a plan goes to the phone and back, and both end with all the edits', async ({ app, browser, site }) => {
  await app.open(caseOf('player'));
  const first = await linkFrom(app);
  const phone = appIn(await (await browser.newContext({ ...PHONE, serviceWorkers: 'block' })).newPage());
  await phone.page.goto(first);
  await expect(phone.verdict).toContainText('Sure win');
  await phone.button('I won').click();
  await expect(phone.notice).toContainText('Won: Dračí sluj');
  await app.setHero('attack', '777');
  const fromPhone = await linkFrom(phone);

  await app.page.goto(fromPhone);
  await expect(app.page.getByRole('dialog')).toContainText('What you lose');
  await expectNoViolation(app.page);
  await app.button('Merge').click();
  await expect(app.button('Quest: Dračí sluj')).toBeHidden();
  await expect(attackIn(app)).toHaveValue('777');
  await phone.page.goto(await linkFrom(app));
  await expect(phone.page.getByRole('dialog')).toContainText('→ 777');
  await expectNoSidewaysScroll(phone.page);
  await phone.button('Merge').click();
  expect(await phone.exported()).toEqual(await app.exported());

  await app.page.goto(site.url);
  await app.page.goto(fromPhone);
  await expect(app.notice).toContainText('Nothing is new');
  await app.menu(/^Plan: /, 'Deleted plans');
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: /^Bring back/ })
    .click();
  await expect(app.button('Quest: Dračí sluj')).toBeVisible();
  await expect(attackIn(app)).toHaveValue('777');
  await phone.page.context().close();
});

test('a figure that both changed is asked about, and Undo takes the merge back', async ({ app, page }) => {
  await app.open(caseOf('guide-fire-wall'));
  const sent = await app.exported();
  await app.setHero('attack', '777');
  await app.choose(
    app.button('Import'),
    'plan.json',
    JSON.stringify({ ...sent, hero: { ...sent.hero, attack: 888 } }),
  );
  await expect(page.getByRole('radio', { name: 'Yours: 777' })).toBeChecked();
  await expectNoViolation(page);
  await page.getByRole('radio', { name: 'Arriving: 888' }).check();
  await app.button('Merge').click();
  await expect(attackIn(app)).toHaveValue('888');
  await app.notice.getByRole('button', { name: 'Undo' }).click();
  await expect(attackIn(app)).toHaveValue('777');
});

test('a plan with no common version names what replacing would lose', async ({ app }) => {
  const plan = { ...caseOf('guide-fire-wall'), id: 'mine', modified: '2020-01-01T00:00:00Z' };
  await app.open({ ...plan, diary: [{ id: 'd', name: 'Old Tomb' }] });
  await app.choose(
    app.button('Import'),
    'plan.json',
    JSON.stringify({ ...plan, modified: '2021-01-01T00:00:00Z' }),
  );
  await expect(app.page.getByRole('list', { name: /would change or lose/ })).toContainText('Old Tomb');
  await app.button('Keep only mine').click();
  expect((await app.exported()).diary).toHaveLength(1);
});

test('monsters and spells go into a guild mate’s plan, and a fight that is opened twice is one plan', async ({
  app,
  page,
}) => {
  await app.open(caseOf('player'));
  const links = [];
  for (const scope of ['Monsters and spells', 'Just this fight']) {
    await app.button('Share').click();
    await page.getByLabel(scope).check();
    await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveValue(/#plan=/);
    links.push(await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
    await app.press('Escape');
  }
  await app.open(JSON.parse(fixture('tables/changed/plan.json').toString()));
  await page.goto(links[0]);
  await app.button('Merge').click();
  const { name, spells } = await app.exported();
  expect([name, spells.length, spells.filter(({ count }) => count > 0).length]).toEqual(['Trial', 27, 2]);
  const before = (await app.planNames()).length;
  await page.goto(links[1]);
  await expect(app.notice).toContainText('Opened as a new plan');
  await page.goto(links[1]);
  await expect(app.notice).toContainText('You have this plan already');
  expect(await app.planNames()).toHaveLength(before + 1);
});

test('a table that lacks a spell asks about it before it is imported', async ({ app, page }) => {
  await app.open(JSON.parse(fixture('tables/changed/plan.json').toString()));
  await app.choose(app.button('Import'), 'no-frost.csv', fixture('tables/changed/no-frost.csv').toString());
  const save = page.getByRole('dialog').locator('.primary');
  await expect(page.getByRole('radiogroup', { name: 'Spells that the table lacks: Frost' })).toBeVisible();
  await expect(save).toBeDisabled();
  await page.getByRole('radio', { name: 'I no longer have them' }).check();
  await save.click();
  expect((await app.exported()).spells.map(({ count }) => count)).toEqual([0, 1]);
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
