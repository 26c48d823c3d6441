import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser.js';
import { serveSite } from '../static-server.js';
import { median, printTable } from './timing.ts';

const RUNS = 5;
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The player's plan with an empty quest first and no items, to paste into. A large one has 190 more quests of 100 groups. */
function planOf(isLarge) {
  const plan = JSON.parse(readFileSync('tests/fixtures/cases/player.json', 'utf8'));
  const groups = (quest) =>
    many(100, (row) => ({ id: `g${row}`, name: `Old ${quest} ${row}`, count: 1, attack: 1, defence: 1 }));
  const added = many(isLarge ? 190 : 0, (quest) => ({
    id: `x${quest}`,
    name: `Quest ${quest}`,
    groups: groups(quest),
  }));
  plan.quests = [{ id: 'empty', name: 'Empty', groups: [] }, ...plan.quests, ...added];
  plan.variants.push(...added.map(({ id }) => ({ ...plan.variants[0], id: `v${id}`, quest: id })));
  return { ...plan, items: [], variants: plan.variants.map((variant) => ({ ...variant, items: [] })) };
}

const SHEETS = { Monsters: 'Fight', Items: 'Hero' };
const LINES = {
  Monsters: (row) => `New ${row}\t${row + 1}\t2\t3\tundead\tsmall`,
  Items: (row) => `Item ${row}\t\thero %\t1\t2\t\teveryone\tslot ${row % 14}`,
};

/** Runs in the page. The paste's own script, in which the page takes no input. */
function timePaste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const start = performance.now();
  document.activeElement.dispatchEvent(
    new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
  );
  return performance.now() - start;
}

async function medianPaste(page, table, rows) {
  const grid = page.getByRole('grid', { name: table, exact: true });
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await grid.locator('[data-row="0"][data-column="1"]').click();
    await page.keyboard.press('Home');
    await page.waitForTimeout(1000);
    times.push(await page.evaluate(timePaste, many(rows, LINES[table]).join('\n')));
    if (Number(await grid.getAttribute('aria-rowcount')) < rows + 2)
      throw new Error(`The paste of ${rows} rows did not arrive in ${table}.`);
    await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  }
  return median(times).toFixed(0);
}

export async function benchPasting() {
  const site = await serveSite();
  const browser = await chromium.launch(launchOptions());
  const rows = [];
  for (const isLarge of [false, true]) {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 768 },
      locale: 'en',
      serviceWorkers: 'block',
    });
    const record = {
      format: 'quest-planner-record',
      version: 1,
      revision: 1,
      created: 1,
      plan: planOf(isLarge),
    };
    await page.addInitScript(
      (text) => localStorage.setItem('quest-planner:plan:bench', text),
      JSON.stringify(record),
    );
    await page.goto(site.url);
    for (const table of Object.keys(LINES)) {
      await page.getByRole('link', { name: SHEETS[table], exact: true }).click();
      const times = [];
      for (const count of [1, 100, 1000]) times.push(await medianPaste(page, table, count));
      rows.push([isLarge ? 'large' : 'usual', table, ...times]);
    }
    await page.close();
  }
  printTable(['Plan', 'Table', 'Baseline: 1 row, ms', '100 rows, ms', '1,000 rows, ms'], rows);
  await browser.close();
  site.stop();
}
