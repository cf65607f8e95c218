import { appendFile, cp, mkdir, mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { test as base, expect, readyOffline, SLOW, started } from './support';
import { copyCheckout } from './support/checkout';
import { coveredByOffer } from './support/offer';
import { BUILD } from './support/pages';

const test = base.extend<{ publish(): Promise<void> }, { nextRelease: string }>({
  // Each build has a version of its own, and so new names for its scripts.
  nextRelease: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
    async ({}, use) => {
      const checkout = await copyCheckout();
      await checkout.run('npm run build');
      await use(join(checkout.folder, 'build'));
      await checkout.remove();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  // eslint-disable-next-line no-empty-pattern -- As above.
  folder: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'aloft-site-'));
    await cp(BUILD, folder, { recursive: true });
    await use(folder);
    await rm(folder, { recursive: true });
  },
  publish: ({ folder, nextRelease }, use) =>
    use(async () => {
      await rm(folder, { recursive: true });
      await cp(nextRelease, folder, { recursive: true });
    }),
});
test.use({ serviceWorkers: 'allow' });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const updateButton = (page: Page) => button(page, /^Update/);

/** SvelteKit names its one global after the build's version. */
const releaseOf = (page: Page) =>
  page.evaluate(() => Object.keys(window).find((name) => name.startsWith('__sveltekit_')));

const returnToApp = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));

async function open(page: Page, path: string) {
  await page.goto(path);
  await readyOffline(page);
  await expect(page.locator('[data-offline-notice]')).toBeAttached();
  await started(page);
  return releaseOf(page);
}

async function afterReload(page: Page, cause: () => Promise<unknown>) {
  await Promise.all([page.waitForEvent('load'), cause()]);
  await started(page);
}

async function addDamagedCruzado(page: Page) {
  for (const name of ['Add ship', /^Cruzado/, /^Lift, 60/, /^3$/, /^0$/, /^Damage/]) {
    await button(page, name).first().tap();
  }
  await expect(button(page, 'Lift, 30 of 60')).toBeVisible();
}

/** Has the browser try a release that lacks a page. */
async function breakOffUpdate(page: Page, folder: string) {
  for (const file of await readdir(join(folder, 'rulings/wind'))) {
    await rm(join(folder, 'rulings/wind', file));
  }

  const outcome = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    return new Promise((resolve) =>
      worker?.addEventListener('statechange', () => resolve(worker.state)),
    );
  });
  expect(outcome).toBe('redundant');
}

/** To a browser, any change to the worker's script is a new release. This one needs no build. */
async function changeWorker(folder: string) {
  for (const compressed of ['sw.js.br', 'sw.js.gz'])
    await rm(join(folder, compressed), { force: true });
  await appendFile(join(folder, 'sw.js'), '\n');
}

test(
  'in a fight an update hides nothing, and can be left for later',
  SLOW,
  async ({ page, folder }) => {
    await open(page, 'ships/');
    await changeWorker(folder);
    await returnToApp(page);
    await expect(updateButton(page)).toBeVisible();
    expect(await page.evaluate(coveredByOffer)).toEqual([]);
    await page.getByRole('link', { name: 'Sky' }).tap();
    await expect(page.getByRole('heading', { name: 'Sky' })).toBeVisible();
    expect(await page.evaluate(coveredByOffer)).toEqual([]);

    await button(page, 'Later').tap();
    await expect(updateButton(page)).toBeHidden();
    await page.getByRole('link', { name: 'Settings' }).tap();
    await expect(button(page, 'Apply the waiting update')).toBeVisible();
  },
);

test('another site on the same host is left alone', SLOW, async ({ page, folder }) => {
  await open(page, './');
  for (const path of ['campaign-wiki/', 'skyships/', 'maps/sky/']) {
    await mkdir(join(folder, path), { recursive: true });
    await writeFile(join(folder, path, 'index.html'), '<h1>Our campaign</h1>');
    const response = await page.goto(path);
    expect(response?.fromServiceWorker(), path).toBe(false);
    await expect(page.getByRole('heading')).toHaveText('Our campaign');
  }
});

test.describe('with a second build', SLOW, () => {
  test('an update waits for the tap, and keeps the ships and their undo', async ({
    page,
    site,
    publish,
  }) => {
    const old = await open(page, 'ships/');
    await addDamagedCruzado(page);

    await publish();
    await returnToApp(page);
    await expect(updateButton(page)).toBeVisible();
    await afterReload(page, () => page.reload());
    expect(await releaseOf(page)).toBe(old);

    await site.stop();
    await afterReload(page, () => updateButton(page).tap());
    expect(await releaseOf(page)).not.toBe(old);
    await expect(button(page, 'Lift, 30 of 60')).toBeVisible();
    await button(page, /^Undo/).tap();
    await expect(button(page, 'Lift, 60 of 60')).toBeVisible();
  });

  test('another tab finishes its hit, and updates when it changes page', async ({
    page,
    context,
    publish,
  }) => {
    const old = await open(page, 'ships/');
    await addDamagedCruzado(page);
    await button(page, /^Hull/).tap();
    await button(page, /^5$/).tap();

    const other = await context.newPage();
    await open(other, './');
    await publish();
    // The browser folds a check into one that is under way, as the other tab's may be.
    await expect(async () => {
      await returnToApp(page);
      await expect(updateButton(page)).toBeAttached({ timeout: 5000 });
    }).toPass();
    await afterReload(other, () => updateButton(other).tap());
    const next = await releaseOf(other);
    expect(next).not.toBe(old);

    await expect(updateButton(page)).toBeHidden();
    await button(page, /^Damage/).tap();
    await expect(button(page, 'Hull, 100 of 105')).toBeVisible();
    expect(await releaseOf(page)).toBe(old);

    await afterReload(page, () => page.getByRole('link', { name: 'Rulings' }).tap());
    await expect(page).toHaveURL('/');
    expect(await releaseOf(page)).toBe(next);
    await page.goto('ships/');
    await expect(button(page, 'Hull, 100 of 105')).toBeVisible();
  });

  test('an update that breaks off leaves the old release whole', async ({
    page,
    site,
    folder,
    publish,
  }) => {
    const old = await open(page, './');
    await publish();
    await breakOffUpdate(page, folder);
    await expect(updateButton(page)).toBeHidden();

    await site.stop();
    await page.goto('rulings/wind/?size=small&wind=31');
    await expect(page.getByLabel('Answer', { exact: true })).toContainText('Difficult terrain');
    expect(await releaseOf(page)).toBe(old);
  });

  test('after an update that broke off, the next is offered', async ({ page, folder, publish }) => {
    await open(page, './');
    await publish();
    await breakOffUpdate(page, folder);

    await publish();
    await returnToApp(page);
    await expect(updateButton(page)).toBeVisible();
  });

  test('a first download that breaks off is reported, and tried again', async ({
    page,
    folder,
    publish,
  }) => {
    await rm(join(folder, 'rulings/wind'), { recursive: true });
    await page.goto('./');
    await expect(page.getByText('Cannot work offline yet')).toBeVisible();

    await publish();
    await returnToApp(page);
    await expect(page.getByText('Ready for offline use', { exact: true })).toBeVisible();
  });
});
