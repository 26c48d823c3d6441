// How soon an edit is followed by a new recommendation.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser.js';
import { serveSite } from '../static-server.js';
import { openWith } from './editing.ts';
import { median, printTable } from './timing.ts';

const EDITS = 15;

/** Runs in the page. Times the next Enter to the paint of its verdict, of the last new loadout, and of the search's end. */
function watchNextEnter() {
  window.timing = new Promise((resolve) => {
    const onKey = ({ key }) => {
      if (key !== 'Enter') return;
      removeEventListener('keydown', onKey, true);
      const [start, times] = [performance.now(), {}];
      const afterPaint = (name, then) =>
        requestAnimationFrame(() =>
          setTimeout(() => {
            times[name] = performance.now() - start;
            then?.(times);
          }),
        );
      const loadout = () => document.querySelector('.to-do')?.textContent;
      let [shown, wasImproving] = [loadout(), false];
      const observer = new MutationObserver(() => {
        if (loadout() !== shown) afterPaint('loadout');
        shown = loadout();
        const isImproving = document.querySelector('#verdict [data-improving]') !== null;
        wasImproving ||= isImproving;
        if (isImproving || !wasImproving) return;
        observer.disconnect();
        afterPaint('ended', resolve);
      });
      observer.observe(document.querySelector('.answer'), {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
      afterPaint('verdict');
    };
    addEventListener('keydown', onKey, true);
  });
}

/** The figures rise and fall by enough to change the loadout each time. */
async function timeEdits(page, target, figures) {
  const runs = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await page.waitForTimeout(800);
    await target.click();
    await page.keyboard.type(String(figures[edit % 2] + edit));
    await page.evaluate(watchNextEnter);
    await page.keyboard.press('Enter');
    runs.push(await page.evaluate(() => window.timing));
    await page.locator('h1').click();
  }
  if (runs.some(({ loadout }) => !loadout)) throw new Error('An edit left the loadout as it was.');
  const of = (name) => runs.map((run) => run[name]);
  return [median(of('verdict')), median(of('loadout')), Math.max(...of('loadout')), median(of('ended'))].map(
    (ms) => ms.toFixed(0),
  );
}

export async function benchRecommending() {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions());
  const plan = JSON.parse(readFileSync('tests/fixtures/cases/player.json', 'utf8'));
  for (const quest of plan.quests) delete quest.chosen;
  const rows = [];
  for (const [name, selector, figures] of [
    ["a monster's count", '[aria-label="Monsters"] [data-row="0"][data-column="1"]', [180, 280]],
    ["the hero's attack", '#hero-attack', [900, 640]],
  ]) {
    const page = await openWith(plan, browser, site.url);
    rows.push([name, ...(await timeEdits(page, page.locator(selector), figures))]);
    await page.close();
  }
  printTable(
    [
      'Edit',
      'Baseline: the old loadout judged again, ms',
      'New recommendation, ms',
      'At worst, ms',
      'Search ended, ms',
    ],
    rows,
  );
  await browser.close();
  site.stop();
}
