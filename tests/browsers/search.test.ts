import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openApp } from './app.ts';
import { OTHER_BROWSERS } from './browsers.ts';
import { slowPlan } from './plans.ts';

describe.each(OTHER_BROWSERS)('$name', (browser) => {
  test('a long search shows its best so far, and can be cancelled', async () => {
    const app = await openApp(browser);
    await app.openPlan(slowPlan());
    await app.clickButton('Cheapest win');
    await app.expectText('body').toMatch(/best so far.*cost \d+/);
    await app.clickButton('Cancel');
    await app.expectText('body').toContain('Cancelled');
  });

  test('an evening that needs the WebAssembly solver gets its best reward', async () => {
    const app = await openApp(browser);
    await app.openPlan(JSON.parse(readFileSync('tests/fixtures/evening/evening-2.json', 'utf8')));
    await app.click('nav a', 'Map');
    // The search that starts by itself is short, so the player goes on with it and takes what it offers.
    const goOn = () => {
      const evening = document.querySelector('.evening');
      const text = evening?.textContent ?? '';
      evening?.querySelector('.plan-note button')?.click();
      return text;
    };
    await expect
      .poll(() => app.driver.evaluate(goOn), { timeout: 90_000, interval: 500 })
      .toMatch(/reward 17,.*(Nothing is better|Not proved: it might cost)/);
  });

  test('a search that throws in the worker is reported, and the next one works', async () => {
    const app = await openApp(browser);
    await app.driver.evaluate(() => {
      const { value: post } = Object.getOwnPropertyDescriptor(Worker.prototype, 'postMessage');
      Worker.prototype.postMessage = function (message) {
        if (message.name !== 'cheapest') return post.call(this, message);
        Worker.prototype.postMessage = post;
        return post.call(this, { ...message, request: null });
      };
    });
    await app.clickButton('Cheapest win');
    await app.expectText('body').toContain('failed');
    await app.clickButton('Search again');
    await app.expectText('body').toMatch(/Proved.*cost 4/);
  });
});
