import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BUILD = fileURLToPath(new URL('../../build', import.meta.url));

/** Every prerendered page, relative to the home page: './', './rulings/fall/' and so on. */
export function allPages(): string[] {
  return readdirSync(BUILD, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('index.html'))
    .map((file) => `./${file.replaceAll(sep, '/').replace('index.html', '')}`)
    .sort();
}
