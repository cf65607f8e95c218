// What the bench compares Aloft with: the same stack, and next to no app.
import adapter from '@sveltejs/adapter-static';
import aloft from '../../svelte.config.js';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: aloft.compilerOptions,
  kit: {
    adapter: adapter({ pages: '.svelte-kit/site', fallback: '404.html', precompress: true }),
    paths: { relative: false },
  },
};
