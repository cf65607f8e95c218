import { expect, test } from './support';
import { Gm } from './support/fight';

test('after one sheet has led to another, the focus goes back to what opened the first', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado');
  const name = gm.button('Cruzado', gm.region('Cruzado'));
  await name.press('Enter');
  await gm.button('Note', gm.sheet).press('Enter');
  await expect(gm.sheet.getByRole('textbox')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(name).toBeFocused();
});

test('when a button goes with its own tap, the focus moves to what happened', async ({ page }) => {
  const gm = await new Gm(page).open('./sky/');
  await gm.addFlyer('Griffon');
  await gm.enter('Griffon', 'Altitude', 90, 'Set');
  await gm.afflict('Griffon', 'Restrained');
  await gm.nextTurn();
  await gm.button('Average').press('Enter');
  await expect(gm.said).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(gm.button('Undo')).toBeFocused();
});
