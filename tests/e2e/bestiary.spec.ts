import { caseOf, expect, expectNoSidewaysScroll, expectNoViolation, PHONE, test } from './app.ts';
import { onBothScreens, showQuest } from './screens.ts';

const WOLVES = ['Vlk', 40, 4, 3];
const BEARS = ['Medvěd', 3, 9, 8];
const nameField = (app) => app.page.getByRole('dialog').getByLabel('Monster');
const knownIn = async (app) =>
  (await app.exported()).bestiary.map(({ name, attack, defence }) => `${name} ${attack}/${defence}`);

/** The player's plan with an empty quest on screen, ready for the first name. */
async function begin(app, isPhone = false) {
  const plan = caseOf('player');
  plan.quests.unshift({ id: 'new', name: 'New', groups: [] });
  await app.open(plan);
  await expect(app.region('Monsters')).toContainText('its name and count are enough');
  if (!isPhone) return app.click('Monsters', 0, 'Monster');
  await app.button('Add monsters').tap();
  await expect(nameField(app)).toBeFocused();
}

async function setCell(app, isPhone, [table, row, header], text) {
  if (!isPhone) return app.enter(table, row, header, text);
  await app.grid(table).locator(`[data-row="${row}"] button`).first().tap();
  await app.page.getByRole('dialog').getByLabel(header, { exact: true }).fill(text);
  await app.button('Done').tap();
}

const finish = (app, isPhone) => isPhone && app.button('Done').tap();

onBothScreens((isPhone) => {
  test('known monsters are entered by names and counts alone', async ({ app }) => {
    await begin(app, isPhone);
    await app.type('vlk\n40\n3x medved\n2 × Kanec, Obr 1\n');
    await finish(app, isPhone);
    expect(await app.groups()).toEqual([WOLVES, BEARS, ['Kanec', 2, 5, 5], ['Obr', 1, 18, 15]]);
  });

  test('a pasted list becomes groups, and its unknown name asks for figures', async ({ app, page }) => {
    await begin(app, isPhone);
    await app.paste('Vlk (40)\nTroll: 2\n3 Medvěd, 1 200× vosa, Obr x1, Kanec 2');
    if (isPhone) {
      await app.button('Next').tap();
      await expect(page.getByRole('dialog').getByLabel('Attack')).toBeFocused();
      await expect(page.getByRole('dialog')).toContainText('Enter it for one monster');
    } else await app.expectFocusOn('Monsters', 1, 'Attack');
    await expect(page.getByText('New monster: Troll.')).toBeAttached();
    await expect(app.answer).toContainText('Troll: attack');
    await app.type('20\n21\n');
    if (!isPhone) await app.expectFocusOn('Monsters', 6, 'Monster');
    await finish(app, isPhone);
    expect((await app.groups()).slice(0, 4)).toEqual([
      WOLVES,
      ['Troll', 2, 20, 21],
      BEARS,
      ['Vosa', 1200, 2, 1],
    ]);
    expect(await knownIn(app)).toContain('Troll 20/21');
  });

  test('two pasted columns are names and counts', async ({ app }) => {
    await begin(app, isPhone);
    await app.paste('VLK\t40\r\nmedved\t3\r\n');
    if (isPhone) await app.button('New row').tap();
    await app.paste('3\tMedvěd\n40\tVlk');
    await finish(app, isPhone);
    expect(await app.groups()).toEqual([WOLVES, BEARS, BEARS, WOLVES]);
  });

  test('a remembered tick is pointed out, and its removal is remembered too', async ({ app, page }) => {
    await begin(app, isPhone);
    await app.type('5x kostej\n');
    await finish(app, isPhone);
    const note = page.getByText('Ohnivá zeď is ticked as it was last time: Koštěj.');
    const ticks = app.grid('Monsters').getByRole('checkbox');
    await expect(note).toBeVisible();
    await expect(app.grid('Monsters')).toContainText('as before');
    await expectNoViolation(page);
    await ticks.click();
    await expect(note).toBeHidden();
    if (isPhone) await app.button('Add monsters').tap();
    else await app.click('Monsters', 1, 'Monster');
    await app.type('6x kostej\n');
    await finish(app, isPhone);
    await expect(ticks.nth(1)).not.toBeChecked();
  });

  test('a correction is offered to the quests, also after a reload, and is one step', async ({
    app,
    page,
  }) => {
    await app.sheet('Bestiary');
    await expect(
      app
        .column('Bestiary', 0)
        .or(app.listed('Bestiary', 0, 'Bronze'))
        .first(),
    ).toHaveText('Bronze Warrior');
    await setCell(app, isPhone, ['Bestiary', 1, 'Attack'], '13');
    await expect(app.button('Correct the quest')).toBeInViewport();
    await page.reload();
    await expect(app.region('Bestiary')).toContainText('Green Dragon: attack 13. It differs in the quest');
    await expectNoViolation(page);
    await expectNoSidewaysScroll(page);
    expect((await app.groups())[0]).toEqual(['Green Dragon', 81, 12, 12]);
    await app.button('Correct the quest').click();
    expect((await app.groups())[0]).toEqual(['Green Dragon', 81, 13, 12]);
    await app.notice.getByRole('button', { name: 'Undo' }).click();
    await expect(app.button('Correct the quest')).toBeVisible();
  });

  test("a quest's other figures reach the bestiary only when the player says so", async ({ app }) => {
    await setCell(app, isPhone, ['Monsters', 0, 'Attack'], '14');
    await expect(app.region('Monsters')).toContainText(
      'Green Dragon here: attack 14. In the bestiary: attack 12.',
    );
    expect(await knownIn(app)).toContain('Green Dragon 12/12');
    await app.button('Save to the bestiary').click();
    expect(await knownIn(app)).toContain('Green Dragon 14/12');
    await app.notice.getByRole('button', { name: 'Undo' }).click();
    await app.button('Take from the bestiary').click();
    expect((await app.groups())[0]).toEqual(['Green Dragon', 81, 12, 12]);
  });
});

test('Tab takes the only suggestion, and Enter keeps a new name that begins it', async ({ app, page }) => {
  await begin(app);
  await app.type('Med');
  await expect(page.getByRole('listbox')).toHaveAttribute('data-hint', /Tab completes/);
  await app.type('\t3\nMed\n2\n1\n1\nOb\t5\n');
  await app.expectFocusOn('Monsters', 2, 'Attack');
  expect(await app.groups()).toEqual([BEARS, ['Med', 2, 1, 1], ['Ob', 5, null, null]]);
});

test('a name may end in a number', async ({ app }) => {
  await begin(app);
  await app.type('Strážce 2\t5\t6\t7\nstrazce 2\n8\nStrážce 2 9\n');
  expect(await app.groups()).toEqual([5, 8, 9].map((count) => ['Strážce 2', count, 6, 7]));
});

test('a list over filled rows leaves none of their figures, and is one step', async ({ app }) => {
  await begin(app);
  await app.type('40x Vlk, 3x Medvěd\n');
  await app.click('Monsters', 0, 'Monster');
  await app.paste('2x Troll\n1x Obr');
  expect(await app.groups()).toEqual([
    ['Troll', 2, null, null],
    ['Obr', 1, 18, 15],
  ]);
  await app.press('Control+z');
  expect(await app.groups()).toEqual([WOLVES, BEARS]);
});

test('a monster outlives its quest with its slips mended, and stays in its own plan', async ({ app }) => {
  await begin(app);
  await app.type('Trol\t2\t20\t12\tanimals\tlarge\n');
  await app.enter('Monsters', 0, 'Monster', 'Troll');
  await app.enter('Monsters', 0, 'Defence', '21');
  await app.menu('Menu: Quest', 'Delete the quest');
  await showQuest(app, 'Vlčí roklina');
  await app.enter('Monsters', 3, 'Monster', 'Tro\t1');
  await app.expectCell('Monsters', 3, 'Defence', '21');
  await app.expectCell('Monsters', 3, 'Size', 'large');
  await app.menu(/^Plan/, 'New empty plan');
  await app.enter('Monsters', 0, 'Monster', 'Troll\t1');
  expect(await app.groups()).toEqual([['Troll', 1, null, null]]);
});

test('the sheet takes a paste, points out a repeated name, sorts, and renames in quests', async ({ app }) => {
  await app.sheet('Bestiary');
  await app.click('Bestiary', 4, 'Monster');
  await app.paste('Ant\t1\t2\tinsect\ttiny\tx\tbites\nant\t3\t4');
  await expect(app.region('Bestiary')).toContainText('“ant” is here more than once');
  await app.button('Go to the repeated row').click();
  await app.expectFocusOn('Bestiary', 5, 'Monster');
  await app.press('Control+Delete');
  await app.grid('Bestiary').getByRole('button', { name: 'Monster', exact: true }).click();
  await app.enter('Bestiary', 2, 'Monster', 'Wyrm');
  await app.button('Rename to “Wyrm”').click();
  const { bestiary, quests } = await app.exported();
  expect(bestiary.map(({ name }) => name)).toEqual([
    'Ant',
    'Bronze Warrior',
    'Wyrm',
    'Koschei',
    'Little Eyes',
  ]);
  expect(bestiary[0]).toMatchObject({ kinds: ['insect'], size: 'tiny', marks: ['wall'], note: 'bites' });
  expect(quests[0].groups[0].name).toBe('Wyrm');
});

for (const width of [390, 600, 700, 760, 960, 1080, 1250, 1366])
  test.describe(`at ${width} px, in Czech`, () => {
    test.use({ ...(width < 600 && PHONE), viewport: { width, height: 768 }, locale: 'cs' });

    test('five sheets fit beside the tools', async ({ app, page }) => {
      await app.choose(app.button('Import'), 'plan.json', JSON.stringify(caseOf('player')));
      await expect(page.locator('.margin-bar')).toHaveCount(6);
      const links = page.getByRole('navigation').getByRole('link');
      await expect(links).toHaveCount(5);
      for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 0.99 });
      expect((await page.locator('.plan-menu').boundingBox()).width).toBeGreaterThan(70);
      await expectNoSidewaysScroll(page);
    });
  });
