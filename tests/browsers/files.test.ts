import { readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { describe, expect, test } from 'vitest';
import { HERO_ATTACK, openApp } from './app.ts';
import { chromium, OTHER_BROWSERS, webkit } from './browsers.ts';
import { dragonFight } from './plans.ts';

const MODULE = 'src/ui/files/browser-files.ts';

/** Runs in the page. Makes garbage until an input that nothing refers to has been collected. */
async function collectGarbage() {
  const unused = new WeakRef(document.createElement('input'));
  do {
    await new Promise((resolve) => setTimeout(resolve));
    window.garbage = Array.from({ length: 400_000 }, () => ({}));
  } while (unused.deref());
}

/** Runs in the page. Shows a dialog that lists the files picked by its button. */
function showPicker(code) {
  document.body.insertAdjacentHTML('beforeend', '<dialog id="picker"><button>Pick</button><p></p></dialog>');
  const textContent = `${code}
    picker.firstChild.onclick = () =>
      pickFiles('.txt', (files) => picker.lastChild.append(files.map(({ name }) => name).sort()));
    picker.showModal();`;
  document.body.append(Object.assign(document.createElement('script'), { type: 'module', textContent }));
}

test('WebKit imports a file after collecting garbage while the dialog was open', async () => {
  const app = await openApp(webkit);
  const choose = await app.openFileDialog('Import');
  await app.driver.evaluate(collectGarbage);
  await choose({ 'plan.json': JSON.stringify(dragonFight({ attack: 777 })) });
  await app.expectText(HERO_ATTACK).toBe('777');
});

describe.each([chromium, ...OTHER_BROWSERS])('$name', (browser) => {
  test('several files are picked from inside a modal dialog, and no input is left behind', async () => {
    const app = await openApp(browser);
    const { code } = await transformWithOxc(readFileSync(MODULE, 'utf8'), MODULE);
    await app.driver.evaluate(showPicker, code);
    const choose = await app.openFileDialog('Pick');
    await choose({ 'a.txt': 'A', 'b.txt': 'B' });
    await app.expectText('#picker[open] p').toBe('a.txt,b.txt');
    expect(await app.driver.evaluate(() => document.querySelectorAll('input[type=file]').length)).toBe(0);
  });
});

describe.each(OTHER_BROWSERS)('$name', (browser) => {
  test("a player's workbook is read", async () => {
    const app = await openApp(browser);
    const choose = await app.openFileDialog('Import');
    await choose({ 'player.xlsx': readFileSync('tests/fixtures/tables/player.xlsx') });
    await app.clickButton('Import 87 rows');
    await app.expectText('body').toContain('Spells: 25 new. Items: 20 new.');
  });
});
