import { describe, expect, test } from 'vitest';
import { cell, COUNT, openApp } from './app.ts';
import { chromium, OTHER_BROWSERS } from './browsers.ts';
import { caseOf, dragonFight } from './plans.ts';

const MOST = 1e9;
const PLANS = {
  ordinary: dragonFight(),
  'a strong hero': dragonFight({ attack: 87_654_321, defence: 1_234_567 }),
  'the strongest hero': dragonFight({ attack: MOST, defence: MOST }),
  'the longest figures': dragonFight(
    { attack: MOST, defence: 654_321 },
    { count: 1e6, attack: MOST, defence: MOST },
  ),
  'the longest margin': dragonFight({ attack: MOST, defence: MOST }, { count: 1 }),
  'the dearest scrolls': dearFight(),
  "a player's plan": caseOf('player'),
};

const FIGURE_CELLS = '[role=gridcell]:is(.number, .computed:not(.left))';
/** Each sheet's boxes of figures, and the parts whose text comes last, from the worker. */
const SHEETS = {
  fight: { boxes: ['#verdict', '.variant', FIGURE_CELLS], late: ['#verdict details'] },
  map: { boxes: [FIGURE_CELLS, '.evening', '.diary'], late: ['.evening [aria-busy=false]'] },
  spells: { boxes: [FIGURE_CELLS], late: ['[role=gridcell].computed:is([data-id=gain], :last-child)'] },
  'hero 0': { boxes: ['.parts'], late: [], optional: [FIGURE_CELLS] },
  'hero 1': { boxes: [FIGURE_CELLS], late: [] },
  'hero 2': { boxes: ['.upgrades td'], late: ['.upgrades .figure'] },
  'hero 3': { boxes: ['.matchups'], late: ['.matchups td'] },
  bestiary: { boxes: [FIGURE_CELLS], late: ['[role=gridcell].number'] },
};

function dearFight() {
  const plan = dragonFight();
  for (const spell of plan.spells) Object.assign(spell, { cost: MOST, count: 1e6 });
  const spells = plan.spells.map(({ name }) => name);
  plan.diary = [{ id: 'won', name: 'Vlčí roklina', date: '2012-03-31', outcome: 'won', spells, cost: MOST }];
  return plan;
}

/** Runs in the page. Shows the app in a frame, since a browser's window cannot be as narrow as a phone. */
function showInFrame(url, width) {
  const frame = Object.assign(document.createElement('iframe'), { src: url, width, height: 800 });
  frame.style.border = 0;
  document.body.replaceChildren(frame);
}

/** Runs in the page. Follows the frame's link to a sheet, and on Hero to one of its parts. Tells whether that is open. */
function showSheet(name) {
  const [sheet, part] = name.split(' ');
  const page = document.querySelector('iframe').contentDocument;
  const link = page.querySelector(`nav a[href="#${sheet}"]`);
  const button = part && page.querySelectorAll('.parts button')[part];
  const isOpen = link?.getAttribute('aria-current') === 'page';
  if (isOpen && (!part || button?.getAttribute('aria-pressed') === 'true')) return true;
  (isOpen ? button : link)?.click();
  return false;
}

/** Runs in the page. By how many pixels the frame's page can be scrolled sideways. */
function overhang() {
  const { scrollWidth, clientWidth } = document.querySelector('iframe').contentDocument.documentElement;
  return scrollWidth - clientWidth;
}

/** Runs in the page. Lists the figures that leave their box, are broken over lines, or touch another text. */
function flawsIn({ boxes, late, optional = [] }) {
  const page = document.querySelector('iframe')?.contentDocument ?? document;
  const all = (selector) => [...page.querySelectorAll(selector)];
  const missing = [
    ...boxes.filter((selector) => all(selector).length === 0),
    ...late.filter((selector) => !all(selector).some(({ textContent }) => textContent)),
  ];
  if (missing.length > 0) return missing.map((selector) => `${selector} is not drawn yet`);
  return [...boxes, ...optional].flatMap(all).flatMap((box) => {
    // A name may end in an ellipsis, but a cell's figure may not.
    const skipped = box.matches('[role=gridcell]') ? '.for-readers' : '.for-readers, .cell-text';
    const words = [];
    for (const details of box.querySelectorAll('details')) details.open = true;
    const walker = page.createTreeWalker(box, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      // A narrow column leaves out a factor that only repeats the baseline's.
      const isRepeat = node.parentElement.closest('.factor:not(.differs)')?.offsetWidth === 0;
      if (isRepeat || node.parentElement.closest(skipped)) continue;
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
    const isClipped = ({ parentElement: parent }) =>
      parent.matches('.cell-text') && parent.scrollWidth > parent.clientWidth;
    return words
      .filter(({ text }) => /\d/.test(text))
      .flatMap(({ text, node, lines, place }) => [
        ...(place.left < edges.left || place.right > edges.right || isClipped(node)
          ? [`${text} is cut off`]
          : []),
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
    await expect.poll(() => app.driver.evaluate(flawsIn, SHEETS.fight)).toEqual([]);
  });

  test.each(Object.entries(PLANS))('each sheet shows every figure whole: %s', async (_, plan) => {
    const app = await openApp(browser);
    const { driver, site } = app;
    await app.openPlan(plan);
    for (const [language, width] of [
      ['cs', 320],
      ['en', 320],
      ['cs', 700],
      ['cs', 1200],
      ['en', 1200],
    ]) {
      await driver.evaluate((chosen) => localStorage.setItem('quest-planner:language', chosen), language);
      await driver.evaluate(showInFrame, site.url, width);
      for (const [sheet, parts] of Object.entries(SHEETS)) {
        const message = `${sheet}, ${language}, ${width} px`;
        await expect.poll(() => driver.evaluate(showSheet, sheet), { message }).toBe(true);
        await expect.poll(() => driver.evaluate(flawsIn, parts), { message }).toEqual([]);
        await expect.poll(() => driver.evaluate(overhang), { message }).toBe(0);
      }
    }
  });
});
