import type { Handle } from '@sveltejs/kit';

const STYLES = /\s*<link [^>]*rel="stylesheet">/g;
const SCRIPTS = /\s*<link [^>]*rel="modulepreload">/g;
const CHARSET = /<meta charset[^>]*>/;

/**
 * A browser fetches six files at a time, in the order that it meets them, and SvelteKit lists the
 * styles last. With them first, the page is laid out while its scripts are still on their way.
 */
function fetchEarly(html: string): string {
  const links = [STYLES, SCRIPTS].flatMap((kind) => html.match(kind) ?? []);
  const rest = html.replace(STYLES, '').replace(SCRIPTS, '');
  return rest.replace(CHARSET, (charset) => charset + links.join(''));
}

/** Runs as each page is prerendered. */
export const handle: Handle = ({ event, resolve }) =>
  resolve(event, { transformPageChunk: ({ html }) => fetchEarly(html) });
