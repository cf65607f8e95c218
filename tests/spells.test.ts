import { expect, expectAccessible, test } from './support';
import { Gm } from './support/fight';

test('a mage casts a fireball as one Undo, then concentrates on a spell that it reads', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./sky/');
  await gm.addFlyer('Mage');
  await gm.addFlyer('Wyvern');
  await gm.nextTurn();
  const spells = () => gm.button('Spells', gm.region('Mage')).tap();
  const slots = (level) => gm.sheet.getByRole('group', { name: level }).getByRole('img');

  await spells();
  await gm.finish('Fireball', 'Fails', 'Average', 'Damage');
  await gm.sees('Wyvern', 'HP, 82 of 110');
  await spells();
  await expect(slots('3rd level')).toHaveAccessibleName('2 of 3');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await gm.commit('Undo');

  await spells();
  await expect(slots('3rd level')).toHaveAccessibleName('3 of 3');
  await gm.pick('Greater invisibility');
  await expect(gm.sheet).toContainText('becomes invisible until the spell ends');
  await gm.finish('5th level', 'Cast and concentrate');
  await expect(gm.region('Mage')).toContainText('Concentrating on Greater invisibility');
  await spells();
  await expect(slots('5th level')).toHaveAccessibleName('0 of 1');
});
