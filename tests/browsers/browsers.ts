// How each browser starts. Both drivers give the same few methods.
import { execFileSync } from 'node:child_process';
import { launchOptions } from '../browser.js';
import { launchPuppeteer } from './drivers/puppeteer.ts';
import { launchWebDriver } from './drivers/webdriver.ts';

const { FIREFOX_PATH, OLDEST_FIREFOX_PATH, GECKODRIVER_PATH } = process.env;

const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim();

const firefoxPreferences = (hasWindow) => ({
  // Automation would let a page from disk load its scripts.
  'security.fileuri.strict_origin_policy': true,
  // It would also make a tab in the background act as if it had the focus.
  ...(hasWindow && { 'focusmanager.testmode': false }),
});

const firefox = {
  name: 'Firefox',
  launch: ({ hasWindow, folder }) =>
    launchPuppeteer(
      {
        browser: 'firefox',
        executablePath: FIREFOX_PATH ?? output('which', 'firefox-esr'),
        headless: !hasWindow,
        args: ['--width=1366', '--height=1000'],
        extraPrefsFirefox: {
          ...firefoxPreferences(hasWindow),
          'browser.download.folderList': 2,
          'browser.download.dir': folder,
          'browser.download.alwaysOpenPanel': false,
        },
      },
      folder,
    ),
};

const oldestFirefox = {
  name: 'oldest Firefox',
  launch: ({ hasWindow }) =>
    launchWebDriver(GECKODRIVER_PATH ?? output('which', 'geckodriver'), {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: OLDEST_FIREFOX_PATH,
        args: hasWindow ? [] : ['-headless'],
        prefs: firefoxPreferences(hasWindow),
      },
    }),
};

export const webkit = {
  name: 'WebKit',
  launch: () =>
    launchWebDriver(output('which', 'WebKitWebDriver'), {
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': {
        binary: output('find', '/usr/lib', '-maxdepth', '3', '-name', 'MiniBrowser', '-print', '-quit'),
        args: ['--automation'],
      },
    }),
};

export const chromium = {
  name: 'Chromium',
  launch({ hasWindow, folder }) {
    const { executablePath, args } = launchOptions();
    const asRoot = process.getuid() === 0 ? ['--no-sandbox'] : [];
    return launchPuppeteer(
      { executablePath, headless: !hasWindow, args: [...args, ...asRoot, '--window-size=1366,1000'] },
      folder,
    );
  },
};

export const FIREFOXES = OLDEST_FIREFOX_PATH ? [firefox, oldestFirefox] : [firefox];
export const OTHER_BROWSERS = [...FIREFOXES, webkit];
