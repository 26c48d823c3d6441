// An edit lands in the row, the quest and the plan that it was made for, or nowhere.
import { caseOf, expect, test } from './app.ts';

const bonus = (attack) => ({ type: 'hero-percent', attack, defence: 0 });
const deleteRow = (app, row) =>
  app.menu(app.grid('Monsters').getByRole('button', { name: `Row ${row}: menu` }), 'Delete the row');
const sortBy = (app, table, name) => app.grid(table).getByRole('button', { name, exact: true }).click();

test('rows typed into a sorted table stay where they are typed', async ({ app }) => {
  await sortBy(app, 'Monsters', 'Monster');
  await app.enter('Monsters', 4, 'Monster', 'Ant\t5\t6\t7\nBat\t8\t9\t10');
  await app.enter('Monsters', 0, 'Monster', 'Zombie\nYeti');
  expect(await app.groups()).toEqual([
    ['Zombie', 92, 1, 5],
    ['Yeti', 81, 12, 12],
    ['Koschei', 68, 1, 2],
    ['Little Eyes', 71, 0, 1],
    ['Ant', 5, 6, 7],
    ['Bat', 8, 9, 10],
  ]);
});

test('a second sort turns the order, and Undo takes each back', async ({ app }) => {
  const counts = app.column('Monsters', 1);
  await sortBy(app, 'Monsters', 'Count');
  await expect(counts).toHaveText(['68', '71', '81', '92']);
  await sortBy(app, 'Monsters', 'Count');
  await expect(counts).toHaveText(['92', '81', '71', '68']);
  await app.press('Control+z', 'Control+z');
  await expect(counts).toHaveText(['81', '68', '92', '71']);
});

test("an item's further effects stay under it when sorted", async ({ app }) => {
  const items = [
    { id: 'z', name: 'Zither', effects: [bonus(1), bonus(9)] },
    { id: 'a', name: 'Axe', effects: [bonus(5)] },
  ];
  await app.open({ ...caseOf('guide-fire-wall'), items });
  await app.sheet('Hero');
  await sortBy(app, 'Items', 'Item');
  await expect(app.column('Items', 0)).toHaveText(['Axe', 'Zither', '↳ and also']);
  await sortBy(app, 'Items', 'Attack');
  await expect(app.column('Items', 3)).toHaveText(['+1%', '+9%', '+5%']);
});

test('typing into a row that another tab deletes changes no other row', async ({ app, other }) => {
  await app.click('Monsters', 2, 'Count');
  await app.type('55');
  await deleteRow(other, 3);
  await expect(app.notice).toContainText('“55” was not saved');
  await app.type('5\n');
  expect((await app.groups()).map(([, count]) => count)).toEqual([81, 68, 71]);
});

test('typing carries on in its own row while another tab deletes one above @slow', async ({ app, other }) => {
  await app.click('Monsters', 2, 'Count');
  await app.type('5');
  await deleteRow(other, 1);
  await app.expectCell('Monsters', 0, 'Monster', 'Koschei');
  await app.type('5\n');
  expect((await app.groups()).map(([, count]) => count)).toEqual([68, 55, 71]);
});

for (const [name, fill, save] of [
  [
    'I lost',
    (app) => app.page.getByLabel('Green Dragon: Killed').fill('81'),
    (app) => app.button('Save').click(),
  ],
  [
    'From a table…',
    (app) => app.paste('name\tcount\tattack\tdefence\nRat\t1\t1\t1'),
    (app) => app.button('Add 1 group').click(),
  ],
]) {
  test(`${String(name)} does not save to another quest when its own is deleted @slow`, async ({
    app,
    other,
    page,
  }) => {
    await other.menu('Menu: Quest', 'Duplicate the quest');
    await other.menu(/^Quest:/, /^Dragon's Lair Sure/);
    await app.button(name).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await fill(app);
    await other.menu('Menu: Quest', 'Delete the quest');
    const before = await other.exported();
    await save(app);
    await expect(page.getByRole('dialog')).toContainText('has been deleted');
    expect(await other.exported()).toEqual(before);
  });
}

test('Rename leaves a note that another tab has changed', async ({ app, other, page }) => {
  await app.menu(/^Plan:/, 'Rename the plan');
  await page.getByRole('dialog').getByLabel('Name').fill('Mine');
  await other.menu(/^Plan:/, 'Rename the plan');
  await other.page.getByRole('dialog').getByLabel('Note').fill('Theirs');
  await other.button('Save').click();
  await expect(page.locator('.banner')).toContainText('Theirs');
  await app.button('Save').click();
  expect(await app.exported()).toMatchObject({ name: 'Mine', note: 'Theirs' });
});

test("a notice's Undo is for its own plan", async ({ app }) => {
  await app.setHero('attack', '700');
  await app.menu(/^Plan:/, 'Duplicate this plan');
  await deleteRow(app, 1);
  await app.menu(/^Plan:/, /^Dragon's Lair$/);
  await app.notice.getByRole('button', { name: 'Undo' }).click();
  await expect(app.button("Plan: Dragon's Lair 2")).toBeVisible();
  expect(await app.groups()).toHaveLength(4);
  await app.menu(/^Plan:/, /^Dragon's Lair$/);
  expect((await app.exported()).hero.attack).toBe(700);
});

test('two deleted plans come back with two Undos @slow', async ({ app }) => {
  for (const attack of ['701', '702', '703']) {
    await app.menu(/^Plan:/, 'Duplicate this plan');
    await app.setHero('attack', attack);
  }
  await app.menu(/^Plan:/, 'Delete this plan');
  await app.menu(/^Plan:/, "Dragon's Lair 3");
  await app.menu(/^Plan:/, 'Delete this plan');
  await app.press('Control+z', 'Control+z');
  const { plans } = JSON.parse(await app.download(() => app.menu(/^Plan:/, 'Back up all plans')));
  expect(plans.map(({ hero }) => hero.attack)).toEqual([580, 701, 702, 703]);
});

test('a plan that another tab deletes stays on screen, and is brought back @slow', async ({
  app,
  other,
  page,
}) => {
  await app.setHero('attack', '700');
  await expect(other.page.locator('#hero-attack')).toHaveValue('700');
  await other.menu(/^Plan:/, 'Delete this plan');
  await expect(page.getByRole('alert')).toContainText('was deleted in another tab');
  await expect(page.locator('#hero-attack')).toHaveValue('700');
  await app.button('Bring back').click();
  await app.setHero('defence', '800');
  await page.reload();
  expect((await app.exported()).hero).toEqual({ attack: 700, defence: 800 });
});

test('a pick replaces all that the monster was', async ({ app, page }) => {
  await app.enter('Monsters', 0, 'Size', 'huge');
  await app.click('Monsters', 0, 'Fire Wall');
  await app.click('Monsters', 0, 'Monster');
  await app.type('Kosch');
  await page.getByRole('option', { name: 'Koschei' }).click();
  expect((await app.exported()).quests[0].groups[0]).toEqual({
    id: 'dragons',
    name: 'Koschei',
    count: 81,
    attack: 1,
    defence: 2,
  });
});

test('typing goes on in the missing figure after a pick, and in the new effect after it is added', async ({
  app,
  page,
}) => {
  await app.click('Monsters', 4, 'Monster');
  await app.type('Kosch');
  await page.getByRole('option', { name: 'Koschei' }).click();
  await app.type('12\n');
  await app.expectFocusOn('Monsters', 5, 'Monster');
  expect((await app.groups())[4]).toEqual(['Koschei', 12, 1, 2]);
  await app.heroPart('Abilities');
  await app.menu(app.grid('Abilities').getByRole('button', { name: 'Row 1: menu' }), 'Add an effect');
  await app.expectFocusOn('Abilities', 1, 'Does');
});

test('Undo takes back a refused text before the edit under it, and with the paste that it came in', async ({
  app,
}) => {
  await app.enter('Monsters', 1, 'Count', '160\n27o');
  await app.press('Control+z');
  await expect(app.column('Monsters', 1)).toHaveText(['81', '160', '92', '71']);
  await app.paste('5\t15%');
  await app.press('Control+z');
  await expect(app.column('Monsters', 1)).toHaveText(['81', '160', '92', '71']);
  await expect(app.answer).not.toContainText('refused');
});
