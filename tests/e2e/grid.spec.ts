import { caseOf, EXAMPLE_VERDICT, expect, fixture, test } from './app.ts';
import { touchExample } from './screens.ts';

test('the keys move, replace, edit and cancel', async ({ app }) => {
  const expectFocusOn = (row, header) => app.expectFocusOn('Monsters', row, header);
  await app.click('Monsters', 0, 'Count');
  for (const [key, row, header] of [
    ['ArrowDown', 1, 'Count'],
    ['ArrowRight', 1, 'Attack'],
    ['Tab', 1, 'Defence'],
    ['Enter', 2, 'Attack'],
    ['End', 2, 'Left'],
    ['Home', 2, 'Monster'],
    ['Shift+Tab', 1, 'Fire Wall'],
    ['Control+Home', 0, 'Monster'],
    ['ArrowRight', 0, 'Count'],
  ]) {
    await app.press(key);
    await expectFocusOn(row, header);
  }
  await app.type('=81-7\n');
  await app.press('F2', '0', 'Enter', '5', 'Escape');
  await expectFocusOn(2, 'Count');
  await (await app.cell('Monsters', 3, 'Monster')).dblclick();
  await app.type('!\n');
  expect((await app.groups()).map(([name, count]) => `${name} ${count}`)).toEqual([
    'Green Dragon 74',
    'Koschei 680',
    'Bronze Warrior 92',
    'Little Eyes! 71',
  ]);
  await app.click('Monsters', 0, 'Count');
  await app.press('Escape', 'Tab');
  await expect(app.grid('Monsters').locator(':focus')).toHaveCount(0);
});

test('a suggestion is picked with the keys, and monsters entered before are offered', async ({
  app,
  page,
}) => {
  await app.enter('Monsters', 4, 'Monster', 'Vodník\t3\t7\t8');
  await app.type('vodn');
  await expect(page.getByRole('option')).toHaveText(['Vodník7 / 8']);
  await app.press('ArrowDown', 'Tab');
  await app.type('2\n');
  expect((await app.groups())[5]).toEqual(['Vodník', 2, 7, 8]);
});

test('ranges are selected by Shift and by dragging, filled, cleared, undone and redone', async ({
  app,
  page,
}) => {
  const attacks = async () => (await app.groups()).map((group) => group[2]);
  await app.click('Monsters', 0, 'Attack');
  await app.press('Shift+ArrowDown', 'Shift+ArrowDown', 'Control+d');
  expect(await attacks()).toEqual([12, 12, 12, 0]);
  await (await app.cell('Monsters', 2, 'Attack')).hover();
  await page.mouse.down();
  await (await app.cell('Monsters', 3, 'Defence')).hover();
  await page.mouse.up();
  await expect(app.grid('Monsters').getByRole('gridcell', { selected: true })).toHaveCount(4);
  await app.press('Delete');
  expect(await attacks()).toEqual([12, 12, null, null]);
  await app.press('Control+z', 'Control+z');
  expect(await attacks()).toEqual([12, 1, 1, 0]);
  await app.press('Control+y', 'Control+Shift+z');
  expect(await attacks()).toEqual([12, 12, null, null]);
});

test('a real paste past the last row adds rows, as one step', async ({ app }) => {
  await app.click('Monsters', 3, 'Monster');
  await app.paste('Vlk\t1 200\t2,5\t3\r\n"Dva\n""řádky"""\t5\t1\t1\r\n=1+1\t6\t1\t1\r\n');
  expect((await app.groups()).slice(3)).toEqual([
    ['Vlk', 1200, 2.5, 3],
    ['Dva\n"řádky"', 5, 1, 1],
    ['=1+1', 6, 1, 1],
  ]);
  await app.click('Monsters', 5, 'Monster');
  await app.press('Shift+ArrowRight', 'Control+x');
  expect(await app.clipboard()).toBe("'=1+1\t6");
  await app.press('Control+v');
  await app.expectCell('Monsters', 5, 'Monster', '=1+1');
  const csv = await app.download(() => app.menu('Menu: Monsters', 'Czech Excel'));
  expect(csv).toContain('Vlk;1200;2,5;3;');
  expect(csv).toContain("\r\n'=1+1;6;");
  await app.press('Control+z', 'Control+z', 'Control+z');
  await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
});

test('moving a row changes the order', async ({ app }) => {
  await app.click('Monsters', 0, 'Monster');
  await app.press('Alt+ArrowDown', 'Alt+ArrowDown');
  expect((await app.groups())[2][0]).toBe('Green Dragon');
});

test('a long table draws only the rows in view, and the keys reach the rest', async ({ app }) => {
  const plan = caseOf('guide-fire-wall');
  plan.quests[0].groups = Array.from({ length: 1000 }, (_, index) => ({
    id: `g${index}`,
    name: `M${index}`,
    count: 1,
    attack: 1,
    defence: 1,
  }));
  await app.open(plan);
  await app.click('Monsters', 0, 'Monster');
  await app.press('Control+ArrowDown');
  await expect(await app.cell('Monsters', 999, 'Monster')).toBeInViewport();
  expect(await app.grid('Monsters').getByRole('row').count()).toBeLessThan(40);
  await app.type('\nOne too many\n');
  await expect(app.notice).toContainText('limit of 1,000');
});

test('a pasted table gets a preview, which asks about 1,200', async ({ app, page }) => {
  await touchExample(app);
  await app.click('Monsters', 4, 'Monster');
  await app.paste(
    'Vlčí les\n\nObrana\tPříšera\tKořist\tPOČET\tutok\n2\tVlk\tkůže\t30\t1,200\n\tCelkem\t\t30\t\n',
  );
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toContainText('E4 (Vlk): “1,200” is ambiguous');
  await app.button('The comma is the decimal mark').click();
  await dialog.getByLabel('C Kořist').selectOption('Note');
  await app.button('Add 1 group').click();
  expect((await app.exported()).quests[0].groups[4]).toMatchObject({
    name: 'Vlk',
    count: 30,
    attack: 1.2,
    defence: 2,
    note: 'kůže',
  });
  await app.press('Control+z');
  expect(await app.groups()).toHaveLength(4);
});

test("a workbook replaces the quest's monsters", async ({ app }) => {
  await touchExample(app);
  await app.button('From a table…').click();
  await app.choose(app.button('Pick a file'), 'monsters.xlsx', fixture('tables/monsters.xlsx'));
  await app.page.getByLabel('The quest’s monsters').selectOption('replace');
  await app.button("Replace the quest's monsters").click();
  expect(await app.groups()).toEqual([
    ['Zelený drak', 81, 12, 12],
    ['Koštěj', 1200, 1.5, 2],
    ['Očka', 71, 0, 1],
  ]);
});

test('red cells are filled down, undone and redone as they are seen, and Escape drops one', async ({
  app,
}) => {
  const expectCounts = (...counts) => expect(app.column('Monsters', 1)).toHaveText(counts);
  await app.enter('Monsters', 3, 'Count', '70');
  await app.click('Monsters', 0, 'Count');
  await app.paste('5\n6o');
  await app.press('Control+z');
  await expectCounts('81', '68', '92', '70');
  await app.press('Control+y', 'ArrowDown', 'ArrowDown', 'Control+d');
  await expectCounts('5', '6o', '6o', '70');
  await expect(app.answer).toContainText('2 cells were refused');
  await app.press('Escape');
  await expectCounts('5', '6o', '92', '70');
  await app.press('Control+z');
  await expectCounts('81', '68', '92', '70');
});

test('Spells is copied whole, sorted elsewhere and pasted back, and every variant casts what it did', async ({
  app,
}) => {
  const before = await app.exported();
  await app.sheet('Spells');
  await app.click('Spells', 0, 'Spell');
  await app.press('Control+a', 'Control+c');
  await app.paste((await app.clipboard()).split(/\r?\n/).sort().join('\n'));
  await expect(app.column('Spells', 0)).toHaveText(['Dragon Slayer', 'Escort', 'Fire Wall', 'Strongman']);
  expect(await app.exported()).toEqual({
    ...before,
    modified: expect.any(String),
    versions: [expect.any(String), ...before.versions],
    spells: before.spells.toSorted((a, b) => a.name.localeCompare(b.name)),
  });
});
