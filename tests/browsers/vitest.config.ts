import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    dir: 'tests/browsers',
    globalSetup: 'tests/browsers/window-manager.ts',
    reporters: 'verbose',
    // The tests share one screen, keyboard and clipboard.
    fileParallelism: false,
    testTimeout: 180_000,
    expect: { poll: { timeout: 20_000, interval: 100 } },
    // The app takes its language from the browser. GTK must stay on the virtual screen.
    env: { LC_ALL: 'C.UTF-8', LANGUAGE: 'en', GDK_BACKEND: 'x11', NO_AT_BRIDGE: '1' },
  },
});
