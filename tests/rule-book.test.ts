import type { Page } from '@playwright/test';
import { expect, expectAccessibleInBothThemes, started, SLOW, test } from './support';

const search = (page: Page) => page.getByRole('searchbox', { name: 'Search the rules' });
const titles = (page: Page) => page.getByRole('heading', { level: 3 });

test('an entry has a link of its own, its bases and a link to its calculator', async ({ page }) => {
  await page.goto('./rules/#dive');
  const entry = page.locator('#dive');
  await expect(entry).toBeInViewport();
  await expect(entry).toContainText('Aerial combat');
  await entry.getByRole('link', { name: 'Calculator: Dive' }).click();
  await expect(page.getByLabel('Answer', { exact: true })).toHaveText('400 ft');

  await page.goto('./rules/#fields');
  await page.locator('#fields').getByRole('link', { name: 'Calculator: Trouble' }).click();
  await expect(page.getByLabel('Answer', { exact: true })).toHaveText('Fortera field');
});

test('a search forgives a slip, and leads to the entry’s place in the book', async ({ page }) => {
  await page.goto('./rules/');
  await search(page).fill('dead zoen');
  await expect(titles(page)).toHaveText(['Fortera fields']);
  await page.getByRole('link', { name: 'Fortera fields' }).click();
  await expect(search(page)).toHaveValue('');
  await expect(page.locator('#fields')).toBeInViewport();

  await search(page).fill('zeppelin');
  await expect(page.getByText('No rule has those words.')).toBeVisible();
});

test('the book is in the table’s units', async ({ page }) => {
  await page.goto('./settings/');
  await page.getByRole('radio', { name: /^Metres/ }).check();
  const rulings = page.getByRole('link', { name: 'Rulings', exact: true });
  await rulings.click();
  await page.getByRole('link', { name: 'Rule book' }).click();
  await expect(page).toHaveURL(/rules\/$/);
  await expect(rulings).toHaveAttribute('aria-current', 'page');
  await expect(page.getByRole('row', { name: 'Tiny, Small' })).toContainText('48 km/h');
  await page.reload();
  await expect(page.getByRole('row', { name: 'Tiny, Small' })).toContainText('48 km/h');
  await expect(page.locator('#falling')).toContainText('180 m');
});

test('it prints the whole book and no controls, even during a search', async ({ page }) => {
  await page.goto('./rules/');
  const all = await titles(page).allInnerTexts();
  await search(page).fill('cazador');
  await expect(titles(page)).toHaveCount(2);
  await page.emulateMedia({ media: 'print' });
  await expect(titles(page)).toHaveText(all);
  await expect(search(page)).toBeHidden();
  await expect(page.getByRole('link', { name: /^Calculator/ })).toHaveCount(0);
});

test('it is accessible in both themes, and fits 320 px', SLOW, async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('./rules/');
  await started(page);
  await expectAccessibleInBothThemes(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await search(page).fill('wind');
  await expectAccessibleInBothThemes(page);
});
