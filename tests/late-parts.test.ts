/** A first visit whose connection breaks once the page's own files have come. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, SLOW, test } from './support';
import { Gm } from './support/fight';
import { BUILD } from './support/pages';

async function openThenDrop(page: Page, path: string) {
  const html = readFileSync(join(BUILD, path, 'index.html'));
  // SvelteKit's error page is fetched late too, and its failure is SvelteKit's to report.
  const late = ({ pathname }: URL) => /\/chunks\//.test(pathname) && !html.includes(pathname);
  await page.route(late, (route) => route.abort());
  await page.goto(path);
}

for (const path of ['./ships/', './sky/']) {
  test(
    `${path} says that it did not load, and Reload brings back the fight`,
    SLOW,
    async ({ page }) => {
      const gm = await new Gm(page).open('./ships/');
      await gm.addShip('Cruzado');

      await openThenDrop(page, path);
      await expect(page.getByRole('alert')).toContainText('did not load');
      await expect(gm.button('Next')).toBeDisabled();

      await page.unrouteAll();
      await gm.button('Reload').tap();
      await gm.sees('Cruzado', 'Vessel, 300 of 300');
    },
  );
}

test(
  'a tap that the rules did not arrive for is refused, with the cause',
  SLOW,
  async ({ page }) => {
    const gm = new Gm(page);
    await openThenDrop(page, './ships/');
    await gm.button('Next round').tap();
    await expect(gm.said).toContainText('did not load');
  },
);

test(
  'a calculator answers without its creature search, and says what is missing',
  SLOW,
  async ({ page }) => {
    await openThenDrop(page, './rulings/wind/');
    await page.getByRole('button', { name: 'Pick a creature' }).tap();
    await expect(page.getByRole('alert')).toContainText('did not load');
    await expect(page.getByLabel('Answer', { exact: true })).toHaveText('Clear');
  },
);
