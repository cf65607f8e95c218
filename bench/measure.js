import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { tapPatiently } from '../scripts/patient-taps.js';
import { PHONE } from '../scripts/phone.js';
import { serve } from '../scripts/serve.js';
import { stopwatch } from './stopwatch.js';

/** @import { Browser, JSHandle, Page } from '@playwright/test' */
/** @import { Random } from './random.js' */
/** @import { Action, Scenario, Sign, Time } from './scenario.js' */
/** @import { Stopwatch } from './stopwatch.js' */

/**
 * What one run of a scenario measured. Times are in milliseconds.
 * @typedef {object} Run
 * @property {number} firstVisit
 * @property {number} offlineStart
 * @property {number} layoutShift The larger of the two loads' totals.
 * @property {Record<string, number[]>} actions
 */

export const CONDITIONS = { cpuSlowdown: 4, bitsPerSecond: 1_600_000, latencyMs: 150 };
const REPEATS = 12;
/** For work that we do not mean to time to finish: the browser's start, or a page's. */
const SETTLE_MS = 700;

/**
 * A first visit, then a new browser with the server gone, then each action.
 * @param {string} folder The built site.
 * @param {Scenario} scenario
 * @param {Random} random
 * @returns {Promise<Run>}
 */
export async function measure(folder, scenario, random) {
  const site = await serve(folder);
  const url = site.url + scenario.path;
  // A profile on disk: a private one would keep IndexedDB in memory, and a save would cost nothing.
  const profile = await mkdtemp(join(tmpdir(), 'aloft-bench-'));
  try {
    const first = await inBrowser(profile, async (page) => {
      const { watch, cdp } = await open(page, url, scenario.usable);
      await cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 });
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const load = await readLoad(watch);
      await scenario.setUp?.({ page, random });
      return load;
    });
    await site.stop();

    return await inBrowser(profile, async (page) => {
      const { watch } = await open(page, url, scenario.restored ?? scenario.usable);
      const offline = await readLoad(watch);
      /** @type {Run['actions']} */
      const actions = {};
      for (const action of scenario.actions ?? []) {
        actions[action.name] = await repeat(action, page, watch, random);
      }
      await scenario.check?.(page);
      const layoutShift = Math.max(first.layoutShift, offline.layoutShift);
      return { firstVisit: first.usableAt, offlineStart: offline.usableAt, layoutShift, actions };
    });
  } finally {
    await site.stop();
    await rm(profile, { recursive: true, maxRetries: 3 });
  }
}

/**
 * Only the first visit, in a private window of a browser that is already running.
 * @param {Browser} browser
 * @param {string} url
 * @param {Sign} usable
 */
export async function firstVisit(browser, url, usable) {
  const page = await browser.newPage(PHONE);
  const { watch } = await open(page, url, usable);
  const time = await watch.evaluate(({ usableAt }) => usableAt);
  await page.close();
  return time;
}

/**
 * @template T
 * @param {string} profile
 * @param {(page: Page) => Promise<T>} work
 */
async function inBrowser(profile, work) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions(), ...PHONE });
  try {
    const page = await context.newPage();
    tapPatiently(page);
    await pause(SETTLE_MS);
    return await work(page);
  } finally {
    await context.close();
  }
}

/**
 * Opens a page on the slow phone, and waits until it is usable.
 * @param {Page} page
 * @param {string} url
 * @param {Sign} usable
 */
async function open(page, url, [selector, words]) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: CONDITIONS.cpuSlowdown });
  await cdp.send('Network.enable');
  await cdp.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: CONDITIONS.latencyMs,
    downloadThroughput: CONDITIONS.bitsPerSecond / 8,
    uploadThroughput: CONDITIONS.bitsPerSecond / 8,
  });
  // Playwright passes an init script's argument as JSON, which has no regular expressions.
  await page.addInitScript(`(${stopwatch})([${JSON.stringify(selector)}, ${words}])`);
  await page.goto(url, { waitUntil: 'commit' });

  /** @type {JSHandle<Stopwatch>} */
  const watch = await page.evaluateHandle('stopwatch');
  await watch.evaluate(({ usableAt }) => usableAt);
  return { watch, cdp };
}

/** @param {JSHandle<Stopwatch>} watch */
async function readLoad(watch) {
  await pause(2 * SETTLE_MS);
  return watch.evaluate(async ({ usableAt, layoutShift }) => ({
    usableAt: await usableAt,
    layoutShift,
  }));
}

/**
 * @param {Action} action
 * @param {Page} page
 * @param {JSHandle<Stopwatch>} watch
 * @param {Random} random
 */
async function repeat(action, page, watch, random) {
  /** @type {number[]} */
  const times = [];
  /** @type {Time} */
  const time = async (input, result) => {
    // An uneven pause, so that inputs do not fall into step with the frames.
    await pause(random.between(100, 150));
    await result.evaluate((element, watch) => watch.awaitChange(element), watch);
    await input();
    times.push(await watch.evaluate(({ response }) => response));
  };
  for (let count = 0; count < REPEATS; count++) await action.run({ page, random, time });
  return times;
}
