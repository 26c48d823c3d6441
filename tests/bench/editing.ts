import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser.js';
import { offlineCopyOf } from './offline-copy.ts';
import { SITE, serveSite } from '../static-server.js';
import { withVariants } from './plans.ts';
import { median, printTable } from './timing.ts';

const EDITS = 15;

/** Runs in the page. Times the next Enter: to the verdict's frame, to its paint, and to the last change of the charts and steps. */
function watchNextEnter() {
  const now = () => performance.now();
  window.timing = new Promise((resolve) => {
    const onKey = ({ key }) => {
      if (key !== 'Enter') return;
      removeEventListener('keydown', onKey, true);
      const start = now();
      const figures = () => document.querySelector('.strengths').textContent;
      const before = figures();
      const times = {};
      const afterPaint = (name) =>
        requestAnimationFrame(() => setTimeout(() => (times[name] = now() - start)));
      const watch = (selector, onChange) => {
        const observer = new MutationObserver(onChange);
        for (const node of document.querySelectorAll(selector))
          observer.observe(node, { subtree: true, childList: true, characterData: true, attributes: true });
        return observer;
      };
      const observers = [
        watch('.charts, .steps, .variant-figures, .explanation, .factor', () => afterPaint('rest')),
        watch('.variant > footer, .safety details', () => afterPaint('advice')),
      ];
      // Added after React's own listener, so it runs once the edit is saved, evaluated and in the page.
      const finishScript = () =>
        Object.assign(times, { script: now() - start, isInFrame: figures() !== before });
      document.querySelector('#app').addEventListener('keydown', finishScript, { once: true });
      afterPaint('painted');
      setTimeout(() => {
        for (const observer of observers) observer.disconnect();
        resolve(times);
      }, 900);
    };
    addEventListener('keydown', onKey, true);
  });
}

/** The pages take turns, so that the machine's moods fall on all alike. */
async function timeEdits(pages, targetIn, firstValue) {
  const runs = pages.map(() => []);
  for (let edit = 0; edit < EDITS; edit++) {
    for (const [place, page] of pages.entries()) {
      await page.locator('h1').click();
      await targetIn(page).click();
      await page.keyboard.type(String(firstValue + edit * 37));
      await page.evaluate(watchNextEnter);
      await page.keyboard.press('Enter');
      runs[place].push(await page.evaluate(() => window.timing));
    }
  }
  if (runs.flat().some(({ isInFrame }) => !isInFrame))
    throw new Error('The verdict missed the first frame after an edit.');
  return ['script', 'painted', 'rest', 'advice'].map((name) =>
    runs.map((own) => median(own.map((run) => run[name] ?? NaN)).toFixed(1)).join(' → '),
  );
}

export async function openWith(plan, browser, url, awaited = '.margin-bar') {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    locale: 'en',
    serviceWorkers: 'block',
  });
  const record =
    plan && JSON.stringify({ format: 'quest-planner-record', version: 1, revision: 1, created: 1, plan });
  if (record)
    await page.addInitScript((text) => localStorage.setItem('quest-planner:plan:bench', text), record);
  await page.goto(url);
  await page.locator(awaited).first().waitFor();
  return page;
}

const countCell = (page) =>
  page.getByRole('grid', { name: 'Monsters' }).locator('[data-row="1"][data-column="1"]');

async function firstLoad(browser, url) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.addInitScript(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('.strengths')) return;
      observer.disconnect();
      requestAnimationFrame(() => (window.verdictAt = performance.now()));
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto(url);
  await page.locator('.margin-bar').first().waitFor();
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map(({ name, startTime }) => ({ name, isEarly: startTime <= window.verdictAt })),
  );
  await page.close();
  const kilobytes = async (list) =>
    (
      await Promise.all(
        list.map(async ({ name }) => gzipSync(await (await fetch(name)).arrayBuffer()).length),
      )
    ).reduce((sum, size) => sum + size) / 1000;
  return [await kilobytes(scripts.filter(({ isEarly }) => isEarly)), await kilobytes(scripts)].map((size) =>
    size.toFixed(1),
  );
}

export async function benchEditing() {
  const site = await serveSite();
  const { BASELINE_SITE } = process.env;
  const sites = BASELINE_SITE ? [await serveSite(BASELINE_SITE), site] : [site];
  const browser = await chromium.launch(launchOptions());
  console.log(`Chromium ${browser.version()}\n`);
  const rows = [];
  for (const [name, plan] of [
    ['baseline: the dragon fight', null],
    [
      "a player's plan, with a chosen variant",
      JSON.parse(readFileSync('tests/fixtures/cases/player.json', 'utf8')),
    ],
    ['veteran, 6 groups, 6 variants', withVariants(6, 1)],
    ['veteran, 60 groups, 60 variants', withVariants(6, 10)],
  ]) {
    const pages = await Promise.all(sites.map(({ url }) => openWith(plan, browser, url)));
    rows.push([name, "a monster's count", ...(await timeEdits(pages, countCell, 100))]);
    rows.push([
      name,
      "the hero's attack",
      ...(await timeEdits(pages, (page) => page.locator('#hero-attack'), 600)),
    ]);
    for (const page of pages) await page.close();
  }
  printTable(
    ['Plan', 'Edit', 'Verdict: script ms', 'Verdict: painted ms', 'Charts and the rest ms', 'Advice ms'],
    rows,
  );
  const loads = [];
  for (const [place, folder] of [BASELINE_SITE, SITE].filter(Boolean).entries())
    loads.push([
      folder === SITE ? 'this' : 'baseline',
      ...(await firstLoad(browser, sites[place].url)),
      offlineCopyOf(folder),
    ]);
  printTable(
    ['Build', 'Script before the first verdict, kB', 'Script of the first screen, kB', 'Offline copy, kB'],
    loads,
  );
  await browser.close();
  for (const { stop } of sites) stop();
}
