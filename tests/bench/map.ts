// How long an edit stalls the page while the map is open.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser.js';
import { serveSite } from '../static-server.js';
import { median, printTable } from './timing.ts';

const EDITS = 7;

/** The player's plan, with its quests, spells and items repeated up to the given numbers. */
function grownPlan(sizes) {
  const plan = JSON.parse(readFileSync('tests/fixtures/cases/player.json', 'utf8'));
  for (const [list, size] of Object.entries(sizes)) {
    const models = plan[list].map(({ chosen: _chosen, baseline: _baseline, ...model }) => model);
    for (let place = models.length; place < size; place++)
      plan[list].push({ ...models[place % models.length], id: `${list}${place}` });
  }
  return plan;
}

/** Runs in the page. Gives the longest time for which it took no input, in the second after the next Enter. */
function watchNextEnter() {
  window.stall = new Promise((resolve) => {
    const onKey = () => {
      const start = performance.now();
      let [last, longest] = [start, 0];
      const beat = () => {
        const now = performance.now();
        [last, longest] = [now, Math.max(longest, now - last)];
        if (now - start < 1000) setTimeout(beat);
        else resolve(longest);
      };
      setTimeout(beat);
    };
    addEventListener('keydown', onKey, { capture: true, once: true });
  });
}

/** By its heading, since the builds order their columns differently. */
async function firstCell(page, name, heading) {
  const grid = page.getByRole('grid', { name });
  await grid.getByRole('columnheader', { name: heading }).first().waitFor();
  const [, ...headings] = await grid.getByRole('columnheader').allTextContents();
  const column = headings.findIndex((text) => text.startsWith(heading));
  return grid.locator(`[data-row="0"][data-column="${column}"]`);
}

async function stallOf(page, cell, first) {
  const stalls = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await cell.click();
    await page.keyboard.type(String(first + edit));
    await page.evaluate(watchNextEnter);
    await page.keyboard.press('Enter');
    stalls.push(await page.evaluate(() => window.stall));
  }
  return median(stalls).toFixed(0);
}

async function stallsOn(plan, browser, url) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    locale: 'en',
    serviceWorkers: 'block',
  });
  const record = JSON.stringify({
    format: 'quest-planner-record',
    version: 1,
    revision: 1,
    created: 1,
    plan,
  });
  await page.addInitScript((text) => localStorage.setItem('quest-planner:plan:bench', text), record);
  await page.goto(url);
  // Either edit starts a new search.
  const onFight = await stallOf(page, await firstCell(page, 'Monsters', 'Count'), 180);
  await page.getByRole('link', { name: 'Map', exact: true }).click();
  const onMap = await stallOf(page, await firstCell(page, 'Map', 'Reward'), 2);
  await page.close();
  return [onFight, onMap];
}

export async function benchMap() {
  const { BASELINE_SITE } = process.env;
  const sites = [...(BASELINE_SITE ? [await serveSite(BASELINE_SITE)] : []), await serveSite()];
  const browser = await chromium.launch(launchOptions());
  const rows = [];
  for (const [quests, spells, items] of [
    [5, 25, 20],
    [50, 250, 200],
    [200, 1000, 1000],
  ]) {
    const stalls = [];
    for (const { url } of sites)
      stalls.push(await stallsOn(grownPlan({ quests, spells, items }), browser, url));
    rows.push([
      `${quests} quests, ${spells} spells, ${items} items`,
      ...[0, 1].map((sheet) => stalls.map((own) => own[sheet]).join(' → ')),
    ]);
  }
  printTable(['Plan', 'Baseline: longest stall after an edit on Fight, ms', 'On the Map, ms'], rows);
  await browser.close();
  for (const { stop } of sites) stop();
}
