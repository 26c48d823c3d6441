import { bestiaryOf } from '../../src/catalog/bestiary.ts';
import { samplePlan } from '../../src/catalog/sample.ts';
import { caseOf, expect, expectNoSidewaysScroll, expectNoViolation, PHONE, test } from './app.ts';
import { onDesktopFirst, showQuest } from './screens.ts';

const WOLVES = ['Vlk', 40, 4, 3];
const BEARS = ['Medvěd', 3, 9, 8];
const nameField = (app) => app.page.getByRole('dialog').getByLabel('Monster');
const knownIn = async (app) =>
  bestiaryOf(await app.exported()).map(({ name, attack, defence }) => `${name} ${attack}/${defence}`);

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

onDesktopFirst((isPhone) => {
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

  test('two pasted columns are names and counts @slow', async ({ app }) => {
    await begin(app, isPhone);
    await app.paste('VLK\t40\r\nmedved\t3\r\n');
    if (isPhone) await app.button('New row').tap();
    await app.paste('3\tMedvěd\n40\tVlk');
    await finish(app, isPhone);
    expect(await app.groups()).toEqual([WOLVES, BEARS, BEARS, WOLVES]);
  });

  test('a remembered tick is offered, also after a reload, and counts only once it is taken', async ({
    app,
    page,
  }) => {
    await begin(app, isPhone);
    await app.type('5x kostej\n');
    await finish(app, isPhone);
    await page.reload();
    const offer = page.getByText('Ticked for Ohnivá zeď in another fight, but not here: Koštěj.');
    const tick = app.grid('Monsters').getByRole('checkbox');
    await expect(offer).toBeVisible();
    await expect(tick).not.toBeChecked();
    await expectNoViolation(page);
    await app.button('Tick them').click();
    await expect(tick).toBeChecked();
    await expect(offer).toBeHidden();
  });

  test('a correction is offered to the quests, also after a reload, and is one step @slow', async ({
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

  test("a figure typed in a quest corrects the bestiary, and a quest's older one can be taken either way", async ({
    app,
  }) => {
    await app.open({
      ...samplePlan('en'),
      bestiary: [{ id: 'm', name: 'Green Dragon', kinds: ['dragon'], attack: 12, defence: 12 }],
    });
    await setCell(app, isPhone, ['Monsters', 0, 'Attack'], '14');
    await expect(app.notice).toContainText('The Bestiary now has this for Green Dragon too.');
    expect(await knownIn(app)).toContain('Green Dragon 14/12');
    await app.open({
      ...samplePlan('en'),
      bestiary: [{ id: 'm', name: 'Green Dragon', kinds: ['dragon'], attack: 14, defence: 12 }],
    });
    await expect(app.region('Monsters')).toContainText(
      'Green Dragon here: attack 12. In the bestiary: attack 14.',
    );
    await expect(app.answer).toContainText('The Bestiary has newer figures for Green Dragon. With those: ');
    await app.button('Save to the bestiary').click();
    expect(await knownIn(app)).toContain('Green Dragon 12/12');
    await app.notice.getByRole('button', { name: 'Undo' }).click();
    await app.button('Take from the bestiary').click();
    expect((await app.groups())[0]).toEqual(['Green Dragon', 81, 14, 12]);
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

test('only a name that begins with the text is completed, and the cell shows the completion first', async ({
  app,
  page,
}) => {
  await app.enter('Monsters', 4, 'Monster', 'Obří pavouk\t1\t7\t7');
  await app.type('Pavouk');
  await expect(page.getByRole('option')).toHaveText(['Obří pavouk7 / 7']);
  await expect(page.locator('.completion')).toBeHidden();
  await app.type('\t2\n3\n3\nobri');
  await expect(page.locator('.completion mark')).toHaveText('pavouk');
  await app.type('\t4\n');
  expect((await app.groups()).slice(5)).toEqual([
    ['Pavouk', 2, 3, 3],
    ['Obří pavouk', 4, 7, 7],
  ]);
});

test.describe("in a phone's form", () => {
  test.use({ ...PHONE, locale: 'cs' });

  test('a name may end in a number, and a tapped kind replaces the letters that found it', async ({
    app,
    page,
  }) => {
    const form = page.getByRole('dialog');
    await app.button('Přidej příšery').tap();
    await expect(form.getByLabel('Příšera')).toBeFocused();
    await app.type('Strážce 2\n');
    await expect(form.getByLabel('Počet')).toBeFocused();
    await form.getByLabel('Druh').tap();
    await app.type('zv');
    await form.getByRole('button', { name: 'zvířata' }).tap();
    await expect(form.getByLabel('Druh')).toHaveValue('zvířata');
    await app.button('Hotovo').tap();
    expect((await app.exported()).quests[0].groups[4]).toMatchObject({
      name: 'Strážce 2',
      count: null,
      kinds: ['animal'],
    });
  });
});

test('a name may end in a number', async ({ app }) => {
  await begin(app);
  await app.type('Strážce 2\t5\t6\t7\nstrazce 2\n8\nStrážce 2 9\n');
  expect(await app.groups()).toEqual([5, 8, 9].map((count) => ['Strážce 2', count, 6, 7]));
});

test('a monster outlives its quest with its slips mended, and stays in its own plan @slow', async ({
  app,
}) => {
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

    test('five sheets fit beside the tools @slow', async ({ app, page }) => {
      await app.choose(app.button('Import'), 'plan.json', JSON.stringify(caseOf('player')));
      await expect(page.locator('.margin-bar')).toHaveCount(6);
      const links = page.getByRole('navigation').getByRole('link');
      await expect(links).toHaveCount(5);
      for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 0.99 });
      expect((await page.locator('.plan-menu').boundingBox()).width).toBeGreaterThan(70);
      await expectNoSidewaysScroll(page);
    });
  });

test.describe('beside the game, in Czech', () => {
  test.use({ viewport: { width: 700, height: 768 }, locale: 'cs' });

  test('the scrolls owned and the monsters beaten need no sideways scroll @slow', async ({ app }) => {
    await app.choose(app.button('Import'), 'plan.json', JSON.stringify(caseOf('player')));
    for (const [sheet, header] of [
      ['Kouzla', 'Večer'],
      ['Kouzla', 'Mám'],
      ['Bestiář', 'Porazíš'],
    ]) {
      await app.sheet(sheet);
      await expect(await app.cell(sheet, 0, header)).toBeInViewport({ ratio: 0.9 });
    }
  });
});
