import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';
import { serve, type Site } from '../../scripts/serve.js';
import { watchForFaults } from './faults';
import { withoutUnusedFeatures } from './launch';
import { BUILD } from './pages';
import { spaceTapsOut } from './touch';

interface Fixtures {
  /** The built site to serve. */
  folder: string;
  /** This test's own server. */
  site: Site;
  /** Page errors, policy violations and requests to other origins. Any one fails the test. */
  faults: string[];
  /** A browser whose storage is on disk. */
  profile: {
    /** Where the browser keeps it. */
    folder: string;
    /** Quits the browser if it is running, starts it on the same storage, and gives a blank tab. */
    restart(): Promise<Page>;
  };
}

type Needs = Pick<Fixtures, 'site' | 'faults'> & Pick<BrowserContextOptions, 'serviceWorkers'>;

async function prepare(context: BrowserContext, { serviceWorkers, site, faults }: Needs) {
  await context.addInitScript(spaceTapsOut);
  await watchForFaults(context, site.url, faults);
  if (serviceWorkers === 'allow') return;
  // Playwright's own block looks like a failure, which the app would report on every page.
  await context.addInitScript(() => {
    if (navigator.serviceWorker) navigator.serviceWorker.register = () => new Promise(() => {});
  });
}

export const test = base.extend<Fixtures>({
  launchOptions: [
    async ({ playwright, launchOptions }, use) =>
      use(await withoutUnusedFeatures(playwright.chromium, launchOptions)),
    { scope: 'worker' },
  ],

  folder: [BUILD, { option: true }],

  site: async ({ folder }, use) => {
    const site = await serve(folder);
    await use(site);
    await site.stop();
  },

  baseURL: ({ site }, use) => use(site.url),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  context: async ({ context, serviceWorkers, site, faults }, use) => {
    await prepare(context, { serviceWorkers, site, faults });
    await use(context);
  },

  profile: async ({ playwright, launchOptions, serviceWorkers, site, faults }, use) => {
    const storage = await mkdtemp(join(tmpdir(), 'aloft-profile-'));
    let context: BrowserContext | undefined;
    await use({
      folder: storage,
      async restart() {
        await context?.close();
        context = await playwright.chromium.launchPersistentContext(storage, launchOptions);
        await prepare(context, { serviceWorkers, site, faults });
        return context.newPage();
      },
    });
    await context?.close();
    await rm(storage, { recursive: true, maxRetries: 3 });
  },
});

/** For a sweep, a long play-through or a rare fault of the device. It runs with the fault tests. */
export const SLOW = { tag: '@slow' };

export { expect };
