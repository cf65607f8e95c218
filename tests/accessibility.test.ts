import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { PHONE } from '../scripts/phone.js';
import { expect, expectAccessibleInBothThemes, readyOffline, SLOW, test } from './support';
import { Gm } from './support/fight';
import { expectFitsAndReachable, sizeText } from './support/layout';
import { SHEETS, tour } from './support/tour';

/** The tour goes on at the last of these. */
const SCREENS = [
  { width: 320, height: 640, text: '100%' },
  { width: 820, height: 1180, text: '100%' },
  { width: 1280, height: 800, text: '100%' },
  { ...PHONE.viewport, text: '200%' },
  { ...PHONE.viewport, text: '100%' },
];

// Once the app is on the device it has its own typeface, which is wider than the stand-in.
test.use({ serviceWorkers: 'allow' });

async function inspect(page: Page, name: string) {
  for (const { text, ...viewport } of SCREENS) {
    await page.setViewportSize(viewport);
    await sizeText(page, text);
    await expectFitsAndReachable(page, `${name}, ${viewport.width} px, ${text} text`);
  }
  await expectAccessibleInBothThemes(page);
}

test('the tour opens every sheet of the board and the sky', () => {
  const index = readFileSync('src/lib/screens/battle-page/all-sheets.ts', 'utf8');
  const sheets = [...index.matchAll(/default as (\w+)/g)].map(([, name]) => name);
  const toured = Object.values(SHEETS).flatMap((ways) => Object.keys(ways));
  expect(new Set(toured.map((name) => name.split(',')[0]))).toEqual(new Set(sheets));
});

test('a ship and its keypad pass axe in both themes, and fit every screen', async ({ page }) => {
  await page.goto('./');
  await readyOffline(page);
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado');
  await inspect(page, 'The board');
  await gm.button('Lift').tap();
  await expect(gm.sheet).toBeVisible();
  await inspect(page, 'The keypad');
});

test('every page and sheet passes axe in both themes, and fits', SLOW, async ({ page }) => {
  await page.goto('./');
  await readyOffline(page);
  await tour(page, (name) => test.step(name, () => inspect(page, name)));
});
