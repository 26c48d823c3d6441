import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { SITE } from '../static-server.js';
import { cell, COUNT, HERO_ATTACK, NAME, openApp, VERDICT } from './app.ts';
import { OTHER_BROWSERS } from './browsers.ts';
import { EXAMPLE_VERDICT } from './plans.ts';

describe.each(OTHER_BROWSERS)('$name', (browser) => {
  test('a fight is typed, pasted, undone, searched, exported, imported, linked and reloaded', async () => {
    const app = await openApp(browser);
    const { driver } = app;

    await app.enter(cell(0, COUNT), '500');
    await app.expectRow(0).toEqual(['Green Dragon', '500', '12', '12']);
    await app.expectText(VERDICT).toBe('Sure loss 0%');

    await app.putOnClipboard({ 'text/plain': 'Vlkodlak\t7\t3\t4\nĎáblík\t8\t5\t6\n' });
    await app.click(cell(1, NAME));
    await driver.press('Control', 'v');
    await app.expectRow(1).toEqual(['Vlkodlak', '7', '3', '4']);
    await app.expectRow(2).toEqual(['Ďáblík', '8', '5', '6']);

    await driver.press('Control', 'z');
    await app.expectRow(1).toEqual(['Koschei', '68', '1', '2']);
    await app.clickButton('Undo');
    await app.expectText(VERDICT).toBe(EXAMPLE_VERDICT);

    await app.clickButton('Cheapest win');
    await app.expectText('body').toMatch(/Proved.*cost 4/);

    await app.enter(cell(0, COUNT), '80');
    await app.expectText(cell(0, COUNT)).toBe('80');
    const plan = await app.exportPlan();
    expect(plan.quests[0].groups[0]).toMatchObject({ name: 'Green Dragon', count: 80 });

    const choose = await app.openFileDialog('Import');
    await choose({ 'plan.json': JSON.stringify({ ...plan, hero: { ...plan.hero, attack: 100 } }) });
    await app.clickButton('Merge');
    await app.expectText(HERO_ATTACK).toBe('100');
    await app.expectText(VERDICT).toBe('Sure loss 0%');

    await app.clickButton('Share');
    await app.expectText('[aria-label=Link]').toContain('#plan=');
    const link = await app.text('[aria-label=Link]');
    // The plan changes after the link is made, so only the link can bring the 80 back.
    await driver.press('Escape');
    await app.enter(cell(0, COUNT), '1');
    await app.expectText(cell(0, COUNT)).toBe('1');
    await driver.open('about:blank');
    await driver.open(link);
    await app.clickButton('Go back to it…');
    await app.clickButton('Replace mine');
    await app.expectText(cell(0, COUNT)).toBe('80');

    await app.enter(cell(1, COUNT), '9');
    await app.expectText(cell(1, COUNT)).toBe('9');
    await driver.reload();
    await app.expectRow(1).toEqual(['Koschei', '9', '1', '2']);
    await app.expectText(HERO_ATTACK).toBe('100');
    await app.expectText(VERDICT).toBe('Sure loss 0%');
  });

  test('opened from disk, the page says how to start it', async () => {
    const { driver } = await openApp(browser);
    await driver.open(pathToFileURL(resolve(SITE, 'index.html')).href);
    await expect
      .poll(() => driver.evaluate(() => document.body.innerText))
      .toMatch(/cannot start.*npm start/s);
  });
});
