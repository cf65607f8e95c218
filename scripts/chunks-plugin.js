import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { normalizePath } from 'vite';

/** @typedef {import('vite').Rolldown.ChunkingContext} Graph */
/** @typedef {(path: string, pages: string[]) => string | null} ChunkName Null lets the bundler choose. */

/** How many pages must need a module for it to join its folder's script, or every page's. */
const PAGES = { folder: 7, shell: 12 };
const FRAMEWORK = /node_modules\/(svelte|@sveltejs\/kit)\/|preload-helper|generated\/root\./;

/**
 * The routes that cannot start without a module, such as '+layout' and 'sky/+page'.
 * @param {string} id
 * @param {Graph} graph
 */
function pagesThatNeed(id, graph) {
  const importers = new Set([id]);
  for (const each of importers) {
    for (const importer of graph.getModuleInfo(each)?.importers ?? []) importers.add(importer);
  }
  return [...importers]
    .flatMap((each) => /\/src\/routes\/(.*\+\w+)\.svelte$/.exec(normalizePath(each))?.[1] ?? [])
    .sort();
}

/**
 * Each stylesheet that arrives restyles the page, so there are few. Any other stays with its
 * component, and SvelteKit writes it into the page if it is small.
 * @type {ChunkName}
 */
function stylesheetOf(path, pages) {
  if (pages.length >= PAGES.shell || pages.some((page) => /^\+(layout|error)/.test(page)))
    return 'base';
  if (path.includes('/sheets/') || (path.includes('/lib/ui/') && !pages.length)) return 'sheets';
  return /\/screens\/(battle|battle-page|board|sky)\//.test(path) ? 'battle' : null;
}

/**
 * Left alone, the bundler splits a page into some thirty scripts, and on a phone's network every
 * six of them cost a round trip. tests/bytes.test.ts prints what each page fetches.
 * @type {ChunkName}
 */
function scriptOf(path, pages) {
  if (FRAMEWORK.test(path) || pages.includes('+layout')) return 'shell';

  // Each calculator shares a different few small modules with the other pages. Only those are
  // grouped by folder, so the rest of a folder can grow at no cost to a page that does not use it.
  const calculators = pages.filter((page) => page.startsWith('rulings/')).length;
  if (calculators > 0 && calculators < pages.length) {
    if (pages.length >= PAGES.shell) return 'shell';
    if (pages.length >= PAGES.folder) return basename(dirname(path));
  }

  // The rest travels with whatever the same pages need. One page's own code is left to the bundler,
  // or a late import of a part would fetch the whole, but its rules are few enough to go together.
  if (pages.length === 1 && !path.includes('/lib/rules/')) return null;
  return pages.join().replace(/\W+/g, '-') || null;
}

/** @type {(id: string, graph: Graph) => string | null} */
function chunkOf(id, graph) {
  const nameOf = id.endsWith('.css') ? stylesheetOf : scriptOf;
  return nameOf(normalizePath(id), pagesThatNeed(id, graph));
}

/**
 * A page lists the scripts behind what it imports lazily, so that they are fetched together. The
 * shell does not: its list, of every script there is, would go into every first visit.
 * @type {import('vite').ResolveModulePreloadDependenciesFn}
 */
const resolveDependencies = (_, scripts, { hostId }) => (hostId.includes('/nodes/') ? scripts : []);

/**
 * Groups the browser's scripts and styles for a first visit on a slow network.
 * @returns {import('vite').Plugin}
 */
export function chunks() {
  return {
    name: 'aloft:chunks',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    configEnvironment(name) {
      if (name !== 'client') return;
      const groups = [{ name: chunkOf, includeDependenciesRecursively: false }];
      const output = { codeSplitting: { groups } };
      // 'allow-extension' lets the shell be SvelteKit's entry, and not a request behind it.
      const rolldownOptions = {
        output,
        preserveEntrySignatures: /** @type {const} */ ('allow-extension'),
      };
      return { build: { rolldownOptions, modulePreload: { resolveDependencies } } };
    },
    // SvelteKit lists a page's preloads by walking this manifest, and leaves out any script that
    // it happens to reach through a dynamic import first. That script then costs a round trip.
    writeBundle({ dir = '' }) {
      const path = join(dir, '.vite/manifest.json');
      const manifest = JSON.parse(readFileSync(path, 'utf8'));
      for (const chunk of Object.values(manifest)) delete chunk.dynamicImports;
      writeFileSync(path, JSON.stringify(manifest));
    },
  };
}
