// Takes the pictures in docs/images from the built site.
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.js';
import { serveSite } from './static-server.js';

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

for (const [locale, monsters, load, map, hero, help] of [
  ['en', '400x Koschei', 'Import', 'Map', 'Hero', 'What would help'],
  ['cs', '400x Koštěj', 'Import', 'Mapa', 'Hrdina', 'Co by pomohlo'],
]) {
  const page = await browser.newPage({ locale, viewport: { width: 1366, height: 768 } });
  const shoot = async (name) => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(1500);
    await page.screenshot({ path: `docs/images/${name}-${locale}.png` });
  };
  const open = async (fixture) => {
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: load, exact: true }).click();
    await (await choosing).setFiles(`tests/fixtures/${fixture}`);
  };
  await page.goto(site.url);
  await page.locator('.flag').waitFor();
  await shoot('example');

  await open('tables/player.xlsx');
  await page.locator('.sheet-list').waitFor();
  await shoot('import');
  await page.keyboard.press('Escape');

  // The second quest of the guide's evening.
  const enter = async (column, text) => {
    await page.locator(`[role=grid] [data-row="0"][data-column="${column}"]`).click();
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  };
  await page.locator('button', { hasText: /^\s*Quest$/ }).click();
  await enter(0, monsters);
  await page.getByRole('link', { name: map, exact: true }).click();
  await page.locator('.evening [aria-busy=false]').waitFor();
  await enter(1, '2');
  await page.setViewportSize({ width: 1366, height: 480 });
  await shoot('map');
  await page.setViewportSize({ width: 1366, height: 768 });

  // The example has two variants and no gear, so the rest shows a player's plan.
  await open('cases/player.json');
  await page.locator('nav a[href="#fight"]').click();
  await page.locator('.variant').nth(5).waitFor();
  await page.locator('.variant button[aria-pressed=true]').click();
  await page.locator('.variant').nth(6).waitFor();
  // A reload puts the import's notice away.
  await page.reload();
  await page.locator('.margin-bar').first().waitFor();
  await shoot('planner');

  await page.getByRole('link', { name: hero, exact: true }).click();
  await page.getByRole('button', { name: help }).click();
  await page.locator('.upgrades .figure').first().waitFor();
  await shoot('help');
}

await browser.close();
site.stop();
