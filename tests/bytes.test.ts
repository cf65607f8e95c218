import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { allPages, expect, started, test } from './support';
import { BUILD } from './support/pages';

interface Budget {
  pages: RegExp;
  kB: number;
  usable(page: Page): Promise<void>;
}

const WHOLE_APP_KB = 400;
const BUDGETS: Budget[] = [
  { pages: /^\.\/$/, kB: 60, usable: started },
  {
    pages: /^\.\/rulings\/.+/,
    kB: 60,
    usable: (page) => expect(page.getByLabel('Answer', { exact: true })).not.toBeEmpty(),
  },
  { pages: /^\.\/ships\/$/, kB: 105, usable: (page) => canTap(page, 'Add ship') },
  { pages: /^\.\/sky\/$/, kB: 120, usable: (page) => canTap(page, 'Add flyer') },
];

const canTap = (page: Page, name: string) =>
  expect(page.getByRole('button', { name }).first()).toBeEnabled();

const gzippedKb = (files: Buffer[]) =>
  files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;

for (const { pages, kB, usable } of BUDGETS) {
  for (const path of allPages().filter((path) => pages.test(path))) {
    test(`${path} is usable within ${kB} kB`, async ({ page }) => {
      // What a page puts off by a second is not on its way to being usable. Dropping those timers
      // makes the count the same on a slow machine.
      await page.addInitScript(() => {
        const schedule = window.setTimeout;
        const setTimeout = (run: () => void, ms = 0, ...rest: unknown[]) =>
          ms < 1000 ? schedule(run, ms, ...rest) : 0;
        Object.assign(window, { setTimeout });
      });
      const fetched = new Set<string>();
      page.on('request', (request) => {
        const counts = ['document', 'stylesheet', 'script'].includes(request.resourceType());
        if (counts) fetched.add(new URL(request.url()).pathname.replace(/\/$/, '/index.html'));
      });

      await page.goto(path);
      await usable(page);

      const total = gzippedKb([...fetched].map((file) => readFileSync(join(BUILD, file))));
      console.log(`${path}: ${total.toFixed(1)} kB in ${fetched.size} requests`);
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
