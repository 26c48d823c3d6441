import { caseOf, EXAMPLE_VERDICT, expect, test } from './app.ts';
import { pinVariant, showOwnVariant } from './screens.ts';

test('a first visit opens the dragon fight, answered, with the chart in view', async ({ app, page }) => {
  await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
  await expect(app.answer).toContainText('465,003');
  await expect(app.variant('Dragon Slayer first')).toContainText(/Likely loss\s*Chance\s*24\.6%/);
  await expect(page.getByText('The hero is made up.')).toBeVisible();
  await expect(page.getByRole('img', { name: /^Margins with/ })).toBeInViewport({ ratio: 1 });
  await app.region('How it adds up').locator('summary').click();
  await expect(app.region('How it adds up')).toContainText('Dragon Slayer −44%');
});

test('the dragon fight is built from an empty plan, flips with the order, and travels as a file', async ({
  app,
  page,
}) => {
  await app.button('Start an empty plan').click();
  await expect(page.getByLabel('Hero attack')).toBeFocused();
  await app.type('560\t600\n');
  await pinVariant(app, 'Recommended');
  await app.answer.getByRole('button', { name: "The quest's monsters" }).click();
  await app.expectFocusOn('Monsters', 0, 'Monster');
  await app.type('zeleny drak\t81\nKoschei\t68\nBronze\t92\t1\t5\nEyes\t71\t0\t1\n');
  await app.expectCell('Monsters', 0, 'Monster', 'Zelený drak');
  await app.sheet('Spells');
  await app.enter('Spells', 0, 'Spell', 'Strongman\nEscort\nFire Wall\ndragon slayer');
  for (const row of [0, 1, 2, 3]) await app.click('Spells', row, 'Cast');

  await expect(app.verdict).toHaveText('Incomplete');
  for (const spell of ['Strongman', 'Escort']) {
    await app.answer.getByRole('button', { name: `${spell}: defence` }).click();
    await expect(page.getByRole('dialog').locator('.blank:focus')).toBeVisible();
    await app.type('0\n');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await app.sheet('Fight');
  for (const row of [2, 3]) await app.click('Monsters', row, 'Fire Wall');
  await app.heroPart('Abilities');
  await app.enter('Abilities', 0, 'Ability', 'Offence\t2\nDefence');
  await expect(app.verdict).toHaveText('Sure win, if Fire Wall kills Bronze Warrior, Eyes');
  await expect(app.answer).toContainText('361,368');

  await app.sheet('Fight');
  await app.button('Move Dragon Slayer').focus();
  await app.press('Space');
  await expect(page.getByText('Dragon Slayer: place 4')).toBeAttached();
  await expect(async () => {
    await app.press('ArrowUp');
    await expect(page.getByText('Dragon Slayer: place 3')).toBeAttached({ timeout: 2000 });
  }).toPass();
  await app.press('Space');
  await expect(app.verdict).toHaveText('Likely loss 11.5%');

  const plan = await app.exported();
  await app.setHero('attack', '1');
  await expect(app.verdict).toHaveText('Sure loss 0%');
  await app.choose(app.button('Import'), 'plan.json', JSON.stringify(plan));
  await app.button('Replace mine').click();
  await expect(app.verdict).toHaveText('Likely loss 11.5%');
  await page.reload();
  expect(await app.exported()).toEqual({ ...plan, versions: expect.arrayContaining(plan.versions) });
});

test('a mouse drags a spell to another place', async ({ app, page }) => {
  const casts = app.variant('Fire Wall first').getByRole('listitem');
  await casts.nth(1).scrollIntoViewIfNeeded();
  await casts.nth(1).hover();
  const target = await casts.first().boundingBox();
  await page.mouse.down();
  await page.mouse.move(target.x + target.width / 2, target.y + target.height / 2 - 2, { steps: 8 });
  await page.mouse.up();
  await expect(app.verdict).toHaveText('Likely loss 24.6%');
});

test('a failed import names the place and the cause, and changes nothing', async ({ app }) => {
  const plan = caseOf('guide-fire-wall');
  plan.quests[0].groups[1].attack = '1,200';
  await app.choose(app.button('Import'), 'bad.json', JSON.stringify(plan));
  await expect(app.notice).toContainText('quests[0].groups[1].attack (Koštěj): “1,200” is ambiguous');
  expect((await app.exported()).name).toBe("Dragon's Lair");
});

test('a dropped file opens', async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'tangle.json'));
      return transfer;
    },
    JSON.stringify(caseOf('tangle')),
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(app.button('Quest: Tangle')).toBeVisible();
  await showOwnVariant(app);
  await expect(app.verdict).toHaveText('Uncertain 76.9%');
});

test('a bad cell says why, keeps what was typed, and leaves the figure', async ({ app }) => {
  await app.enter('Monsters', 0, 'Count', '8l');
  await app.expectCell('Monsters', 0, 'Count', '8l');
  await expect(app.region('Monsters').getByRole('alert')).toContainText(
    'Row 1, Count: “8l” is not a number.',
  );
  await expect(app.answer).toContainText('1 cell was refused');
  expect((await app.exported()).quests[0].groups[0].count).toBe(81);
  await app.enter('Monsters', 0, 'Count', '80');
  await expect(app.answer).not.toContainText('refused');
});

test('deleting keeps variants and marks consistent, and never widens a target', async ({ app }) => {
  await pinVariant(app, 'Fire Wall first');
  await app.sheet('Spells');
  await app.click('Spells', 1, 'Against');
  await app.press('Delete');
  await expect(app.region('Spells').getByRole('alert')).toContainText('it would act on everyone');
  await app.menu(app.grid('Spells').getByRole('button', { name: 'Row 1: menu' }), 'Delete the row');
  await expect(app.verdict).toHaveText('Sure loss 0%');
  const plan = await app.exported();
  expect(plan.spells[0].effects[0].against).toEqual({ kinds: ['dragon'] });
  expect(JSON.stringify(plan)).not.toContain('"wall"');
  await app.enter('Spells', 0, 'Against', 'everyone');
  expect((await app.exported()).spells[0].effects[0].against).toBeUndefined();
});

test('an item with two effects is put on in all variants, and takes its slot @slow', async ({ app }) => {
  await app.sheet('Hero');
  await app.enter('Items', 0, 'Item', 'Sword\t\t\t20\t0\t\thand\nAxe\t\t\t5\t0\t\tHand');
  const menuOf = (row) => app.grid('Items').getByRole('button', { name: `Row ${row}: menu` });
  await app.menu(menuOf(2), 'Wear in all my variants');
  await app.menu(menuOf(1), 'Wear in all my variants');
  await app.menu(menuOf(1), 'Add an effect');
  await app.enter('Items', 1, 'Does', 'makes\t10\tdra');
  const { items, variants } = await app.exported();
  expect(items[0].effects[1]).toEqual({ type: 'flee', percent: 10, against: { kinds: ['dragon'] } });
  expect(variants.map((variant) => variant.items)).toEqual([[items[0].id], [items[0].id]]);
});

test('variants are duplicated, renamed and deleted', async ({ app }) => {
  await app.menu('Menu: Dragon Slayer first', 'Duplicate');
  await app.variant('Dragon Slayer first 2').getByLabel('Variant name').fill('<b>=1+1</b>');
  await app.press('Enter');
  await expect(app.answer).toContainText('<b>=1+1</b>');
  await app.menu('Menu: Fire Wall first', 'Delete the variant');
  await expect(app.variant('Fire Wall first')).toBeHidden();
  expect((await app.exported()).variants.map(({ name }) => name)).toEqual([
    'Dragon Slayer first',
    '<b>=1+1</b>',
  ]);
});

test('the one-fifth rule is named when it loses the fight, and can be set @slow', async ({ app, page }) => {
  await app.open(caseOf('edges'));
  await app.menu(/^Quest:/, /^too-tough/);
  await showOwnVariant(app);
  await expect(app.answer).toContainText("at least 20% of the quest's defence, here 120");
  await app.menu('More', 'Rule settings');
  await page.getByLabel('Least attack').fill('10');
  await app.press('Enter');
  await app.button('Done').click();
  await expect(app.verdict).toHaveText('Sure win 100%');
  await app.menu(/^Quest:/, /^nearly-sure/);
  await showOwnVariant(app);
  await expect(app.verdict).toHaveText('Almost sure 99.2%');
});

test.describe('in a Slovak browser', () => {
  test.use({ locale: 'sk-SK' });

  test('the planner speaks Czech, takes both decimal marks, and remembers a switch', async ({
    app,
    page,
  }) => {
    await expect(app.verdict).toHaveText('Jistá výhra, pokud Ohnivá zeď zabije: Bronzový bojovník, Očka');
    await app.enter('Příšery', 0, 'Útok', '12,5\t12.5');
    for (const header of ['Útok', 'Obrana']) await app.expectCell('Příšery', 0, header, '12,5');
    await app.button('EN').click();
    await page.reload();
    await app.expectCell('Monsters', 0, 'Attack', '12.5');
  });
});

test('a quest with no monsters yet is no sure win in the comparison or the shared text @slow', async ({
  app,
  page,
}) => {
  await app.button('Add a quest').click();
  await expect(app.verdict).toHaveText('Incomplete');
  expect(await app.download(() => app.menu('Menu: Spell orders', 'English Excel'))).toContain(
    'Recommended,–,–,,Incomplete',
  );
  await app.button('Share').click();
  await expect(app.button('Copy the link')).toBeVisible();
  await expect(page.getByRole('dialog')).not.toContainText('Sure win');
});
