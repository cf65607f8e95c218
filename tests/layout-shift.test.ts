import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { allPages, expect, SLOW, test } from './support';
import { Gm } from './support/fight';
import { stageFight } from './support/tour';

const LINKS = ['./?q=fall 850', './?q=griffon wind 60', './rulings/fall/?height=3000'];

async function expectNoShifts(page: Page, paths: string[]) {
  await page.addInitScript(() => {
    const shifts: number[] = [];
    new PerformanceObserver((list) => {
      shifts.push(...list.getEntries().map((shift) => shift.toJSON().value));
    }).observe({ type: 'layout-shift', buffered: true });
    Object.assign(window, { shifts });
  });
  // As on a phone's network, the page is painted before its scripts come.
  await page.route('**/*.js', (route) => pause(100).then(() => route.continue()));

  for (const path of paths) {
    await page.goto(path, { waitUntil: 'networkidle' });
    const shifts: number[] = await page.evaluate(() => Reflect.get(window, 'shifts'));
    const total = shifts.reduce((sum, shift) => sum + shift, 0);
    expect.soft(total, path).toBeLessThan(0.01);
  }
  await page.unrouteAll({ behavior: 'ignoreErrors' });
}

test('a link’s answer shifts nothing as it loads', ({ page }) => expectNoShifts(page, LINKS));

test('no page shifts as it loads', SLOW, async ({ page }) => {
  await stageFight(new Gm(page));
  await expectNoShifts(page, [...allPages(), ...LINKS]);
});
