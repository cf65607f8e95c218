import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { serviceWorker } from './scripts/service-worker-plugin.js';
import { srdFlyers } from './scripts/srd-flyers-plugin.js';

export default defineConfig({
  plugins: [sveltekit(), srdFlyers(), serviceWorker('build')],
  test: { include: ['src/**/*.test.ts'] },
});
