// What one edit costs a device: the processor's time until the page is idle again, and the most memory meanwhile.
// It reads the memory from /proc, so it needs Linux. BASELINE_SITE names the built app of another release.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser.js';
import { SITE, serveSite } from '../static-server.js';
import { openWith } from './editing.ts';
import { median, printTable } from './timing.ts';

const EDITS = Number(process.env.EDITS ?? 3);
const POLL_MS = 100;
/** The page is idle once this many polls in a row have seen next to no work. */
const QUIET_POLLS = 8;

const CASES = [
  ['cases/player', 'Fight'],
  ['cases/player', 'Map'],
  ...[1, 2, 3, 4].map((number) => [`evening/map-${number}`, 'Fight']),
  ['evening/map-4', 'Spells'],
  ['evening/map-4', 'Hero'],
].filter((each) => each.join(' ').includes(process.env.ONLY ?? ''));

/** The proportional set size, in which the browser's processes split the memory that they share. */
const megabytesOf = (pid) =>
  Number(/Pss:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1]) / 1024;

/** Of the page's process, which runs its workers too. */
async function untilIdle(session, act) {
  const read = async () => {
    const { processInfo } = await session.send('SystemInfo.getProcessInfo');
    const [page] = processInfo
      .filter(({ type }) => type === 'renderer')
      .sort((a, b) => b.cpuTime - a.cpuTime);
    return { seconds: page.cpuTime, megabytes: megabytesOf(page.id) };
  };
  const start = await read();
  await act();
  let [last, quiet, megabytes] = [start, 0, 0];
  while (quiet < QUIET_POLLS) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const now = await read();
    quiet = now.seconds - last.seconds < 0.015 ? quiet + 1 : 0;
    [last, megabytes] = [now, Math.max(megabytes, now.megabytes)];
  }
  return { seconds: last.seconds - start.seconds, megabytes };
}

/** Raises a figure that every quest depends on, from whichever sheet is open. */
async function edit(page, sheet, plan, step) {
  const cell = (grid, column) =>
    page.getByRole('grid', { name: grid, exact: true }).locator(`[data-row="0"][data-column="${column}"]`);
  const columnOf = async (grid, header) =>
    (
      await page.getByRole('grid', { name: grid, exact: true }).getByRole('columnheader').allInnerTexts()
    ).findIndex((text) => text.startsWith(header)) - 1;
  const [target, figure] =
    sheet === 'Map'
      ? [
          cell('Map of quests', await columnOf('Map of quests', 'Reward')),
          (plan.quests[0].reward ?? 1) + step,
        ]
      : sheet === 'Spells'
        ? [cell('Spells', await columnOf('Spells', 'Own')), plan.spells[0].count + step]
        : [page.locator('#hero-attack'), Math.round(plan.hero.attack * (1 + step / 100))];
  await target.click();
  await page.keyboard.type(String(figure));
  return async () => {
    await page.keyboard.press('Enter');
    // This list stands at the end of its sheet.
    if (sheet === 'Spells')
      await page.getByRole('heading', { name: 'One more scroll' }).scrollIntoViewIfNeeded();
  };
}

async function measure(url, [name, sheet]) {
  const plan = JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
  const browser = await chromium.launch(launchOptions());
  const session = await browser.newBrowserCDPSession();
  const page = await openWith(plan, browser, url, '#verdict');
  let workers = 0;
  const show = (shown) =>
    untilIdle(session, () => page.evaluate((hash) => (location.hash = hash), shown.toLowerCase()));
  await show('Map');
  const [, reward, cost] = /reward (\d+), cost ([\d,]+)/.exec(
    await page.locator('.evening .lead').innerText(),
  );
  await show(sheet);
  const help = page.getByRole('button', { name: 'What would help', exact: true });
  if (await help.isVisible()) await untilIdle(session, () => help.click());
  page.on('worker', () => workers++);
  const runs = [];
  for (let step = 1; step <= EDITS; step++)
    runs.push(await untilIdle(session, await edit(page, sheet, plan, step)));
  await browser.close();
  const of = (key) => runs.map((run) => run[key]);
  return [
    median(of('seconds')).toFixed(2),
    Math.max(...of('seconds')).toFixed(2),
    Math.max(...of('megabytes')).toFixed(0),
    workers,
    `${reward} for ${cost}`,
  ];
}

export async function benchIdling() {
  const sites = await Promise.all(
    [process.env.BASELINE_SITE, SITE].filter(Boolean).map((folder) => serveSite(folder)),
  );
  const rows = [];
  for (const each of CASES) {
    rows.push([each[0].split('/')[1], each[1]]);
    for (const { url } of sites) rows.at(-1).push(...(await measure(url, each)));
  }
  const columns = ['CPU, s', 'at worst', 'memory, MB', 'new workers', 'first evening'];
  printTable(
    ['Plan', 'Sheet', ...(sites.length > 1 ? columns.map((each) => `Baseline: ${each}`) : []), ...columns],
    rows,
  );
  for (const site of sites) site.stop();
}
