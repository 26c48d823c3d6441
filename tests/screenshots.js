// Takes the pictures in docs/images from the built site.
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.js';
import { serveSite } from './static-server.js';

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

for (const [locale, cheapest, load, map, hero] of [
  ['en', 'Cheapest win', 'Import', 'Map', 'Hero'],
  ['cs', 'Nejlevnější výhra', 'Import', 'Mapa', 'Hrdina'],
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
  await page.getByRole('button', { name: cheapest, exact: true }).click();
  await page.locator('.point').first().waitFor();
  await shoot('cheapest');

  await open('tables/player.xlsx');
  await page.locator('.sheet-list').waitFor();
  await shoot('import');
  await page.keyboard.press('Escape');

  // The example has two variants, one quest and no diary, so the rest shows a player's plan.
  await open('cases/player.json');
  await page.locator('.variant').nth(5).waitFor();
  await page.locator('.variant button[aria-pressed=true]').click();
  await page.locator('.variant').nth(6).waitFor();
  // A reload puts the import's notice away.
  await page.reload();
  await page.locator('.margin-bar').first().waitFor();
  await shoot('planner');

  await page.getByRole('link', { name: map, exact: true }).click();
  await page.locator('.evening [aria-busy=false]').waitFor();
  await shoot('map');

  await page.getByRole('link', { name: hero, exact: true }).click();
  await page.locator('.upgrades[aria-busy=false]').waitFor();
  await shoot('help');
}

await browser.close();
site.stop();
