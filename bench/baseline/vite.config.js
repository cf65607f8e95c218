import { sveltekit } from '@sveltejs/kit/vite';
import { chunks } from '../../scripts/chunks-plugin.js';
import { compileHints } from '../../scripts/compile-hints-plugin.js';
import { serviceWorker } from '../../scripts/service-worker-plugin.js';
import { BUILD, siteOf } from './builds.js';

export default {
  plugins: [
    sveltekit(),
    BUILD === 'tuned' && [chunks(), compileHints()],
    serviceWorker(siteOf(BUILD)),
  ],
};
