import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { allPages, expect, SLOW, test } from './support';
import { BUILD } from './support/pages';

const WHOLE_APP_KB = 650;
/** `usable` is a selector that matches once the page can be used. */
const BUDGETS = [
  { pages: /^\.\/$/, kB: 65, usable: '#svelte-announcer' },
  { pages: /^\.\/rulings\/.+/, kB: 65, usable: 'fieldset[aria-label=Inputs]:enabled' },
  { pages: /^\.\/ships\/$/, kB: 105, usable: 'main header button:enabled' },
  { pages: /^\.\/sky\/$/, kB: 125, usable: 'main header button:enabled' },
  { pages: /^\.\/table\/$/, kB: 125, usable: 'main p' },
  { pages: /^\.\/library\/$/, kB: 105, usable: 'main button:enabled' },
  { pages: /^\.\/rules\/$/, kB: 105, usable: 'main header button:enabled' },
  { pages: /^\.\/settings\/$/, kB: 65, usable: '#svelte-announcer' },
];

const gzippedKb = (files: Buffer[]) =>
  files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;

for (const { pages, kB, usable } of BUDGETS) {
  for (const path of allPages().filter((path) => pages.test(path))) {
    // Of the calculators, the largest stands for the rest in a quick run.
    const pace = /rulings\/(?!grapple)/.test(path) ? SLOW : {};
    test(`${path} is usable within ${kB} kB and one wave of requests`, pace, async ({ page }) => {
      const html = readFileSync(join(BUILD, path, 'index.html'));
      const fetched = new Set<string>();
      // A file that the HTML does not name is found late, and costs a round trip. None is sent.
      await page.route(/\.(css|js)$/, (route) => {
        const file = new URL(route.request().url()).pathname;
        if (!html.includes(file)) return;
        fetched.add(file);
        return route.continue();
      });
      await page.goto(path, { waitUntil: 'commit' });
      await expect(page.locator(usable).first()).toBeAttached();

      const files = [...fetched].map((file) => readFileSync(join(BUILD, file)));
      const total = gzippedKb([html, ...files]);
      console.log(`${path}: ${total.toFixed(1)} kB in ${files.length + 1} requests`);
      expect(total).toBeLessThanOrEqual(kB);
    });
  }
}

test(`the whole app, offline, is within ${WHOLE_APP_KB} kB`, () => {
  const files = readdirSync(BUILD, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/\.(br|gz)$/.test(entry.name))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name)));

  const total = gzippedKb(files);
  console.log(`The whole app: ${total.toFixed(1)} kB in ${files.length} files`);
  expect(total).toBeLessThanOrEqual(WHOLE_APP_KB);
});
