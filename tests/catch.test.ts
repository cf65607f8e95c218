import { expect, expectAccessible, test } from './support';
import { Gm } from './support/fight';

test('a faller is caught in three taps from its row, or two from the card of the flyer that is acting', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./sky/');
  for (const name of ['Griffon', 'Imp', 'Harpy']) await gm.addFlyer(name);
  await gm.enter('Griffon', 'Altitude', 900, 'Set');
  await gm.enter('Imp', 'Altitude', 700, 'Set');
  await gm.enter('Harpy', 'Altitude', 700, 'Set');
  await gm.afflict('Harpy', 'Paralyzed');
  await gm.nextTurn();

  await gm.button('Harpy', gm.region('Harpy')).tap();
  await gm.pick('Catch');
  await expect(gm.sheet.getByRole('listitem')).toContainText([
    /Griffon.*200 ft above.*By Dive.*Can carry, at 40 ft/s,
    /Imp.*Cannot carry.*both fall/s,
  ]);
  await expectAccessible(page);
  await gm.finish('Griffon');
  await expect(gm.said).toContainText('Griffon catches Harpy at 700 ft, unhurt.');
  await expect(gm.region('Harpy')).toContainText('Carried by Griffon');

  await gm.commit('Undo');
  await gm.button('Catch', gm.region('Griffon')).tap();
  await gm.finish('Harpy');
  await gm.sees('Griffon', 'Altitude, 700 ft');

  await gm.saved(() => gm.menu('Griffon', 'Let go of Harpy'));
  await expect(gm.said).toContainText('Harpy starts to fall');
  await expect(page.getByText('hold on')).toHaveCount(0);
});
