import { caseOf, expect, expectNoViolation, PHONE, test } from './app.ts';

const crashed = (page) => page.locator('[data-crashed]');

/**
 * React sets a new element's attributes while it renders, so a throw there is a fault in the part
 * that draws the element. Gives the way to mend the fault.
 */
async function breakElement(page, selector) {
  await page.evaluate((broken) => {
    const { value: setAttribute } = Object.getOwnPropertyDescriptor(Element.prototype, 'setAttribute');
    Element.prototype.setAttribute = function (name, value) {
      setAttribute.call(this, name, value);
      if (!this.isConnected && this.matches(broken)) throw new Error(`${broken} is broken`);
    };
    window.mend = () => void (Element.prototype.setAttribute = setAttribute);
  }, selector);
  return () => page.evaluate(() => window.mend());
}

async function redrawFight(app) {
  await app.sheet('Bestiary');
  await app.sheet('Fight');
}

async function expectEditAndUndo(app) {
  await app.enter('Monsters', 0, 'Count', '9999');
  await expect(app.verdict).toHaveText('Sure loss 0%');
  // React reports a fault as uncaught if an update that is still on its way mends it.
  await expect(app.page.locator('.variant-result.sure-loss, .margin-bar.sure-loss').first()).toBeAttached();
  await app.button('Undo').click();
  await expect(app.verdict).not.toHaveText('Sure loss 0%');
}

async function tryAgain({ page }, selector) {
  await crashed(page).getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator(selector).first()).toBeVisible();
  await expect(crashed(page)).toHaveCount(0);
}

const press = (name) => (app) => app.button(name).first().click();

test('a fault in one part of Fight leaves the table, the verdict and Undo, and Try again draws the part', async ({
  app,
  page,
}) => {
  await app.variant('Fire Wall first').getByRole('button', { name: 'Choose for this quest' }).click();
  for (const { selector, open, beside } of [
    { selector: '.variant', open: redrawFight, beside: '.checklist' },
    { selector: '.explanation', open: redrawFight, beside: '.variant' },
    { selector: '.safety', open: redrawFight, beside: '.strengths' },
    { selector: '.checklist', open: redrawFight, beside: '.steps' },
    { selector: '.steps', open: redrawFight, beside: '.checklist' },
    { selector: '.margin-bar', open: redrawFight, beside: '.waterfall-bar' },
    { selector: '.waterfall-bar', open: redrawFight, beside: '.margin-bar' },
    { selector: '.point', open: press('Cheapest win'), beside: '.loadout' },
    { selector: '.places', open: press('Best order'), beside: '.panel header' },
    { selector: '.panel', open: press('Cheapest win'), beside: '.checklist' },
  ])
    await test.step(selector, async () => {
      const mend = await breakElement(page, selector);
      await open(app);
      await expect(crashed(page)).toHaveCount(1);
      await expect(page.locator(beside).first()).toBeVisible();
      await expectEditAndUndo(app);
      // The undone edit has reached the parts that follow the verdict, so no later change retries the part.
      await expect(page.locator('.variant-result.sure-loss, .margin-bar.sure-loss, .outdated')).toHaveCount(
        0,
      );
      await expect(crashed(page)).toHaveCount(1);
      await mend();
      await tryAgain(app, selector);
    });
});

test('a fault in a panel of the Map or the Hero leaves the tables beside it', async ({ app, page }) => {
  await app.open(caseOf('player'));
  // A recommendation that arrives later would retry the part before the click.
  await app.sheet('Map');
  await expect(page.locator('.evening .lead')).toContainText('nothing is better');
  await app.sheet('Fight');
  for (const { selector, open, table } of [
    { selector: '.diary', open: () => app.sheet('Map'), table: 'Map of quests' },
    {
      selector: '.evening',
      open: () => app.sheet('Fight').then(() => app.sheet('Map')),
      table: 'Map of quests',
    },
    { selector: '.matchups', open: () => app.heroPart('Against whom') },
  ]) {
    const mend = await breakElement(page, selector);
    await open(app);
    await expect(crashed(page)).toHaveCount(1);
    await expect(table ? app.grid(table) : app.button('Items')).toBeVisible();
    await mend();
    await crashed(page).getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator(selector)).toBeAttached();
    await expect(crashed(page)).toHaveCount(0);
  }
});

test('a failed part comes back by itself when the plan changes', async ({ app, page }) => {
  const mend = await breakElement(page, '.steps');
  await redrawFight(app);
  await expect(crashed(page)).toBeVisible();
  await expectNoViolation(page);
  await mend();
  await app.setHero('attack', '701');
  await expect(page.locator('.steps')).toBeVisible();
  await expect(crashed(page)).toHaveCount(0);
});

test('a failed answer comes back by itself with the next answer', async ({ app, page }) => {
  const mend = await breakElement(page, '.loadout');
  await app.button('Cheapest win').click();
  await expect(crashed(page)).toBeVisible();
  await mend();
  await page.getByText('Spells to use in any case').click();
  await app.region('Cheapest win').getByRole('button', { name: 'Strongman', exact: true }).click();
  await expect(app.region('Cheapest win')).toContainText('cost 4');
  await expect(crashed(page)).toHaveCount(0);
});

async function expectClosableAndRetriable(app, selector, open) {
  const { page } = app;
  const mend = await breakElement(page, selector);
  await open(app);
  await expect(page.getByRole('dialog').locator('[data-crashed]')).toBeVisible();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await app.setHero('attack', '1');
  await expect(app.verdict).toHaveText('Sure loss 0%');
  await app.button('Undo').click();
  await expect(app.verdict).not.toHaveText('Sure loss 0%');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await open(app);
  await expect(crashed(page)).toBeVisible();
  await mend();
  await tryAgain(app, selector);
}

test('a failed picker can be closed, or tried again', ({ app }) =>
  expectClosableAndRetriable(app, '.picker', press('Add a spell')));

test('a failed menu can be closed, or tried again', ({ app }) =>
  expectClosableAndRetriable(app, '.menu', press('Export')));

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a failed row form can be closed, or tried again', ({ app }) =>
    expectClosableAndRetriable(app, '.row-form', () =>
      app.grid('Monsters').getByRole('button').first().click(),
    ));
});

test('a fault outside every boundary leaves a way to export, and Try again keeps Undo', async ({
  app,
  page,
}) => {
  await app.setHero('attack', '701');
  const mend = await breakElement(page, '.sheet-nav');
  // A new language draws the bars afresh.
  await app.menu('More', 'Čeština');
  await expect(page.getByRole('heading', { name: 'spadlo' })).toBeVisible();
  const saved = await app.download(() => app.button(/^Uložit plán/).click());
  expect(JSON.parse(saved).hero.attack).toBe(701);
  await mend();
  await app.button('Zkusit znovu').click();
  await app.button('Zpět').click();
  await expect(page.getByLabel('Útok hrdiny', { exact: true })).not.toHaveValue('701');
});
