import {
  caseOf,
  EXAMPLE_VERDICT,
  expect,
  expectNoSidewaysScroll,
  expectNoViolation,
  fixture,
  test,
} from './app.ts';
import { onDesktopFirst, touchExample } from './screens.ts';

const importFixture = (app, name) => app.choose(app.button('Import'), name, fixture(`tables/${name}`));
const lengthsOf = (plan) => ['spells', 'items', 'abilities', 'bestiary'].map((list) => plan[list].length);

onDesktopFirst(() => {
  test("a player's workbook comes in at once, and a second time doubles nothing", async ({ app, page }) => {
    await importFixture(app, 'player.xlsx');
    const dialog = page.getByRole('dialog');
    await expect(dialog).toContainText('Taken to kill before the fight, after all casting: Meteor.');
    await expect(dialog.getByText('It goes into a new plan, and the example stays as it is.')).toBeInViewport(
      { ratio: 1 },
    );
    await expectNoViolation(page);
    await expectNoSidewaysScroll(page);
    await app.button('Import 87 rows').click();
    await expect(app.notice).toContainText(
      'Spells: 25 new. Items: 20 new. Abilities: 12 new. Bestiary: 30 new.',
    );
    const plan = await app.exported();
    expect([plan.name, ...lengthsOf(plan)]).toEqual(['player', 25, 20, 12, 30]);

    await importFixture(app, 'player.xlsx');
    await expect(dialog).toContainText('25 unchanged');
    await app.button('Done').click();
    await expect(app.notice.last()).toContainText('The plan has all of this already.');
    expect(await app.exported()).toEqual(plan);
  });

  test('a word is asked about once, and the same workbook then comes in with one click', async ({
    app,
    page,
  }) => {
    await importFixture(app, 'by-kind.xlsx');
    await expect(app.button(/^Import \d+ rows/)).toBeDisabled();
    await expectNoViolation(page);
    await page.getByLabel('“Q” (6 rows) means').selectOption('it acts on the quest');
    await app.button('Import 48 rows').click();
    const plan = await app.exported();
    expect([plan.hero, ...lengthsOf(plan)]).toEqual([{ attack: 820, defence: 760 }, 13, 11, 7, 13]);

    await page.reload();
    await importFixture(app, 'by-kind.xlsx');
    await app.button('Done').click();
    await expect(app.notice.last()).toContainText('The plan has all of this already.');
  });
});

test('a quest of imported monsters is entered by names and counts, and they outlive it @slow', async ({
  app,
  page,
}) => {
  await importFixture(app, 'player.xlsx');
  await app.button('Import 87 rows').click();
  await app.click('Monsters', 0, 'Monster');
  await app.type('Med\t3\n');
  await app.paste('40x vlk');
  expect(await app.groups()).toEqual([
    ['Medvěd', 3, 9, 8],
    ['Vlk', 40, 4, 3],
  ]);
  await app.menu('Menu: Quest', 'Delete');
  expect((await app.exported()).quests).toEqual([]);

  await page.reload();
  await app.sheet('Bestiary');
  await expect(app.grid('Bestiary')).toContainText('Medvěd');
  await app.sheet('Fight');
  await page.getByRole('button', { name: 'Add a quest' }).click();
  await app.press('Enter');
  await app.expectFocusOn('Monsters', 0, 'Monster');
  await app.paste('2 ks Medvěd a 7 vlků');
  await app.button('“vlků” is Vlk').click();
  expect(await app.groups()).toEqual([
    ['Medvěd', 2, 9, 8],
    ['Vlk', 7, 4, 3],
  ]);
});

test('a fresh stock count shows what it changes, and is one step to undo', async ({ app, page }) => {
  await app.open(caseOf('player'));
  const before = await app.exported();
  await app.sheet('Spells');
  await app.click('Spells', 3, 'Attack');
  await app.paste('Ks\tSvitek\n1\tsilak\n5\tKočičí oko\n');
  await expect(page.getByRole('dialog').getByRole('row', { name: 'Silák' })).toContainText('7 → 1');
  await app.button('Save the changes').click();
  await expect(app.notice).toContainText('Spells: 1 updated, 1 unchanged.');
  const after = await app.exported();
  expect([after.spells, after.variants]).toEqual([
    before.spells.with(0, { ...before.spells[0], count: 1 }),
    before.variants,
  ]);
  await app.button('Undo').first().click();
  expect((await app.exported()).spells).toEqual(before.spells);
});

test('the preview has a way back, to the text that was pasted', async ({ app, page }) => {
  await touchExample(app);
  await app.click('Monsters', 4, 'Monster');
  await app.paste('Název\tTyp\tÚtok\tKs\nKletba\tquest\t-0,12\t2\n');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Read as')).toHaveValue('spells');
  await expect(dialog.getByRole('alert')).toContainText('C2 (Kletba): “-0,12” has no percent sign');
  await app.button('Back').click();
  const text = dialog.getByLabel('Paste the table here');
  await text.fill((await text.inputValue()).replace('-0,12', '-12%'));
  await app.button('Preview').click();
  await app.button('Import 1 row').click();
  await app.expectCell('Spells', 4, 'Attack', '−12%');
});

test('the player corrects what a sheet is, and a faulty one holds up the rest until he does @slow', async ({
  app,
  page,
}) => {
  await importFixture(app, 'player.xlsx');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Read “Svitky” as').selectOption('bestiary');
  await dialog.getByLabel('Read “Předměty” as').selectOption('advisors');
  await expect(dialog).toContainText('First settle, or leave out, these sheets: Svitky.');
  await expect(app.button(/^Import \d+ rows/)).toBeDisabled();
  await dialog.getByLabel('Read “Svitky” as').selectOption('');
  await app.button('Import 62 rows').click();
  const plan = await app.exported();
  expect([...lengthsOf(plan), plan.advisors.length]).toEqual([0, 0, 12, 30, 20]);
});

test('hidden rows are named, and can be left out @slow', async ({ app, page }) => {
  await touchExample(app);
  await importFixture(app, 'filtered.xlsx');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('These rows are hidden in the workbook');
  const hidden = await dialog.getByRole('row', { name: 'hidden' }).count();
  const all = (await dialog.getByRole('row').count()) - 1;
  expect(hidden).toBeGreaterThan(0);
  await dialog.getByLabel(/Leave out the .*hidden row/).check();
  await app.page.getByLabel('The quest’s monsters').selectOption('replace');
  await app.button("Replace the quest's monsters").click();
  expect(await app.groups()).toHaveLength(all - hidden);
});

test("the monsters' CSV comes back with Fire Wall's ticks @slow", async ({ app }) => {
  await touchExample(app);
  const csv = await app.download(() => app.menu('Menu: Monsters', 'Export CSV for Czech Excel'));
  await app.click('Monsters', 2, 'Fire Wall');
  await app.choose(app.button('Import'), 'lair.csv', csv);
  await app.page.getByLabel('The quest’s monsters').selectOption('replace');
  await app.button("Replace the quest's monsters").click();
  await expect(app.notice).toContainText('Added 4 groups');
  await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
});

test('the exported workbook opens as a plan with the same orders and verdicts @slow', async ({
  app,
  page,
}) => {
  await app.open(caseOf('player'));
  const board = page.locator('.board');
  await expect(board.locator('.variant-figures')).toHaveCount(6);
  const figures = await board.locator('.variant-figures').allTextContents();
  const book = await app.downloadBytes(() => app.menu('Export', 'Excel workbook'));
  await app.choose(app.button('Import'), 'book.xlsx', book);
  await expect(page.getByLabel('Import into')).toHaveValue('false');
  await page.getByLabel('Import into').selectOption('a new plan');
  await app.button(/^Import \d+ rows/).click();
  await expect(app.notice).toContainText('Opened as a new plan');
  await expect(board.locator('.variant-figures')).toHaveText(figures);
});

test('a bad cell is mended in the preview, and another row is left out', async ({ app, page }) => {
  await touchExample(app);
  await app.choose(app.button('Import'), 'scrolls.txt', 'Svitek\tÚtok\tKs\nA\t5%\t2\nB\t5%\tdva\nC\t5%\t?\n');
  await app.enter('Rows to mend', 0, 'Ks', '2');
  await app.button('Leave out the bad row').click();
  await expect(page.getByRole('list', { name: 'What will change' })).toHaveText('Spells · new: A, B');
  await app.button('Import 2 rows').click();
  await expect(app.notice).toContainText('Left out: C.');
  expect((await app.exported()).spells.slice(-2)).toMatchObject([{ name: 'A' }, { name: 'B', count: 2 }]);
});

test('the top Import knows a table by its content @slow', async ({ app, page }) => {
  for (const name of ['macro.xlsm', 'unicode-text.txt', 'player.ods', 'player.xls']) {
    await importFixture(app, name);
    await expect(page.getByRole('dialog').getByRole('button', { name: /^(Import|Add) \d+/ })).toBeEnabled();
    await page.keyboard.press('Escape');
  }
});

test('every question of a workbook is on the first screen, with the likeliest answer first', async ({
  app,
  page,
}) => {
  const files = {
    'Svitky.csv': 'Kouzlo;Typ;Útok;Obrana;Mám\nSlabost;quest;20%;20%;1\nSíla;hrdna;5%;5%;1',
    'Výbava.csv': 'Předmět;Útok\nMeč;5%',
    'Les.csv': 'Potvora;Hlav;Ú;O\nVlk;190;4;3',
    'Doupě.csv': 'Potvora;Ú;O;Druh\nRys;4;3;zvířata',
  };
  const chooser = page.waitForEvent('filechooser');
  await app.button('Import').click();
  await (
    await chooser
  ).setFiles(
    Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) })),
  );
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('list', { name: 'Please check' })).toContainText('With no slot');
  await dialog.getByLabel(/“hrdna”/).selectOption({ index: 1 });
  await dialog.getByLabel(/“Slabost”/).selectOption('weakens');
  await dialog.getByLabel(/“Hlav”/).selectOption('count');
  await dialog.getByLabel('Read “Doupě” as').selectOption('groups');
  await dialog.locator('.primary').click();
  const { spells, quests } = await app.exported();
  expect(spells.map(({ effects: [{ type, attack }] }) => [type, attack])).toEqual([
    ['quest-percent', -20],
    ['hero-percent', 5],
  ]);
  expect(quests.map(({ name, groups }) => [name, groups[0].count])).toEqual([
    ['Les', 190],
    ['Doupě', null],
  ]);
});
