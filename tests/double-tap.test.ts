import type { Locator, Page } from '@playwright/test';
import { expect, test } from './support';
import { Gm } from './support/fight';
import { centreOf, doubleTap, touch } from './support/touch';

async function board(page: Page) {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado');
  return gm;
}

/** Leaves time for the second tap to show, if it was heard. */
async function doubleTapAndWait(target: Locator) {
  await doubleTap(target);
  await target.page().waitForTimeout(300);
}

/** Next round, by the keyboard, is saved after any tap before it. */
async function expectRoundsPassed(gm: Gm, rounds: number) {
  await gm.button('Next round').press('Enter');
  await expect(gm.button('Next round')).toContainText(`Round ${rounds + 2}`);
  await gm.page.waitForTimeout(300);
  await expect(gm.button('Next round')).toContainText(`Round ${rounds + 2}`);
}

test('a double tap opens the keypad and types nothing, and 1, 1, Damage at speed takes 11', async ({
  page,
}) => {
  const gm = await board(page);
  await doubleTap(gm.button('Crew'));
  await expect(gm.sheet.getByRole('textbox')).toHaveValue('');

  const one = await centreOf(gm.button('1', gm.sheet));
  const damage = await centreOf(gm.button('Damage', gm.sheet));
  await touch(page, [one, one, damage, damage], 100);
  await gm.sees('Cruzado', 'Vessel, 289 of 300');
  await expectRoundsPassed(gm, 0);
  await gm.sees('Cruzado', 'Vessel, 289 of 300');
});

test('Next round counts once for a double tap, and twice for two taps', async ({ page }) => {
  const gm = await board(page);
  await doubleTap(gm.button('Next round'));
  await doubleTap(gm.button('Next round'), 360);
  await expectRoundsPassed(gm, 3);
});

test('a double tap deals with one of two criticals, and takes one step of a sheet', async ({
  page,
}) => {
  const gm = await board(page);
  await gm.addShip('Wright');
  for (const result of ['Officer down', 'Officer down']) {
    await gm.button('Critical').tap();
    await gm.finish(result);
  }
  const dealtWith = page.getByRole('button', { name: 'Dealt with' });
  await expect(dealtWith).toHaveCount(2);
  await doubleTapAndWait(dealtWith.first());
  await expect(dealtWith).toHaveCount(1);

  await page.evaluate(() => (Math.random = () => 0.9));
  await gm.button('Broadside').tap();
  await gm.fill('Attack bonus', 5);
  await doubleTapAndWait(gm.button('Roll', gm.sheet));
  await expect(gm.button('Damage', gm.sheet)).toBeVisible();
  await gm.pick('Close');

  await gm.button('Battle menu').tap();
  await doubleTapAndWait(gm.button('New battle', gm.sheet));
  await expect(gm.button('Start', gm.sheet)).toBeVisible();
});

test('in the sky, a double tap types no digit and answers one of two prompts', async ({ page }) => {
  const gm = await new Gm(page).open('./sky/');
  for (const [name, altitude] of Object.entries({ Griffon: 30, Roc: 40 })) {
    await gm.addFlyer(name);
    await gm.enter(name, 'Altitude', altitude, 'Set');
  }
  await doubleTapAndWait(gm.button('HP', gm.region('Roc')));
  await gm.finish('1', '2', 'Damage');
  await gm.sees('Roc', 'HP, 236 of 248');

  for (const name of ['Griffon', 'Roc']) await gm.afflict(name, 'Restrained');
  await gm.nextTurn(2);
  await expect(gm.button('Due')).toContainText('+1 more');
  await doubleTapAndWait(gm.button('Average'));
  await expect(gm.button('Due')).toContainText('Griffon');
});

test('Undo, Redo and +10 count every tap', async ({ page }) => {
  const gm = await board(page);
  for (let round = 0; round < 2; round++) await gm.commit('Next round');
  await doubleTap(gm.button('Undo'));
  await expect(gm.button('Next round')).toContainText('Round 1');
  await doubleTap(gm.button('Redo'));
  await expect(gm.button('Next round')).toContainText('Round 3');

  await page.goto('./rulings/drop/?height=40');
  await expect(gm.button('+10')).toBeEnabled();
  await doubleTap(gm.button('+10'));
  await expect(page.getByLabel('Height')).toHaveValue('60');
});

test('a keyboard and a screen reader are never held back', async ({ page }) => {
  const gm = await board(page);
  await gm.button('Next round').tap();
  await gm.saved(() => page.keyboard.press('Enter'));
  await expect(gm.button('Next round')).toContainText('Round 3');

  // This is what Chromium sends for a screen reader: a whole press at the control's centre.
  for (const round of [4, 5]) {
    await gm.button('Next round').evaluate((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2, pointerType: 'mouse' };
      const send = (type: string, rest = {}) =>
        button.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true, ...rest }));
      for (const type of ['pointerdown', 'mousedown']) send(type, { buttons: 1 });
      for (const type of ['pointerup', 'mouseup']) send(type);
      send('click', { buttons: 1, detail: 1 });
    });
    await expect(gm.button('Next round')).toContainText(`Round ${round}`);
  }
});

test('a second touch closes no sheet, focuses no field and ticks no box', async ({ page }) => {
  const gm = await board(page);
  await doubleTap(gm.button('Battle menu'));
  await expect(gm.sheet).toBeVisible();

  await page.goto('./library/');
  await gm.button('Add creature').tap();
  const [party, name] = ['In the party', 'Name'].map((label) => gm.sheet.getByLabel(label));
  await doubleTap(party);
  await expect(party).toBeChecked();

  // A cover that goes at the first touch stands for whatever was there before the field.
  const spot = await centreOf(name);
  await gm.sheet.evaluate((sheet) => {
    const cover = sheet.appendChild(document.createElement('button'));
    cover.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
    cover.onclick = () => cover.remove();
  });
  await touch(page, [spot, spot]);
  await expect(name).not.toBeFocused();
  await name.tap();
  await expect(name).toBeFocused();
});
