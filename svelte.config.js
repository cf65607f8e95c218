import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: { runes: true },
  kit: {
    adapter: adapter({ fallback: '404.html' }),
    // A stylesheet of its own would cost a round trip before the first paint.
    inlineStyleThreshold: Infinity,
    prerender: { handleHttpError: 'warn', handleMissingId: 'warn' },
  },
};
