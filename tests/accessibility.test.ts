import { allPages, expect, expectAccessible, started, test } from './support';
import { Gm } from './support/fight';
import { doubleText, expectFitsAndReachable } from './support/layout';
import { SHEETS, stageFight } from './support/tour';

/** Runs `check` on every page, and on every sheet of a fight. */
async function everywhere(page, check) {
  const gm = new Gm(page);
  for (const path of allPages()) {
    await page.goto(path);
    await started(page);
    await test.step(path, check);
  }
  for (const [path, sheets] of Object.entries(SHEETS)) {
    await gm.open(path);
    for (const [name, open] of Object.entries(sheets)) {
      await open(gm);
      await expect(gm.sheet).toBeVisible();
      await test.step(name, check);
      await gm.pick('Close');
    }
  }
}

test.describe.configure({ timeout: 600_000 });

for (const colorScheme of ['dark', 'light']) {
  test(`no page or sheet has an axe violation in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await stageFight(new Gm(page));
    await everywhere(page, () => expectAccessible(page));
  });
}

test('at 320 px nothing scrolls sideways, and no target is under 44 px', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await stageFight(new Gm(page));
  await everywhere(page, () => expectFitsAndReachable(page));
});

test('the same holds at 200% text', async ({ page }) => {
  await doubleText(page);
  await stageFight(new Gm(page));
  await everywhere(page, () => expectFitsAndReachable(page));
});
