import { describe, expect, test } from 'vitest';
import { cell, COUNT, HERO_ATTACK, NAME, openApp } from './app.ts';
import { chromium, FIREFOXES, OTHER_BROWSERS } from './browsers.ts';
import { clickOnScreen, pressKeys, useLayout, visitAnotherTab } from './desktop.ts';

describe.each([chromium, ...OTHER_BROWSERS])('$name', (browser) => {
  test('a dead key that starts an edit keeps its accent', async () => {
    useLayout('cz');
    const app = await openApp(browser, { hasWindow: true });
    await clickOnScreen(app, cell(0, NAME));
    pressKeys('dead_caron', 'D', 'aacute', 'b', 'Return');
    await app.expectText(cell(0, NAME)).toBe('Ďáb');
  });
});

// WebKit's test browser does not give the focus back to a page when its tab is shown again.
describe.each([chromium, ...FIREFOXES])('$name', (browser) => {
  test.each([
    ['a cell', cell(0, COUNT)],
    ["the hero's attack", HERO_ATTACK],
  ])('typing in %s goes on after a visit to another tab', async (_, selector) => {
    const app = await openApp(browser, { hasWindow: true });
    await clickOnScreen(app, selector);
    pressKeys('1');
    const typed = () => app.driver.evaluate(() => document.activeElement.value);
    await expect.poll(typed).toBe('1');
    await visitAnotherTab(app);
    pressKeys('2', '5', 'Return');
    await app.expectText(selector).toBe('125');
  });
});
