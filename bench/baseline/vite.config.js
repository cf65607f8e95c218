import { sveltekit } from '@sveltejs/kit/vite';
import { chunks } from '../../scripts/chunks-plugin.js';
import { serviceWorker } from '../../scripts/service-worker-plugin.js';

export default { plugins: [sveltekit(), chunks(), serviceWorker('.svelte-kit/site')] };
