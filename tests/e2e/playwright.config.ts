import { defineConfig } from '@playwright/test';
import { launchOptions } from '../browser.js';

export default defineConfig({
  outputDir: '../../test-results',
  reporter: 'list',
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: launchOptions({ prefersShell: true }),
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
    actionTimeout: 15_000,
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  },
});
