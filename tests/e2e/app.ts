// A player's hands and eyes on the built site, which is served under a sub-path.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { serveSite, SITE } from '../static-server.js';

export { EXAMPLE_CONDITION, EXAMPLE_VERDICT } from '../browsers/plans.ts';
export { expect };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const fixture = (path) => readFileSync(`tests/fixtures/${path}`);
export const caseOf = (name) => JSON.parse(fixture(`cases/${name}.json`).toString());

export function appIn(page) {
  const grid = (name) => page.getByRole('grid', { name, exact: true });
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  const app = {
    page,
    grid,
    button,
    verdict: page.locator('#verdict h2'),
    answer: page.locator('#verdict'),
    notice: page.locator('.notice'),
    variant: (name) => page.getByRole('group', { name, exact: true }),
    region: (name) => page.getByRole('region', { name, exact: true }),
    async sheet(name) {
      const link = page.getByRole('navigation').getByRole('link', { name, exact: true });
      await link.click();
      await expect(link).toHaveAttribute('aria-current', 'page');
    },
    /** Hero shows one of its parts at a time. */
    async heroPart(name) {
      await app.sheet('Hero');
      await page.getByRole('group', { name: 'Hero', exact: true }).getByRole('button', { name }).click();
    },
    /** Rows count from 0; a column goes by its header. */
    async cell(table, row, header) {
      await expect(grid(table).getByRole('columnheader', { name: header, exact: true })).toBeAttached();
      const headers = await grid(table).getByRole('columnheader').allTextContents();
      return grid(table).locator(`[data-row="${row}"][data-column="${headers.indexOf(header) - 1}"]`);
    },
    async click(table, row, header, options = {}) {
      await (await app.cell(table, row, header)).click(options);
    },
    async expectFocusOn(table, row, header) {
      await expect((await app.cell(table, row, header)).locator('input')).toBeFocused();
    },
    async expectCell(table, row, header, text) {
      await expect(await app.cell(table, row, header)).toHaveText(text);
    },
    /** `\t` and `\n` are Tab and Enter. */
    async type(text) {
      for (const part of text.split(/([\t\n])/).filter(Boolean)) {
        if (part === '\t' || part === '\n') await page.keyboard.press(part === '\t' ? 'Tab' : 'Enter');
        else await page.keyboard.type(part);
      }
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    async enter(table, row, header, text) {
      await app.click(table, row, header);
      await app.type(`${text}\n`);
    },
    async setHero(stat, text) {
      await page.getByLabel(`Hero ${stat}`, { exact: true }).fill(text);
      await app.press('Enter');
    },
    async menu(opener, item) {
      await (typeof opener === 'string' || opener instanceof RegExp ? button(opener) : opener).click();
      await page.getByRole('menuitem', { name: item }).click();
      await expect(page.getByRole('menu')).toBeHidden();
    },
    async planNames() {
      await button(/^Plan:/).click();
      await expect(page.getByRole('menuitem', { name: 'New empty plan' })).toBeVisible();
      const items = await page.getByRole('menuitem').locator('span').allTextContents();
      await app.press('Escape');
      await expect(page.getByRole('menu')).toBeHidden();
      return items.slice(0, items.indexOf('New empty plan'));
    },
    async choose(opener, name, content) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
      await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
    },
    async open(plan) {
      await app.choose(button('Import'), 'plan.json', JSON.stringify(plan));
      await expect(app.notice).toContainText('Opened as a new plan');
      await app.notice.getByRole('button', { name: 'Close' }).click();
    },
    async downloadBytes(action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      return readFileSync(await download.path());
    },
    download: async (action) => (await app.downloadBytes(action)).toString(),
    exported: async () => JSON.parse(await app.download(() => app.menu('Export', 'JSON'))),
    /** The first quest's monsters, as rows of name, count, attack and defence. */
    groups: async () =>
      (await app.exported()).quests[0].groups.map(({ name, count, attack, defence }) => [
        name,
        count,
        attack,
        defence,
      ]),
    /** On a phone, where a table is a list. Rows count from 0. */
    listed: (table, row, label) =>
      grid(table).locator(`[data-row="${row}"]`).filter({ hasText: label }).locator('button'),
    column: (table, place) =>
      grid(table).locator(`[data-column="${place}"] .cell-text:not(.placeholder, :empty)`),
    async paste(text) {
      await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
      await app.press('ControlOrMeta+v');
    },
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
  };
  return app;
}

/** Runs in the page. A small map's search ends by itself, and on a busy machine the clock must not end it first. */
function giveSmallMapsTime() {
  const { value: post } = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage');
  Worker.prototype.postMessage = function (message) {
    const { request } = message;
    const isSmall = request?.effort === 'quick' && request.question.quests.length <= 5;
    post.call(
      this,
      isSmall ? { ...message, request: { ...request, seconds: request.seconds + 4 } } : message,
    );
  };
}

export const test = base.extend({
  hostHeaders: [{}, { option: true }],
  async site({ hostHeaders }, provide) {
    const site = await serveSite(SITE, hostHeaders);
    await provide(site);
    site.stop();
  },
  /** A second tab on the same plans. */
  async other({ app, context, site }, provide) {
    await expect(app.verdict).toBeVisible();
    const page = await context.newPage();
    await page.goto(site.url);
    await provide(appIn(page));
  },
  /** Every test also shows that the page throws nothing and asks no other host for anything. */
  async app({ page, site, context }, provide) {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    context.on(
      'request',
      (request) =>
        !request.url().replace('blob:', '').startsWith(new URL(site.url).origin) &&
        faults.push(request.url()),
    );
    await context.addInitScript(giveSmallMapsTime);
    await page.goto(site.url);
    await provide(appIn(page));
    expect(faults).toEqual([]);
  },
});

export async function expectNoViolation(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
