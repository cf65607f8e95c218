/** What is in view on the Sky, and what stays still. */
import { expect, expectAccessible, test } from './support';
import { Gm } from './support/fight';

const DRAGON = 'Adult Blue Dragon';
const OTHERS = ['Wyvern', 'Roc', 'Harpy', 'Imp', 'Griffon'];

test.use({ viewport: { width: 390, height: 763 } });

const chart = (page) => page.getByRole('figure', { name: 'Altitudes' });

test('a prompt comes and goes without moving a thing, under the chart, the card and five rows', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./sky/');
  for (const name of [...OTHERS, DRAGON]) await gm.addFlyer(name);
  await gm.afflict('Griffon', 'Restrained');
  await gm.nextTurn(6);
  const dock = page.locator('[data-seq]');
  await expect(dock.getByRole('group', { name: 'Griffon, landing' })).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Round 1');
  await expect(gm.button('Next turn')).toContainText('Wyvern');

  const parts = [chart(page), ...[DRAGON, ...OTHERS].map((name) => gm.region(name))];
  const boxes = () =>
    Promise.all([...parts, gm.button('Next turn')].map((part) => part.boundingBox()));
  const before = await boxes();
  const [drawn, card, ...rows] = before.slice(0, -1);
  expect(drawn.height / 763).toBeCloseTo(1 / 5, 1);
  expect(card.y).toBeCloseTo(drawn.y + drawn.height);
  expect(rows.map(({ height }) => height)).toEqual([52, 52, 52, 52, 52]);
  expect(rows[4].y + 52).toBeLessThanOrEqual((await dock.boundingBox()).y);

  await gm.button('Due').tap();
  await expect(gm.sheet).toContainText('SRD');
  await gm.finish('Wave off');
  await expect(gm.sheet).toBeHidden();
  expect(await boxes()).toEqual(before);
});

test('the chart grows at a tap, and once folded it stays away', async ({ page }) => {
  const gm = await new Gm(page).open('./sky/');
  await gm.addFlyer(DRAGON);
  await gm.button('Enlarge the chart').tap();
  await expect(chart(page).locator('svg')).toContainText(DRAGON);
  await gm.button('Chart').tap();
  await gm.open('./sky/');
  await expect(gm.region(DRAGON)).toBeVisible();
  await expect(chart(page)).toBeHidden();
  await gm.button('Chart').tap();
  await expect(chart(page)).toBeVisible();
});

test('a panel leaves the fight live, and gives way to Back, Escape and Tab', async ({ page }) => {
  const gm = await new Gm(page).open('./sky/');
  for (const name of [DRAGON, 'Roc']) await gm.addFlyer(name);
  const roc = gm.button('Roc', gm.region('Roc'));

  await roc.tap();
  await gm.pick('More');
  const drawn = await chart(page).boundingBox();
  expect((await gm.sheet.boundingBox()).y).toBeGreaterThanOrEqual(drawn.y + drawn.height);
  await expectAccessible(page);
  await gm.button('Wind').tap();
  await expect(gm.sheet).toHaveAccessibleName(/Wind/);
  await page.goBack();
  await expect(gm.sheet).toBeHidden();

  for (const close of [() => page.keyboard.press('Escape'), () => page.goBack()]) {
    await roc.press('Enter');
    await expect(gm.button('Close')).toBeFocused();
    await close();
    await expect(gm.sheet).toBeHidden();
    await expect(roc).toBeFocused();
  }

  await roc.press('Enter');
  await expect(gm.button('Close')).toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await expect(gm.button('Next turn')).toBeFocused();
  await expect(gm.sheet).toBeHidden();
});
