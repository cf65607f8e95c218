import { expect, expectAccessible, SLOW, test } from './support';
import { Gm } from './support/fight';
import { ShareSheet } from './support/share-sheet';

test(
  'an installed iPhone app saves the log through the share sheet, and never downloads',
  SLOW,
  async ({ page }) => {
    const phone = await ShareSheet.install(page);
    const gm = await new Gm(page).open('./ships/');
    await gm.addShip('Cruzado');
    await gm.battleMenu('Log');
    const ready = page.getByRole('dialog', { name: 'Ready to save' });

    await test.step('cancelled, nothing more is asked', async () => {
      phone.answer = 'cancel';
      await gm.pick('Save as a text file');
      await expect.poll(() => phone.asked).toBe(1);
      await expect(ready).toBeHidden();
    });

    await test.step('shared at once', async () => {
      phone.answer = 'share';
      await gm.pick('Save as a text file');
      await expect
        .poll(() => phone.shared)
        .toEqual([{ name: 'First battle log.txt', text: expect.stringContaining('Cruzado') }]);
    });

    await test.step('written too slowly for its tap, it asks for another', async () => {
      phone.tapLastsMs = 0;
      await gm.pick('Save as a text file');
      await expect(ready).toContainText('First battle log.txt');
      await expectAccessible(page);
      phone.tapLastsMs = 5000;
    });

    await test.step('refused, it says so and can be tried again', async () => {
      phone.answer = 'refuse';
      await gm.button('Save', ready).tap();
      await expect(ready.getByRole('alert')).toContainText('Not saved');
      phone.answer = 'share';
      await gm.button('Save', ready).tap();
      await expect(ready).toBeHidden();
    });

    expect(phone.shared).toHaveLength(2);
    expect(phone.downloads).toEqual([]);
  },
);
