// The driver for current Firefox and Chromium.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { vi } from 'vitest';

export async function launchPuppeteer(options, downloads) {
  const browser = await puppeteer.launch({ defaultViewport: null, ...options });
  // Firefox's first tab leaves the focus in the address bar, so its page gets no focus events.
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    clickAt: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    async press(...chord) {
      for (const key of chord) await page.keyboard.down(key);
      for (const key of chord.toReversed()) await page.keyboard.up(key);
    },
    async openFileDialog(start) {
      const [dialog] = await Promise.all([page.waitForFileChooser(), start()]);
      return (paths) => dialog.accept(paths);
    },
    async download(start) {
      await start();
      // Firefox makes an empty file first, and fills it from a `.part` file.
      const read = () => {
        const name = readdirSync(downloads).find((each) => !each.endsWith('.part'));
        return name && readFileSync(join(downloads, name), 'utf8');
      };
      return vi.waitUntil(read, { timeout: 20_000 });
    },
    close: () => browser.close(),
  };
}
