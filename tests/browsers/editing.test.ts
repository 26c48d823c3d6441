import { describe, test } from 'vitest';
import { cell, HERO_ATTACK, NAME, openApp } from './app.ts';
import { OTHER_BROWSERS } from './browsers.ts';

describe.each(OTHER_BROWSERS)('$name', (browser) => {
  test("typing after a click replaces the hero's figure", async () => {
    const app = await openApp(browser);
    await app.enter(HERO_ATTACK, '600');
    await app.expectText(HERO_ATTACK).toBe('600');
  });

  test('a table that the clipboard holds only as HTML fills the cells', async () => {
    // Without a window, Firefox 115 has a stand-in clipboard that keeps only plain text.
    const app = await openApp(browser, { hasWindow: true });
    await app.putOnClipboard({
      'text/html': '<table><tr><td>Vlkodlak</td><td>7</td><td>3</td><td>4</td></tr></table>',
    });
    await app.click(cell(1, NAME));
    await app.driver.press('Control', 'v');
    await app.expectRow(1).toEqual(['Vlkodlak', '7', '3', '4']);
  });

  test('a range is copied, and pasted in another row', async () => {
    const app = await openApp(browser);
    await app.click(cell(0, NAME));
    for (let step = 0; step < 3; step++) await app.driver.press('Shift', 'ArrowRight');
    await app.driver.press('Control', 'c');
    await app.click(cell(2, NAME));
    await app.driver.press('Control', 'v');
    await app.expectRow(2).toEqual(['Green Dragon', '81', '12', '12']);
  });

  test('a name is picked from the suggestions', async () => {
    const app = await openApp(browser);
    await app.click(cell(0, NAME));
    await app.driver.type('Kosch');
    await app.expectText('[role=listbox]').toContain('Koschei');
    await app.click('[role=listbox] [role=option]');
    await app.expectText(cell(0, NAME)).toBe('Koschei');
  });
});
