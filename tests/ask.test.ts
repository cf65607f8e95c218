import type { Page } from '@playwright/test';
import { expect, expectAccessibleInBothThemes, started, SLOW, test } from './support';

const bar = (page: Page) => page.getByRole('searchbox', { name: 'Ask' });
const answer = (page: Page) => page.getByLabel('Answer', { exact: true });

test('it answers as one types, with what it understood and assumed, and the working', async ({
  page,
}) => {
  await page.goto('./');
  await bar(page).pressSequentially('wind 80');
  await expect(answer(page)).toHaveText('Difficult terrain');
  await expect(page.getByRole('definition')).toHaveText(['Medium · 80 mph', 'a Medium flyer']);
  await expect(page.getByText('all movement costs double')).toBeVisible();
  await expect(page).toHaveURL(/\?q=wind\+80&units=imperial&edition=2014&/);

  await page.getByRole('button', { name: 'Clear' }).click();
  await expect(answer(page)).toBeEmpty();
  await expect(page).toHaveURL(/\/$/);
});

test('a calculator opens on the answer that the bar gave', async ({ page }) => {
  await page.goto('./');
  for (const [question, headline] of [
    ['fall 2000, feather fall at 650', '5d6 on turn 14'],
    ['drop 2d6 crate 30 ft crit', '4d6 + 6d6'],
    ['griffon grapples an ogre +2 dc 14 2024', 'Target saves with advantage'],
  ] as const) {
    await bar(page).fill(question);
    await expect(answer(page), question).toHaveText(headline);
    const detail = await answer(page).locator('+ p').innerText();
    await page.getByRole('link', { name: /^Open the calculator/ }).click();
    await expect(page.getByRole('group', { name: 'Inputs' })).toBeVisible();
    await expect(answer(page), question).toHaveText(headline);
    await expect(answer(page).locator('+ p')).toHaveText(detail);
    await page.getByRole('link', { name: 'Rulings', exact: true }).click();
  }
});

test('a named creature fills in the calculators, and Back returns to the question', async ({
  page,
}) => {
  await page.goto('./');
  await bar(page).fill('roc');
  await page.getByRole('link', { name: 'Dive', exact: true }).click();
  await expect(answer(page)).toHaveText('600 ft');
  await page.goBack();
  await expect(bar(page)).toHaveValue('roc');
  await expect(answer(page)).toHaveText('Roc');
});

test('an ambiguous question offers its readings', async ({ page }) => {
  await page.goto('./?q=red dragon stall');
  await expect(answer(page)).toHaveText('Which do you mean?');
  await page.getByRole('button', { name: /Young Red Dragon/ }).click();
  await expect(answer(page)).toHaveText('DC 15 · 60% to pass');
});

test('a question that it cannot place leads to the nearest rule', async ({ page }) => {
  await page.goto('./?q=dive with haste');
  await expect(answer(page)).toHaveText('Not sure');
  await page.getByRole('list', { name: 'Nearest rules' }).getByRole('link').first().click();
  await expect(page.getByRole('heading', { name: 'Dive' })).toBeInViewport();
});

test('dice are rolled, and can be rolled again', async ({ page }) => {
  await page.addInitScript(() => (Math.random = () => 0));
  await page.goto('./?q=28d10');
  await expect(answer(page)).toHaveText('28d10 = 28');
  await page.evaluate(() => void (Math.random = () => 0.99));
  await page.getByRole('button', { name: 'Roll again' }).click();
  await expect(answer(page)).toHaveText('28d10 = 280');
});

test('a bare number is in the table’s units', async ({ page }) => {
  await page.goto('./settings/');
  await page.getByRole('radio', { name: /^Metres/ }).check();
  await page.getByRole('link', { name: 'Rulings' }).click();
  await bar(page).fill('fall 30');
  await expect(answer(page)).toHaveText('10d6 on turn 1');
});

test('a question’s link keeps its settings, until the question is changed', async ({ page }) => {
  await page.goto('./?q=fall 100&units=metric');
  await expect(answer(page)).toHaveText('20d6 on turn 1');
  await expect(page.getByText('By the link’s settings: metres.')).toBeVisible();
  await bar(page).fill('fall 90');
  await expect(answer(page)).toHaveText('9d6 on turn 1');
  await expect(page).toHaveURL(/q=fall\+90&units=imperial/);
});

test('what is typed before the script arrives is answered', async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'commit' });
  await bar(page).fill('griffon dive');
  release();
  await expect(answer(page)).toHaveText('400 ft');
});

test('if the bar cannot load, it says so', async ({ page }) => {
  await page.goto('./');
  await started(page);
  await page.route('**/*.js', (route) => route.abort());
  await bar(page).fill('fall 850');
  await expect(answer(page)).toContainText('did not load');
});

test(
  'every kind of reply is accessible in both themes, and fits 320 px',
  SLOW,
  async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const question of [
      '',
      'wnid 80',
      'roc',
      'mephit',
      'reserve',
      'fall 1.200',
      'x'.repeat(99),
    ]) {
      await page.goto(`./?q=${question}`);
      await (question ? expect(answer(page)).not.toBeEmpty() : started(page));
      await expectAccessibleInBothThemes(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  },
);
