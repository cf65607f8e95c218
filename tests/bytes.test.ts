import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { allPages, expect, test } from './support';
import { BUILD } from './support/pages';

const WHOLE_APP_KB = 400;
/** SvelteKit fetches this as it starts, but does not wait for it. */
const ERROR_PAGE = /\/nodes\/1\./;
/** `usable` is a selector that matches once the page can be used. */
const BUDGETS = [
  { pages: /^\.\/$/, kB: 60, usable: '#svelte-announcer' },
  { pages: /^\.\/rulings\/.+/, kB: 60, usable: 'fieldset[aria-label=Inputs]:enabled' },
  { pages: /^\.\/ships\/$/, kB: 105, usable: 'main header button:enabled' },
  { pages: /^\.\/sky\/$/, kB: 120, usable: 'main header button:enabled' },
];

/** The styles and scripts that a page has asked for at the moment that it becomes usable. */
async function fetchedUntil(page: Page, path: string, usable: string): Promise<string[]> {
  await page.addInitScript((usable) => {
    // What a page puts off by a second is not on its way to being usable. Dropping those timers
    // makes the count the same on a slow machine.
    const schedule = window.setTimeout;
    const setTimeout = (run: () => void, ms = 0, ...rest: unknown[]) =>
      ms < 1000 ? schedule(run, ms, ...rest) : 0;
    const usableAt = new Promise((resolve) => {
      const look = () => document.querySelector(usable) && resolve(performance.now());
      const anyChange = { subtree: true, childList: true, attributes: true };
      new MutationObserver(look).observe(document, anyChange);
    });
    Object.assign(window, { setTimeout, usableAt });
  }, usable);
  await page.goto(path, { waitUntil: 'networkidle' });

  return page.evaluate(async () => {
    const usableAt: number = await Reflect.get(window, 'usableAt');
    return performance
      .getEntriesByType('resource')
      .filter(({ name, startTime }) => startTime <= usableAt && /\.(css|js)$/.test(name))
      .map(({ name }) => new URL(name).pathname);
  });
}

const gzippedKb = (files: Buffer[]) =>
  files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;

for (const { pages, kB, usable } of BUDGETS) {
  for (const path of allPages().filter((path) => pages.test(path))) {
    test(`${path} is usable within ${kB} kB and one wave of requests`, async ({ page }) => {
      const html = readFileSync(join(BUILD, path, 'index.html'));
      const fetched = [...new Set(await fetchedUntil(page, path, usable))];

      const total = gzippedKb([html, ...fetched.map((file) => readFileSync(join(BUILD, file)))]);
      console.log(`${path}: ${total.toFixed(1)} kB in ${fetched.length + 1} requests`);
      expect(total).toBeLessThanOrEqual(kB);

      // A file that the HTML does not name is found late, and costs a round trip.
      const late = fetched.filter((file) => !html.includes(file) && !ERROR_PAGE.test(file));
      expect(late).toEqual([]);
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
