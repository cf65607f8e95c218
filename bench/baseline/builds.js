/** The baseline is built as SvelteKit comes, and again with Aloft's own chunks and compile hints. */
export const BUILDS = ['plain', 'tuned'];

/** The one that is being built. */
export const BUILD = process.env.BASELINE_BUILD ?? 'plain';

/** @param {string} build */
export const siteOf = (build) => `.svelte-kit/${build}`;
