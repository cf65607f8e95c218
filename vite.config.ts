import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { serviceWorker } from './scripts/service-worker-plugin.js';

export default defineConfig({
  plugins: [sveltekit(), serviceWorker('build')],
  test: { include: ['src/**/*.test.ts'] },
});
