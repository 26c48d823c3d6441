import { expect, test } from './app.ts';
import { evenMap } from './screens.ts';

const CHANCE = { name: 'Chance to win at least' };

test('Cheapest win gives no answer until the asked chance is valid', async ({ app }) => {
  await app.open(evenMap());
  const [opener, adopt] = [app.button('Cheapest win'), app.button('Add as a variant')];
  await opener.click();
  const panel = app.region('Cheapest win');
  const field = panel.getByRole('textbox', CHANCE);
  const expectNoAnswer = async (reason) => {
    await expect(panel.getByRole('alert')).toContainText(reason);
    await expect(field).toHaveAttribute('aria-invalid', 'true');
    await expect(panel).not.toContainText(/cost \d/);
    await expect(panel.getByRole('status').or(panel.getByRole('progressbar'))).toHaveCount(0);
    await expect(adopt).toHaveCount(0);
  };
  await expect(adopt).toBeEnabled();

  await field.focus();
  await app.press('End', 'Backspace', 'Backspace', 'Backspace');
  await expectNoAnswer('Enter a chance above 0.');
  await app.type('101');
  await expectNoAnswer('100');
  await opener.click();
  await expectNoAnswer('100');
  await field.fill('0');
  await expectNoAnswer('Enter a chance above 0.');

  await field.fill('90');
  await expect(adopt).toBeEnabled();
  await expect(panel.getByRole('alert')).toHaveCount(0);

  await field.fill('x');
  await panel.getByRole('button', { name: 'Close' }).click();
  await opener.click();
  await expect(field).toHaveValue('100');
  await expect(adopt).toBeEnabled();
});

test("the Map's chance is stored if valid, is shown on Fight under 100, and outlives a trial @slow", async ({
  app,
  page,
}) => {
  await expect(app.answer.locator('.plan-mark')).toHaveText('Recommended');
  await expect(app.answer).not.toContainText('The evening is planned');
  await app.sheet('Map');
  const field = page.getByRole('textbox', CHANCE);
  for (const text of ['0', '101']) {
    await field.fill(text);
    await app.press('Enter');
    await expect(field).toHaveAttribute('aria-invalid', 'true');
    await app.expectCell('Map of quests', 0, 'Cast', /Nothing is recommended until it is mended/);
  }
  await field.fill('80');
  await app.press('Enter');
  await expect(page.locator('.evening .lead')).toHaveText(/cost 2\. Nothing is better/);
  await page.reload();
  await app.sheet('Fight');
  const told = 'The evening is planned for a chance of at least 80%.';
  await expect(app.answer).toContainText(told);

  await app.button('Cheapest win').click();
  await field.fill('99');
  await expect(app.region('Cheapest win')).toContainText('cost 3');
  await expect(app.answer).toContainText(told);
  await expect(app.verdict).toHaveText('Uncertain 87.5%');
  await app.button('Change it').click();
  await expect(app.grid('Map of quests')).toBeVisible();
  await expect(field).toHaveValue('80');
});
