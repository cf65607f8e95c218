import { devices, type Page } from '@playwright/test';
import { allPages, expect, expectAccessible, test } from './support';

const advice = (page: Page) => page.getByRole('button', { name: /^Install/ });

test.describe('on the first visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app says that it is ready, moves nothing, and falls silent', async ({ page }) => {
    await page.goto('rulings/fall/');
    const answer = page.getByLabel('Answer', { exact: true });
    await expect(answer).not.toBeEmpty();
    const before = await answer.boundingBox();

    await expect(page.getByText('Ready for offline use')).toBeVisible();
    expect(await answer.boundingBox()).toEqual(before);
    await expect(page.getByText('Ready for offline use')).toBeHidden();
  });

  test('the settings say that it is ready, and what the browser promised', async ({ page }) => {
    await page.addInitScript(() => (navigator.storage.persist = async () => true));
    await page.goto('settings/');
    const status = page.getByRole('region', { name: 'Offline use' });
    await expect(status).toContainText('Ready for offline use');
    await expect(status).toContainText('Storage is persistent');
  });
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

  test('the advice covers no control on a narrow screen', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const path of allPages().filter((path) => !/rulings\/(?!fall)/.test(path))) {
      await page.goto(path);
      const covered = await advice(page).evaluate((button) => {
        const offer = button.getBoundingClientRect();
        const controls = [...document.querySelectorAll('main :is(a, button, input, summary)')];
        return controls
          .filter((control) => {
            const { left, right, top, bottom } = control.getBoundingClientRect();
            return (
              left < offer.right && right > offer.left && top < offer.bottom && bottom > offer.top
            );
          })
          .map((control) => control.outerHTML);
      });
      expect(covered, path).toEqual([]);
    }
  });
});
