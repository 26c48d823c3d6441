import { chmodSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { licenses } from './build/licenses.ts';

// The `browserslist` of package.json. The worker is built for the same targets.
const BROWSERS = browserslistToEsbuild();
const TARGETS = { target: BROWSERS, cssTarget: BROWSERS };

const offline = (): ReturnType<typeof VitePWA> =>
  VitePWA({
    injectRegister: false,
    manifest: {
      name: 'Quest Planner',
      short_name: 'Quest Planner',
      description: 'Niborea: kalkulačka questů / quest calculator',
      theme_color: '#2f5bd0',
      background_color: '#f5f6f8',
      icons: [
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{js,css,html,svg,txt}'],
      // The evening's solver has 1.2 MB gzipped, and only a proof needs it. It is kept from its first use.
      globIgnores: ['assets/highs-*'],
      runtimeCaching: [
        {
          urlPattern: /\/assets\/highs-[^/]+$/,
          handler: 'CacheFirst',
          options: { cacheName: 'quest-planner-solver' },
        },
      ],
      clientsClaim: true,
      // It would take the cache of a copy further down the path, such as /beta/, for an old one of its own.
      cleanupOutdatedCaches: false,
      navigateFallback: null,
      ignoreURLParametersMatching: [/.*/],
    },
  });

const notices = licenses(['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies']);

const planner = (): ViteUserConfig => ({
  root: 'src',
  base: './',
  publicDir: '../public',
  plugins: [react(), notices.write, offline()],
  // The solver imports that module only under Node.
  worker: {
    format: 'es',
    plugins: () => [notices.collect()],
    rolldownOptions: { external: ['node:module'] },
  },
  // It finds its WebAssembly file beside its own module.
  optimizeDeps: { exclude: ['highs'] },
  // The tavern's build has emptied the folder, and its files must stay for the offline copy to list them.
  // The largest chunk is the detector of encodings, which loads only for a file.
  build: {
    ...TARGETS,
    outDir: '../dist/app',
    emptyOutDir: false,
    chunkSizeWarningLimit: 1250,
    // Preloading only saves time, so a browser without it needs no stand-in.
    modulePreload: { polyfill: false },
  },
});

function forNode(input: Record<string, string>, outDir: string): ViteUserConfig {
  return { publicDir: false, build: { ssr: true, target: 'node20', outDir, rolldownOptions: { input } } };
}

// npm sets the run bit only when it links the command, and a rebuild writes a new file.
const runnableCommand: Plugin = {
  name: 'runnable-command',
  writeBundle: () => chmodSync('dist/node/cli.js', 0o755),
};

// By default Vitest leaves a core idle, which is half of a small machine.
const TESTS = { testTimeout: 600_000, hookTimeout: 600_000, maxWorkers: '100%' };

const byMode: Record<string, ViteUserConfig> = {
  // Built apart, so that it shares no chunk with the planner.
  tavern: {
    root: 'src',
    base: './',
    plugins: [react()],
    build: {
      ...TARGETS,
      outDir: '../dist/app',
      emptyOutDir: true,
      assetsDir: 'tavern/assets',
      rolldownOptions: { input: 'src/tavern/index.html' },
    },
  },
  node: {
    ...forNode({ cli: 'src/cli/main.ts', index: 'src/index.ts' }, 'dist/node'),
    plugins: [runnableCommand, licenses().write],
    // Bundled libraries start several times faster than their hundreds of files.
    ssr: { noExternal: true, external: ['express', 'highs'] },
  },
  bench: forNode(
    { run: 'tests/bench/run.ts', 'one-search': 'tests/bench/one-search.ts' },
    'node_modules/.cache/bench',
  ),
  test: { test: TESTS },
  'fast-test': {
    test: {
      ...TESTS,
      testNamePattern: /^(?!.*@slow)/s,
      // Generated inputs take most of the time, so each property tries only the first tenth of them.
      env: { RUNS: process.env.RUNS ?? '0.1' },
    },
  },
};

export default defineConfig(({ mode }) => byMode[mode] ?? planner());
