import { devices, type Page } from '@playwright/test';
import { allPages, expect, expectAccessible, SLOW, test } from './support';
import { Gm } from './support/fight';
import { coveredByOffer } from './support/offer';

const advice = (page: Page) => page.getByRole('button', { name: /^Install/ });

test.describe('on the first visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app says that it is ready, moves nothing, and falls silent', SLOW, async ({ page }) => {
    await page.goto('rulings/fall/');
    const answer = page.getByLabel('Answer', { exact: true });
    await expect(answer).not.toBeEmpty();
    const before = await answer.boundingBox();

    await expect(page.getByText('Ready for offline use')).toBeVisible();
    expect(await answer.boundingBox()).toEqual(before);
    await expect(page.getByText('Ready for offline use')).toBeHidden();
  });

  test('the settings say that it is ready, and what the browser promised', async ({ page }) => {
    await page.addInitScript(() => (navigator.storage.persisted = async () => true));
    await page.goto('settings/');
    const status = page.getByRole('region', { name: 'Offline use' });
    await expect(status).toContainText('Ready for offline use');
    await expect(status).toContainText('Storage is persistent');
  });
});

test('the browser is asked to keep our storage only once there is something in it', async ({
  page,
}) => {
  let asked = 0;
  await page.exposeFunction('askUser', () => ++asked > 0);
  await page.addInitScript('navigator.storage.persist = () => askUser()');
  const gm = await new Gm(page).open('./ships/');
  await expect(page.locator('[data-offline-notice]')).toBeAttached();
  // The part that would ask comes a second after the notice.
  await page.waitForTimeout(2000);
  expect(asked).toBe(0);

  await gm.addShip('Cruzado', 'Helios Tender');
  await page.getByRole('link', { name: 'Settings' }).tap();
  await expect.poll(() => asked).toBe(1);
});

test('an address with no service worker says that it cannot work offline', async ({ page }) => {
  // What a browser withholds from a page that came over plain HTTP.
  await page.addInitScript(() => {
    for (const name of ['serviceWorker', 'storage', 'wakeLock']) {
      Reflect.deleteProperty(Navigator.prototype, name);
    }
  });
  await page.goto('rulings/drop/?height=45');
  await expect(page.getByText('This address cannot work offline')).toBeVisible();
  await expect(page.getByLabel('Answer', { exact: true })).toContainText('1d4 + 4d6');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent });

  test('Safari explains installing until that is dismissed', async ({ page }) => {
    await page.goto('./');
    await advice(page).tap();
    await expect(page.getByText('Add to Home Screen')).toBeVisible();
    await expect(page.getByRole('dialog')).toContainText('•••');
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Dismiss' }).tap();
    await page.reload();
    await expect(page.locator('[data-offline-notice]')).toBeAttached();
    await expect(advice(page)).toBeHidden();
  });

  test('the advice appears in its place, and shifts nothing', async ({ page }) => {
    await page.goto('./');
    await advice(page).click({ trial: true });
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().length;
    });
    expect(shifts).toBe(0);
  });

  test('the installed app gives no advice', async ({ page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await page.goto('./');
    await expect(page.locator('[data-offline-notice]')).toBeAttached();
    await expect(advice(page)).toBeHidden();
  });

  test('the advice covers no control or title on a narrow screen', SLOW, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const path of allPages().filter((path) => !/rulings\/(?!fall)/.test(path))) {
      await page.goto(path);
      await expect(page.locator('[data-offline-notice]')).toBeAttached();
      expect(await page.evaluate(coveredByOffer), path).toEqual([]);
      if (/ships|sky|library/.test(path)) await expect(advice(page), path).toBeVisible();
    }
  });
});
