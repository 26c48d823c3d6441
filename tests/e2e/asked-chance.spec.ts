import { EXAMPLE_CONDITION, expect, test } from './app.ts';
import { evenMap, openSafety, showVariant } from './screens.ts';

const CHANCE = { name: 'Chance to win at least' };

test('Cheapest win goes by the chance under the verdict', async ({ app }) => {
  await app.open(evenMap());
  const [panel, adopt] = [app.region('Cheapest win'), app.button('Add as a variant')];
  await app.button('Cheapest win').click();
  await expect(panel).toContainText('cost 1');
  await (await openSafety(app)).getByRole('textbox', CHANCE).fill('10');
  await app.press('Enter');
  await expect(panel.getByRole('status')).toContainText('Out of date');
  await expect(adopt).toBeDisabled();
  await app.button('Search again').click();
  await expect(panel).toContainText('cost 0');
  await expect(adopt).toBeEnabled();
});

test('Cheapest win says that the asked chance was refused, until it is valid', async ({ app }) => {
  await app.open(evenMap());
  await showVariant(app, 'Plain');
  const [panel, field] = [app.region('Cheapest win'), (await openSafety(app)).getByRole('textbox', CHANCE)];
  await field.fill('101');
  await app.button('Cheapest win').click();
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await expect(panel).toContainText('1 cell was refused');
  await field.fill('100');
  await app.press('Enter');
  await expect(panel).not.toContainText('refused');
});

test('a refused chance stays in its field under the verdict of Recommended', async ({ app }) => {
  await app.open({ ...evenMap(), variants: [] });
  const field = (await openSafety(app)).getByRole('textbox', CHANCE);
  await field.fill('101');
  await app.press('Enter');
  await expect(app.answer).toContainText('1 cell was refused');
  await expect(field).toHaveAttribute('aria-invalid', 'true');
});

test("the Map's chance is stored if valid, and Fight shows it and goes by it @slow", async ({
  app,
  page,
}) => {
  await expect(app.answer.locator('.plan-mark')).toHaveText('Recommended');
  await expect(app.answer).toContainText('Planned for: 100%, all readings, reserve 2%');
  await app.sheet('Map');
  const field = page.getByRole('textbox', CHANCE);
  for (const text of ['0', '101']) {
    await field.fill(text);
    await app.press('Enter');
    await expect(field).toHaveAttribute('aria-invalid', 'true');
    await app.expectCell('Map of quests', 0, 'Cast', /Nothing is recommended until it is mended/);
  }
  await field.fill('60');
  await app.press('Enter');
  await expect(page.locator('.evening .lead')).toHaveText(/Cost 2\. Nothing is better/);
  await page.reload();
  await app.sheet('Fight');
  const told = 'Planned for: 60%, all readings, reserve 2%';
  await expect(app.answer).toContainText(told);

  await app.button('Cheapest win').click();
  await expect(app.region('Cheapest win')).toContainText('cost 2');
  await expect(app.verdict).toHaveText(`Uncertain 87.6% ${EXAMPLE_CONDITION}`);
  await openSafety(app);
  await expect(field).toHaveValue('60');
});
