import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { chunks } from './scripts/chunks-plugin.js';
import { compileHints } from './scripts/compile-hints-plugin.js';
import { serviceWorker } from './scripts/service-worker-plugin.js';
import { srd } from './scripts/srd/plugin.js';

const STATELESS = [
  'src/lib/*.test.ts',
  'src/lib/{core,rules,creatures,battle,ask,format,import/creatures}/**/*.test.ts',
];

export default defineConfig({
  plugins: [sveltekit(), srd(), chunks(), compileHints(), serviceWorker('build')],
  // Dexie's default build is CommonJS for old browsers, and 2 kB larger.
  resolve: { alias: { dexie: 'dexie/dist/modern/dexie.mjs' } },
  build: { rolldownOptions: { checks: { bundlerTimings: false } } },
  test: {
    // Generous, because speed is the bench's business and a busy machine should fail no test.
    testTimeout: 120_000,
    maxWorkers: '100%',
    pool: 'threads',
    projects: [
      // These keep no state, so their tests share modules, and the random battles among them.
      { extends: true, test: { name: 'shared', include: STATELESS, isolate: false } },
      {
        extends: true,
        test: { name: 'isolated', include: ['src/**/*.test.ts'], exclude: STATELESS },
      },
    ],
  },
});
