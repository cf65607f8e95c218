import { expect, test } from './support';
import { Gm } from './support/fight';
import { expectFitsAndReachable } from './support/layout';
import { openLibrary } from './support/library';

test('a stat block is read, rolled, filled in from the SRD, and edited', async ({ page }) => {
  const gm = new Gm(page);
  await openLibrary(page);
  await gm.button('Add creature').tap();
  await gm.fill('Name', 'Ogre');
  await gm.fill('HP', 99);
  await gm.pick('Save');
  await expect(gm.button('Ogre')).toContainText('stat block to fill in');

  await page.getByRole('searchbox').fill('hill giant');
  await gm.button('Hill Giant').tap();
  await expect(gm.sheet).toContainText('Huge giant, chaotic evil · CR 5');
  await expectFitsAndReachable(page);
  const [dice, below] = [gm.button('Roll 3d8 + 5'), gm.sheet.getByText('Rock.')];
  await dice.scrollIntoViewIfNeeded();
  const before = await below.boundingBox();
  await dice.tap();
  await expect(dice.locator('[aria-live]')).toHaveText(/^([89]|[12]\d)$/);
  expect(await below.boundingBox()).toEqual(before);
  await gm.pick('Close');

  await page.getByRole('searchbox').fill('');
  await gm.button('Ogre').tap();
  await gm.pick('Fill in');
  await expect(gm.sheet.getByLabel('AC', { exact: true })).toHaveValue('11');
  await gm.sheet.getByText('Traits and actions').tap();
  await gm.pick('Javelin', 'Remove', 'Add action');
  await page.keyboard.type('Belch (Recharge 6)');
  await gm.sheet
    .getByLabel('What it does')
    .fill('Constitution Saving Throw: DC 12, one creature. Failure: 7 (2d6) Poison damage.');
  await expect(gm.sheet).toContainText('DC 12 Con, 2d6 poison · recharge 6');
  await expectFitsAndReachable(page);

  await page.reload();
  await gm.button('Ogre').tap();
  await expect(gm.sheet).toContainText('Your changes are not saved yet.');
  await gm.pick('Save');
  await expect(gm.button('Ogre')).toContainText(/AC 11.*HP 99/s);
  await gm.button('Ogre').tap();
  await expect(gm.sheet).toContainText(/Greatclub\..*Belch \(Recharge 6\)\./s);
  await expect(gm.sheet).not.toContainText('Javelin');
});
