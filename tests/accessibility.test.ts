import { readFileSync } from 'node:fs';
import { PHONE } from '../scripts/phone.js';
import { expect, expectAccessible, readyOffline, SLOW, test } from './support';
import { expectLegible } from './support/axe';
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

test('the tour opens every sheet of the board and the sky', () => {
  const index = readFileSync('src/lib/screens/battle-page/all-sheets.ts', 'utf8');
  const sheets = [...index.matchAll(/default as (\w+)/g)].map(([, name]) => name);
  const toured = Object.values(SHEETS).flatMap((ways) => Object.keys(ways));
  expect(new Set(toured.map((name) => name.split(',')[0]))).toEqual(new Set(sheets));
});

test(
  'every page and sheet passes axe in both themes, and fits every screen',
  SLOW,
  async ({ page }) => {
    await page.goto('./');
    await readyOffline(page);
    await tour(page, (name) =>
      test.step(name, async () => {
        for (const { text, ...viewport } of SCREENS) {
          await page.setViewportSize(viewport);
          await sizeText(page, text);
          await expectFitsAndReachable(page, `${name}, ${viewport.width} px, ${text} text`);
        }
        await page.emulateMedia({ colorScheme: 'dark' });
        await expectAccessible(page);
        await page.emulateMedia({ colorScheme: 'light' });
        await expectLegible(page);
      }),
    );
  },
);
