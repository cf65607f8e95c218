import { readFileSync } from 'node:fs';

/** A file kept from the release of that format, as text. */
export const fixture = (name: 'backup' | 'database', format = 1) =>
  readFileSync(new URL(`../fixtures/format-${format}/${name}.json`, import.meta.url), 'utf8');
