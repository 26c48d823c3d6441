// What is typed or pasted is read as it was meant, or refused with the reason.
import { EXAMPLE_VERDICT, expect, PHONE, test } from './app.ts';
import { pinVariant, touchExample } from './screens.ts';

const spellsOf = async (app) => (await app.exported()).spells;
const alertIn = (app, table) => app.region(table).getByRole('alert');

test.describe('in Czech', () => {
  test.use({ locale: 'cs-CZ' });

  test('a pasted figure that nothing settles is asked about, and one copied here is not', async ({
    app,
    page,
  }) => {
    await app.click('Příšery', 0, 'Útok');
    await app.paste('2,000');
    await alertIn(app, 'Příšery').getByRole('button', { name: '2000' }).click();
    await app.enter('Příšery', 1, 'Útok', '1,125');
    await app.press('ArrowUp', 'Control+c', 'ArrowDown', 'Control+v');
    expect((await app.groups()).map((group) => group[2])).toEqual([2000, 1.125, 1.125, 0]);
    await page.locator('#hero-attack').click();
    await app.paste('2,000');
    await app.press('Enter');
    await expect(page.getByRole('alert')).toContainText('není jednoznačné');
  });

  test('a singular is its kind, and a near miss is asked about @slow', async ({ app }) => {
    await app.enter('Příšery', 0, 'Druh', 'nemrtvý\nnemrvtí\ndraco\nelfové');
    await expect(app.notice).toContainText('„elfové“ je teď tvůj vlastní druh');
    await app.button('Použít „nemrtví“').click();
    await app.button('Nechat „draco“ jako nový druh').click();
    expect((await app.exported()).quests[0].groups.map(({ kinds }) => kinds)).toEqual([
      ['undead'],
      ['undead'],
      ['draco'],
      ['elfové'],
    ]);
  });
});

test('a near miss in a table is asked about in its preview', async ({ app }) => {
  await touchExample(app);
  await app.click('Monsters', 4, 'Monster');
  await app.paste('name\tcount\tattack\tdefence\tkind\nGhoul\t1\t1\t1\tundaed');
  await expect(app.button('Add 1 group')).toBeDisabled();
  await app.page.getByLabel(/“undaed” \(1 row\) means/).selectOption('undead');
  await app.button('Add 1 group').click();
  await app.expectCell('Monsters', 4, 'Kind', 'undead');
});

test('a percent sign is refused where no percentage belongs @slow', async ({ app }) => {
  const before = await app.exported();
  await app.enter('Monsters', 0, 'Count', '15%');
  await app.sheet('Spells');
  await app.enter('Spells', 2, 'Attack', '15%');
  await app.setHero('attack', '15%');
  await expect(app.answer).toContainText('3 cells were refused');
  await expect(alertIn(app, 'Spells')).toContainText('“15%” is a percentage');
  expect(await app.exported()).toEqual(before);
  await app.enter('Spells', 3, 'Attack', '15%');
  await app.expectCell('Spells', 3, 'Attack', '+15%');
});

test('a stray key in a list cell changes nothing, and a change of type tells what it drops @slow', async ({
  app,
}) => {
  const before = await spellsOf(app);
  await app.sheet('Spells');
  await app.enter('Spells', 2, 'Does', 'z\nm');
  await app.enter('Spells', 1, 'Against', 'q');
  await app.enter('Spells', 3, 'Colour', 'g');
  await expect(app.answer).toContainText('4 cells were refused');
  expect(await spellsOf(app)).toEqual(before);
  await app.enter('Spells', 2, 'Does', 'makes');
  await expect(app.notice).toContainText('figures do not fit');
  await app.notice.getByRole('button', { name: 'Undo' }).click();
  expect(await spellsOf(app)).toEqual(before);
});

test('a refused hero figure shows in the verdict, the list of quests, the variants, the map and the shared text', async ({
  app,
  page,
}) => {
  await pinVariant(app, 'Fire Wall first');
  await app.setHero('attack', '5oo');
  const mark = { name: '1 cell was refused' };
  await expect(app.variant('Fire Wall first').getByRole('img', mark)).toBeVisible();
  await app.button(/^Quest:/).click();
  await expect(page.getByRole('menuitem', { name: "Dragon's Lair" })).toContainText('1 cell refused');
  await app.press('Escape');
  await app.sheet('Map');
  await expect(await app.cell('Map of quests', 0, 'Verdict')).toContainText(mark.name);
  await app.sheet('Fight');
  await app.button('Share').click();
  await expect(page.getByLabel('The verdict as text')).toHaveValue(/1 cell was refused/);
  await app.press('Escape');
  await app.answer.getByRole('button', { name: '1 cell was refused' }).click();
  await app.type('500\n');
  await expect(app.answer).not.toContainText('refused');
});

test('nothing is recommended on a refused hero figure, until it is mended', async ({ app }) => {
  const why = '1 cell was refused. Nothing is recommended until it is mended.';
  await app.setHero('attack', '5oo');
  await expect(app.verdict).toHaveText('Incomplete');
  await app.sheet('Map');
  await app.expectCell('Map of quests', 0, 'Cast', why);
  await app.sheet('Fight');
  await app.answer.getByRole('button', { name: why }).click();
  await app.type('580\n');
  await expect(app.verdict).toHaveText(EXAMPLE_VERDICT);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a refused cell shows in the bar, which leads to it', async ({ app, page }) => {
    const count = page.getByRole('dialog').getByLabel('Count');
    await app.listed('Monsters', 0, 'Count').tap();
    await expect(count).toBeFocused();
    await app.type('8l\n');
    await app.button('Done').tap();
    await expect(count).toBeHidden();
    await page.getByRole('link', { name: 'tavern' }).scrollIntoViewIfNeeded();
    await page.locator('.verdict-bar').getByText('1 cell refused').tap();
    await expect(count).toBeInViewport();
    await expect(count).toBeFocused();
    await expect(count).toHaveValue('8l');
  });
});

test('typing in a locked cell says why', async ({ app }) => {
  await app.sheet('Spells');
  await app.enter('Spells', 0, 'Attack', '5');
  await expect(app.notice).toContainText('“kills when cast” has nothing in this column');
  await app.sheet('Fight');
  await app.enter('Monsters', 0, 'Left', '5');
  await expect(app.notice).toContainText('The planner works out “Left”');
});

test('a number is never cut off @slow', async ({ app, page }) => {
  const cutOff = () =>
    page
      .locator('.cell.number .cell-text, .cell.computed:not(.left) .cell-text, #hero-attack')
      .evaluateAll((nodes) =>
        nodes
          .filter((node) => node.scrollWidth > node.clientWidth)
          .map((node) => node.textContent || node.value),
      );
  await app.sheet('Spells');
  await app.enter('Spells', 1, 'Attack', '-12.25\t-12.3456789');
  await app.enter('Spells', 1, 'Own', '123456\t1234.56');
  await app.sheet('Fight');
  await app.menu('Menu: Monsters', 'More columns');
  await app.enter('Monsters', 0, 'Count', '999999999\t123456.789');
  await app.setHero('attack', '123456789.125');
  expect(await cutOff()).toEqual([]);
  await app.sheet('Spells');
  await expect(await app.cell('Spells', 1, 'Gain')).not.toHaveText('');
  expect(await cutOff()).toEqual([]);
});

test('a paste that carries only HTML is read as its table', async ({ app, page }) => {
  await app.click('Monsters', 4, 'Monster');
  await page.evaluate(() => {
    const html = '<table><tr><td><b>Rat</b><td rowspan=2>5<td>1<td>2<tr><td>Bat &amp; co<td>3<td>4</table>';
    return navigator.clipboard.write([
      new ClipboardItem({ 'text/html': new Blob([html], { type: 'text/html' }) }),
    ]);
  });
  await app.press('Control+v');
  expect((await app.groups()).slice(4)).toEqual([
    ['Rat', 5, 1, 2],
    ['Bat & co', null, 3, 4],
  ]);
});
