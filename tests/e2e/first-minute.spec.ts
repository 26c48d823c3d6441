import { expect, expectNoSidewaysScroll, PHONE, test } from './app.ts';
import { castsOf, evenMap, onBothScreens } from './screens.ts';

async function createSpell(app, name, attack) {
  await app.button('Add a spell').click();
  await app.page.getByRole('searchbox').fill(name);
  await app.button(`Create “${name}”`).click();
  const form = app.page.getByRole('dialog');
  await form.getByRole('textbox', { name: 'Attack' }).fill(attack);
  await app.press('Enter');
  await expect(form.getByRole('textbox', { name: 'Defence' })).toHaveValue('0');
  await app.button('Done').click();
}

onBothScreens((isPhone) => {
  test('a beginner enters a hero, three groups and two scrolls without leaving Fight', async ({
    app,
    page,
  }) => {
    await app.menu(/^Plan/, 'New empty plan');
    await page.getByLabel('Hero attack', { exact: true }).click();
    await app.type('120\n100\n');
    for (const name of ['Abc', 'Def', 'Ghi']) {
      if (!isPhone) await app.type(`${name}\t40\t1\t1\n`);
      else {
        await expect(page.getByRole('dialog').getByLabel('Monster')).toBeFocused();
        await app.type(`${name}\n40\n1\n1`);
        await app.button(name === 'Ghi' ? 'Done' : 'New row').click();
      }
    }
    await createSpell(app, 'Mine', '20');
    await createSpell(app, 'Other', '50');
    await expect(castsOf(app.variant('Variant 1'))).toHaveText(['Mine', 'Other']);
    // 120 × 1.2 × 1.5 × 100 against 120 × 120.
    await expect(app.answer).toContainText('Margin +50%');
    await expect(app.verdict).toHaveText('Sure win 100%');
    expect((await app.exported()).hero).toEqual({ attack: 120, defence: 100 });
    await expect(app.region('Spell orders')).toBeVisible();
  });

  test('Hero shows the best gear for each opponent, also where a bonus needs a kind and a size @slow', async ({
    app,
    page,
  }) => {
    const item = (name, attack, against) => ({
      id: name,
      name,
      slot: 'hand',
      effects: [{ type: 'hero-percent', attack, defence: 0, against }],
    });
    await app.open({
      ...evenMap(),
      items: [item('Sword', 10), item('Lance', 40, { kinds: ['dragon'], sizes: ['large'] })],
    });
    await app.heroPart('Against whom');
    await page.getByLabel('The best gear for each').check();
    const table = app.region('The hero against each kind and size');
    await expect(table.getByRole('row').filter({ hasText: 'Lance' })).toHaveText([/dragons.*140/]);
    await expect(table.getByRole('row').filter({ hasText: 'any other' })).toContainText('110');
    await expectNoSidewaysScroll(page);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a row opens as a form with a number keyboard and a way to type a minus', async ({ app, page }) => {
    await app.open(evenMap());
    await app.sheet('Spells');
    await app.grid('Spells').getByRole('button', { name: 'Fury', exact: true }).click();
    const form = page.getByRole('dialog');
    await expect(form.getByRole('textbox', { name: 'Attack' })).toHaveAttribute('inputmode', 'decimal');
    await form.getByRole('textbox', { name: 'Attack' }).tap();
    await app.button('Change the sign: Attack').tap();
    await app.button('Done').tap();
    expect((await app.exported()).spells[0].effects[0].attack).toBe(-50);
  });

  test('the top bar is one row', async ({ app, page }) => {
    await expect(app.button('Export')).toBeVisible();
    expect((await page.getByRole('banner').boundingBox()).height).toBeLessThan(56);
  });
});
