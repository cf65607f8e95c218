import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import adapter from '@sveltejs/adapter-static';

/** BASE_PATH with or without its slashes: 'aloft' and '/aloft/' both give '/aloft'. */
function basePath() {
  const path = (process.env.BASE_PATH ?? '').replace(/^\/+|\/+$/g, '');
  return path ? /** @type {const} */ (`/${path}`) : '';
}

/** SvelteKit hashes its own inline scripts for the policy, but not those of app.html. */
function templateScriptHashes() {
  const template = readFileSync(new URL('src/app.html', import.meta.url), 'utf8');
  return [...template.matchAll(/<script>(.*?)<\/script>/gs)].map(([, script = '']) => {
    const hash = createHash('sha256').update(script).digest('base64');
    return /** @type {const} */ (`sha256-${hash}`);
  });
}

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // Short class names, for the calculators that are near their byte budget.
    cssHash: ({ hash, filename }) => `s${hash(filename).slice(-5)}`,
    // Warnings about the code that SvelteKit generates are not ours to fix.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: adapter({ fallback: '404.html', precompress: true }),
    // 404.html is served at any depth, so addresses cannot be relative to the page.
    paths: { base: basePath(), relative: false },
    // Small sheets go in the page, to save a request. The large shared ones do not: a copy in every
    // page would add some 65 kB to the offline download, and they arrive before the scripts do.
    inlineStyleThreshold: 3600,
    csp: {
      mode: 'hash',
      directives: {
        'default-src': ['self'],
        'script-src': ['self', ...templateScriptHashes()],
        // Prerendered pages have style attributes, which a hash cannot allow.
        'style-src': ['self', 'unsafe-inline'],
        'img-src': ['self', 'data:'],
        'object-src': ['none'],
        'base-uri': ['none'],
        'form-action': ['self'],
      },
    },
    typescript: {
      config(tsconfig) {
        tsconfig.include.push('../bin', '../scripts', '../bench/*.js', '../bench/scenarios');
      },
    },
  },
};
