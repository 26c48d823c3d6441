// A player's hands and eyes on the built site, over any driver.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, onTestFinished } from 'vitest';
import { serveSite } from '../static-server.js';
import { EXAMPLE_VERDICT } from './plans.ts';

export const VERDICT = '#verdict h2';
export const HERO_ATTACK = '#hero-attack';
export const [NAME, COUNT, ATTACK, DEFENCE] = [0, 1, 2, 3];
export const cell = (row, column) =>
  `[role=grid][aria-label=Monsters] [data-row="${row}"][data-column="${column}"]`;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'quest-planner-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs in the page. A cell that is being edited has its text in an input. */
function textOf(selector) {
  const element = document.querySelector(selector);
  const text = element?.value ?? (element?.textContent || element?.querySelector('input')?.value);
  return (text ?? '').replace(/\s+/g, ' ').trim();
}

/** Runs in the page. Gives the middle of an element once it stands still and nothing covers it. */
async function middleOf(selector, name) {
  const element = [...document.querySelectorAll(selector)].find(
    (each) =>
      each.offsetWidth > 0 &&
      (!name || (each.getAttribute('aria-label') ?? each.textContent).trim() === name),
  );
  if (!element || element.disabled) return null;
  element.scrollIntoView({ block: 'nearest' });
  const measure = () => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return [Math.round(left + width / 2), Math.round(top + height / 2)];
  };
  const before = measure();
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  const point = measure();
  return String(point) === String(before) && element.contains(document.elementFromPoint(...point))
    ? point
    : null;
}

/** Runs in the page. Makes the next Ctrl+C put the given types on the clipboard, as another program would. */
function prepareCopy(types) {
  const source = Object.assign(document.createElement('textarea'), { id: 'copy-source', value: 'source' });
  source.style.cssText = 'position: fixed; top: 0';
  const onCopy = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    for (const [type, text] of Object.entries(types)) event.clipboardData.setData(type, text);
    setTimeout(() => source.remove());
  };
  addEventListener('copy', onCopy, { capture: true, once: true });
  document.body.append(source);
  source.focus();
  source.select();
}

function appOver(driver, site) {
  const app = {
    driver,
    site,
    text: (selector) => driver.evaluate(textOf, selector),
    expectText: (selector) => expect.poll(() => app.text(selector)),
    expectRow: (row) =>
      expect.poll(async () => {
        const texts = [];
        for (const column of [NAME, COUNT, ATTACK, DEFENCE]) texts.push(await app.text(cell(row, column)));
        return texts;
      }),
    async locate(selector, name = '') {
      let point;
      await expect
        .poll(async () => (point = await driver.evaluate(middleOf, selector, name)), {
          message: `Cannot click ${selector} ${name}`,
        })
        .not.toBeNull();
      return point;
    },
    click: async (selector, name) => driver.clickAt(...(await app.locate(selector, name))),
    clickButton: (name) => app.click('button', name),
    async enter(selector, text) {
      await app.click(selector);
      await driver.type(text);
      await driver.press('Enter');
    },
    async putOnClipboard(types) {
      await driver.evaluate(prepareCopy, types);
      await driver.press('Control', 'c');
      await app.expectText('#copy-source').toBe('');
    },
    /** Gives the way to choose files, by their names and contents. */
    async openFileDialog(button) {
      const choose = await driver.openFileDialog(() => app.clickButton(button));
      return (files) => {
        const folder = scratchFolder();
        for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
        return choose(Object.keys(files).map((name) => join(folder, name)));
      };
    },
    async openPlan(plan) {
      await driver.open('about:blank');
      await driver.open(`${site.url}#plan=1.${deflateSync(JSON.stringify(plan)).toString('base64url')}`);
      await app.expectText('body').toContain('Opened as a new plan');
    },
    async exportPlan() {
      await app.clickButton('Export');
      return JSON.parse(
        await driver.download(() => app.click('[role=menuitem]', 'The plan, to keep or send (JSON)')),
      );
    },
  };
  return app;
}

/** Opens the example in a fresh browser, which closes when the test ends. */
export async function openApp(browser, { hasWindow = false, siteFolder } = {}) {
  const site = await serveSite(siteFolder);
  onTestFinished(site.stop);
  const driver = await browser.launch({ hasWindow, folder: scratchFolder() });
  onTestFinished(driver.close);
  await driver.open(site.url);
  const app = appOver(driver, site);
  await app.expectText(VERDICT).toBe(EXAMPLE_VERDICT);
  return app;
}
