import { expect, test } from './app.ts';
import { evenMap } from './screens.ts';

const PANELS = [
  { name: 'Cheapest win', sheet: 'Fight', opener: 'Cheapest win', adopt: 'Add as a variant' },
  { name: 'Evening', sheet: 'Map', opener: 'Plan the evening', adopt: 'Choose these variants' },
];

for (const { name, sheet, opener, adopt } of PANELS)
  test(`${name} gives no answer until the asked chance is valid`, async ({ app }) => {
    await app.open(evenMap());
    await app.sheet(sheet);
    await app.button(opener).click();
    const panel = app.region(name);
    const field = panel.getByRole('textbox', { name: 'Chance to win at least' });
    const expectNoAnswer = async (reason) => {
      await expect(panel.getByRole('alert')).toContainText(reason);
      await expect(field).toHaveAttribute('aria-invalid', 'true');
      await expect(panel).not.toContainText(/cost \d/);
      await expect(panel.getByRole('status').or(panel.getByRole('progressbar'))).toHaveCount(0);
      await expect(app.button(adopt)).toHaveCount(0);
    };
    await expect(app.button(adopt)).toBeEnabled();

    await field.focus();
    await app.press('End', 'Backspace', 'Backspace', 'Backspace');
    await expectNoAnswer('Enter a chance above 0.');
    await app.type('101');
    await expectNoAnswer('100');
    await app.button(opener).click();
    await expectNoAnswer('100');
    await field.fill('0');
    await expectNoAnswer('Enter a chance above 0.');

    await field.fill('90');
    await expect(app.button(adopt)).toBeEnabled();
    await expect(panel.getByRole('alert')).toHaveCount(0);

    await field.fill('x');
    await panel.getByRole('button', { name: 'Close' }).click();
    await app.button(opener).click();
    await expect(field).toHaveValue('100');
    await expect(app.button(adopt)).toBeEnabled();
  });
