// Takes the pictures in docs/images from the built site.
import { chromium } from '@playwright/test';
import { launchOptions } from './browser.js';
import { serveSite } from './static-server.js';

const site = await serveSite();
const browser = await chromium.launch(launchOptions());

for (const [locale, cheapest, map] of [
  ['en', 'Cheapest win', 'Map'],
  ['cs', 'Nejlevnější výhra', 'Mapa'],
]) {
  const page = await browser.newPage({ locale, viewport: { width: 1366, height: 768 } });
  const shoot = async (name) => {
    await page.mouse.move(0, 0);
    await page.waitForTimeout(1500);
    await page.screenshot({ path: `docs/images/${name}-${locale}.png` });
  };
  await page.goto(site.url);
  await shoot('planner');
  for (const name of [map, cheapest]) await page.getByRole('button', { name, exact: true }).click();
  await shoot('cheapest');
}

await browser.close();
site.stop();
