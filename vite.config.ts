import react from '@vitejs/plugin-react';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';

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
      globPatterns: ['**/*.{js,css,html,svg}'],
      clientsClaim: true,
      // The tavern is kept once it is visited, so the planner's first visit does not fetch it.
      navigateFallback: null,
      ignoreURLParametersMatching: [/.*/],
      runtimeCaching: [
        {
          urlPattern: /\/tavern\//,
          handler: 'NetworkFirst',
          options: { cacheName: 'tavern', expiration: { maxEntries: 20 } },
        },
      ],
    },
  });

const planner = (): ViteUserConfig => ({
  root: 'src',
  base: './',
  publicDir: '../public',
  plugins: [react(), offline()],
  worker: { format: 'es' },
  build: { outDir: '../dist/app', emptyOutDir: true, chunkSizeWarningLimit: 650 },
});

function forNode(input: Record<string, string>, outDir: string): ViteUserConfig {
  return { publicDir: false, build: { ssr: true, target: 'node20', outDir, rolldownOptions: { input } } };
}

const byMode: Record<string, ViteUserConfig> = {
  // Built apart, so that it shares no chunk with the planner.
  tavern: {
    root: 'src/tavern',
    base: './',
    plugins: [react()],
    build: { outDir: '../../dist/app/tavern', emptyOutDir: true },
  },
  node: forNode({ cli: 'src/cli/main.ts', index: 'src/index.ts' }, 'dist/node'),
  bench: forNode(
    { run: 'tests/bench/run.ts', 'one-search': 'tests/bench/one-search.ts' },
    'node_modules/.cache/bench',
  ),
  test: { test: { testTimeout: 600_000, hookTimeout: 600_000 } },
};

export default defineConfig(({ mode }) => byMode[mode] ?? planner());
