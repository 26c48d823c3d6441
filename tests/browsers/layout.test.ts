import { describe, expect, test } from 'vitest';
import { cell, COUNT, openApp } from './app.ts';
import { chromium, OTHER_BROWSERS } from './browsers.ts';
import { dragonFight } from './plans.ts';

const MOST = 1e9;
const FIGHTS = {
  ordinary: dragonFight(),
  'a strong hero': dragonFight({ attack: 87_654_321, defence: 1_234_567 }),
  'the strongest hero': dragonFight({ attack: MOST, defence: MOST }),
  'the longest figures': dragonFight(
    { attack: MOST, defence: 654_321 },
    { count: 1e6, attack: MOST, defence: MOST },
  ),
  'the longest margin': dragonFight({ attack: MOST, defence: MOST }, { count: 1 }),
};

/** Runs in the page. Shows the app in a frame, since a browser's window cannot be as narrow as a phone. */
function showInFrame(url, width) {
  const frame = Object.assign(document.createElement('iframe'), { src: url, width, height: 800 });
  frame.style.border = 0;
  document.body.replaceChildren(frame);
}

/** Runs in the page. Lists the figures that leave their box, are broken over lines, or touch another text. */
function flawsIn(selector) {
  const page = document.querySelector('iframe')?.contentDocument ?? document;
  // The folded lines under the verdict come last, from the worker.
  if (!page.querySelector('#verdict details') || !page.querySelector(selector)) return ['not drawn yet'];
  return [...page.querySelectorAll(selector)].flatMap((box) => {
    const words = [];
    for (const details of box.querySelectorAll('details')) details.open = true;
    const walker = page.createTreeWalker(box, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.parentElement.closest('.for-readers, .cell-text')) continue;
      for (const { 0: text, index } of node.data.matchAll(/[^ ]+/g)) {
        const range = page.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + text.length);
        const lines = new Set(
          [...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top),
        );
        words.push({ text, node, lines: lines.size, place: range.getBoundingClientRect() });
      }
    }
    const edges = box.getBoundingClientRect();
    const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
    const overlap = (a, b) => shared(a, b, 'left', 'right') > 0.5 && shared(a, b, 'top', 'bottom') > 4;
    return words
      .filter(({ text }) => /\d/.test(text))
      .flatMap(({ text, node, lines, place }) => [
        ...(place.left < edges.left || place.right > edges.right ? [`${text} is cut off`] : []),
        ...(lines > 1 ? [`${text} is broken`] : []),
        ...words
          .filter((other) => other.node !== node && other.lines === 1 && overlap(place, other.place))
          .map((other) => `${text} overlaps ${other.text}`),
      ]);
  });
}

describe.each([chromium, ...OTHER_BROWSERS])('$name', (browser) => {
  test('figures that grow with an edit get the room that they need', async () => {
    const app = await openApp(browser);
    await app.enter(cell(0, COUNT), '50000');
    await app.expectText('#verdict').toContain('Sure loss');
    await expect.poll(() => app.driver.evaluate(flawsIn, '#verdict')).toEqual([]);
  });

  test('the verdict and the variants show every figure whole', async () => {
    const app = await openApp(browser);
    const { driver, site } = app;
    for (const [name, plan] of Object.entries(FIGHTS)) {
      await app.openPlan(plan);
      for (const [language, width] of [
        ['cs', 320],
        ['en', 320],
        ['cs', 1200],
        ['en', 1200],
      ]) {
        await driver.evaluate((chosen) => localStorage.setItem('quest-planner:language', chosen), language);
        await driver.evaluate(showInFrame, site.url, width);
        for (const selector of ['#verdict', '.variant'])
          await expect
            .poll(() => driver.evaluate(flawsIn, selector), { message: `${name}, ${language}, ${width} px` })
            .toEqual([]);
      }
    }
  });
});
