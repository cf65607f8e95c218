/** The pace of a test's taps, as the app's guard against double taps sees it. */
import { setTimeout as pause } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

const CONTACT_MS = 40;

/** For each of the next taps, whether it keeps its true distance in time from the one before. */
declare const window: Window & { keepPace?: boolean[] };

/**
 * Runs in the page, before the app. A script taps one spot twice sooner than any person would mean
 * to, and the app would drop the second tap. So each tap's time is put a second further ahead.
 */
export function spaceTapsOut() {
  let ahead = 0;
  for (const type of ['pointerdown', 'pointerup']) {
    const postdate = (event: Event) => {
      if (type === 'pointerdown' && !window.keepPace?.shift()) ahead += 1000;
      Object.defineProperty(event, 'timeStamp', { value: event.timeStamp + ahead });
    };
    addEventListener(type, postdate, true);
  }
}

export async function centreOf(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Touches each point at a finger's pace. Each carries its time, so a busy machine stretches no gap. */
export async function touch(page: Page, points: Point[], apartMs = 175) {
  const cdp = await page.context().newCDPSession(page);
  await page.evaluate(
    (keepPace) => (window.keepPace = keepPace),
    points.map((_, index) => index > 0),
  );
  const start = Date.now();
  async function send(type: 'touchStart' | 'touchEnd', touchPoints: Point[], at: number) {
    await pause(Math.max(0, at - Date.now()));
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: at / 1000 });
  }
  for (const [index, point] of points.entries()) {
    await send('touchStart', [point], start + index * apartMs);
    await send('touchEnd', [], start + index * apartMs + CONTACT_MS);
  }
  await cdp.detach();
}

/** The second touch lands a little off the first, as a thumb's does. */
export async function doubleTap(target: Locator, apartMs?: number) {
  const { x, y } = await centreOf(target);
  await touch(
    target.page(),
    [
      { x, y },
      { x: x + 4, y: y - 3 },
    ],
    apartMs,
  );
}
