import { sveltekit } from '@sveltejs/kit/vite';
import { serviceWorker } from '../../scripts/service-worker-plugin.js';

export default { plugins: [sveltekit(), serviceWorker('.svelte-kit/site')] };
