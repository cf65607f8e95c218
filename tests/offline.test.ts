import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Site } from '../scripts/serve.js';
import { allPages, expect, readyOffline, SLOW, started, test } from './support';
import { copyCheckout } from './support/checkout';

test.use({ serviceWorkers: 'allow' });

const answer = (page: Page) => page.getByLabel('Answer', { exact: true });

async function visitOnceThenStop(page: Page, site: Site, path: string) {
  await page.goto(path);
  await readyOffline(page);
  await site.stop();
}

async function expectEveryPageToWork(page: Page, site: Site) {
  const pages = allPages().map((path) => new URL(path, site.url).href);
  const failed: string[] = [];
  page.on('requestfailed', (request) => {
    // Moving on to the next page aborts whatever the last one was still fetching.
    if (request.failure()?.errorText !== 'net::ERR_ABORTED') failed.push(request.url());
  });

  for (const url of pages) {
    const response = await page.goto(url);
    expect(await response?.text(), `${url} is its own page, not the fallback`).toContain('<h1');
    await started(page);
  }
  expect(failed).toEqual([]);
}

async function expectInstallable(page: Page, site: Site) {
  const cdp = await page.context().newCDPSession(page);
  expect(await cdp.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { manifest } = await cdp.send('Page.getAppManifest');
  expect(manifest).toMatchObject({ startUrl: site.url, scope: site.url });
}

test(
  'after one visit to one ruling, every page works with no server',
  SLOW,
  async ({ page, site }) => {
    await visitOnceThenStop(page, site, 'rulings/wind/');
    await expectEveryPageToWork(page, site);
  },
);

test('links that were never visited are answered with no server', async ({ page, site }) => {
  await visitOnceThenStop(page, site, './');

  await test.step('the first visit’s own links work', async () => {
    await page.locator('a[href$="/rulings/drop/"]').tap();
    await expect(answer(page)).toContainText('1d4');
  });

  for (const [link, headline] of [
    ['fall/?height=650', '20d6 on turn 2'],
    ['wind/?size=small&wind=61&unit=mph', 'No movement'],
    ['stall/?age=adult&speed=80&moved=0&bonus=8', /DC 20.*45%/],
    ['drop/?height=45', '1d4 + 4d6'],
  ] as const) {
    await page.goto(`rulings/${link}`);
    await expect(answer(page), link).toContainText(headline);
  }

  await test.step('a link with no closing slash, or to no ruling, gets a page of ours', async () => {
    await page.goto('rulings/drop?height=45');
    await expect(answer(page)).toContainText('1d4 + 4d6');
    await page.goto('rulings/no-such/');
    await expect(page.getByRole('navigation')).toBeVisible();
  });
});

test(
  'the app can be installed, and starts offline after a restart',
  SLOW,
  async ({ profile, site }) => {
    let page = await profile.restart();
    await page.goto('./');
    await readyOffline(page);
    await expectInstallable(page, site);
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/^aloft/)]);
    await site.stop();

    page = await profile.restart();
    await page.goto('rulings/fall/?height=35');
    await expect(answer(page)).toContainText('3d6');
  },
);

test('the policy lets the page reach its own origin alone', async ({ page }) => {
  await page.goto('./');
  const policy = page.locator('meta[http-equiv="content-security-policy"]');
  await expect(policy).toHaveAttribute('content', /default-src 'self'(;|$)/);
  await expect(policy).not.toHaveAttribute('content', /https?:|\*|unsafe-eval/);
});

const underBasePath = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  folder: async ({}, use) => {
    const checkout = await copyCheckout();
    await checkout.run('npm run build', { BASE_PATH: '/games/aloft' });
    await use(join(checkout.folder, 'build'));
    await checkout.remove();
  },
});

underBasePath('under a base path, all of it holds too', SLOW, async ({ profile, site }) => {
  const page = await profile.restart();
  for (const shortOfTheApp of ['/', '/games/aloft']) {
    await page.goto(shortOfTheApp);
    await expect(page).toHaveURL('/games/aloft/');
  }
  await readyOffline(page);
  await expectInstallable(page, site);
  await site.stop();

  await page.goto('rulings/drop?height=45');
  await expect(answer(page)).toContainText('1d4 + 4d6');
  await expectEveryPageToWork(page, site);
});
