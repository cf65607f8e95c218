import { expect, SLOW, test } from './support';
import { Gm } from './support/fight';

const [ESTRELLA, TENDER, CRUZADO] = ['La Estrella Veloz', 'Helios Tender', 'Cruzado'];

test('La Estrella Veloz and a Helios Tender fight a Cruzado', SLOW, async ({ page }) => {
  const gm = await new Gm(page).open('./ships/');
  const [estrella, cruzado] = [gm.region(ESTRELLA), gm.region(CRUZADO)];

  await test.step('the ships take their places', async () => {
    await gm.addShip(ESTRELLA, TENDER, CRUZADO);
    for (const [ship, side] of [
      [ESTRELLA, 'Party'],
      [TENDER, 'Party'],
      [CRUZADO, 'Enemy'],
    ]) {
      await gm.menu(ship, 'Rename or edit');
      await gm.choose(side);
      await gm.finish('Save');
    }
    await gm.enter(ESTRELLA, 'Altitude', 1200, 'Set');
    await gm.enter(CRUZADO, 'Altitude', 900, 'Set');
    await gm.enter(ESTRELLA, 'Speed', 36, 'Set');
    await gm.sees(ESTRELLA, 'Speed, 36 kt, 12 squares, 360 ft a round');
    await gm.menu(CRUZADO, 'Note');
    await gm.fill('Note', 'The admiral is aboard');
    await gm.finish('Save');
    await expect(cruzado).toContainText('The admiral is aboard');
  });

  await test.step('a Broadside at Lift, with its odds and range', async () => {
    await gm.button('Broadside', estrella).tap();
    await expect(gm.sheet.getByLabel(CRUZADO, { exact: true })).toBeChecked();
    await gm.pick('Roll');
    await expect(gm.sheet).toContainText('Give the attack bonus once');
    await gm.fill('Attack bonus', '+7');
    await gm.choose('Lift');
    await expect(gm.sheet).toContainText('An intact hull shields');
    await gm.fill('It takes at most', 35);
    await gm.sheet.getByText('Odds and range').tap();
    await expect(gm.sheet.getByRole('row', { name: 'To hit' })).toContainText('60%');
    await expect(gm.sheet.getByRole('row', { name: 'Lift failed' })).toHaveText(/0%\s*0%/);
    await gm.fill('Range at sea level', 600);
    await gm.choose('Meaningful');
    await expect(gm.sheet).toContainText('900 ft');
    await gm.finish('Hit', 'Average 55', 'Damage');
    await gm.sees(CRUZADO, 'Vessel, 245 of 300', 'Lift, 25 of 60, degraded');
    await gm.button('Note', cruzado).tap();
    await gm.finish('Pumps');
    await expect(cruzado).toContainText('Pumps');
  });

  await test.step('criticals stay until they are dealt with', async () => {
    for (const result of ['Smoke in the battery', 'Officer down', 'Pressure spike']) {
      await gm.button('Critical', estrella).tap();
      await gm.finish(result);
    }
    await gm.button('Broadside', estrella).tap();
    await expect(gm.sheet.getByLabel('Attack bonus')).toHaveValue('7');
    await gm.sheet.getByText('Odds and range').tap();
    await expect(gm.sheet.getByRole('row', { name: 'To hit' })).toContainText('36%');
    await gm.finish('Miss');
    await expect(estrella).not.toContainText('Smoke');
    await gm.commit('Dealt with', estrella);
    await expect(estrella).not.toContainText('Officer down');

    await gm.button('Set length', estrella).tap();
    await gm.fill('Length', 2);
    await gm.finish('Save');
    await gm.button('Critical', estrella).tap();
    await gm.finish('Pressure spike');
    await gm.commit('Advance Pressure spike', estrella);
    await expect(gm.said).toContainText('Pressure spike on La Estrella Veloz is full!');
    await gm.button('Critical', cruzado).tap();
    await gm.finish('Roll d6');
    await expect(gm.said).toContainText(/Rolled 1d6: [1-6]/);
    await gm.commit('Undo');
  });

  await test.step('three kinds of trouble, and the tender’s four services', async () => {
    await gm.enter(ESTRELLA, 'Weapons', 30, 'Damage');
    await gm.enter(ESTRELLA, 'Reserve', 20, 'Deplete');
    await gm.enter(ESTRELLA, 'Reserve', 5, 'Leak');
    await gm.menu(ESTRELLA, 'Store runs out');
    await gm.finish('Ammunition');
    await gm.menu(ESTRELLA, 'Miscalibration');
    await gm.finish('Helm');
    await gm.commit('Next round');
    await gm.sees(ESTRELLA, 'Reserve, 75 of 100');
    await gm.button('Broadside', estrella).tap();
    await expect(gm.sheet).toContainText('Weapons degraded');
    await gm.pick('Close');

    const service = () => gm.button('Services', gm.region(TENDER)).tap();
    await service();
    await gm.pick('Repair 3d10');
    await expect(gm.sheet.getByLabel('Weapons')).toBeChecked();
    await gm.finish('Average 16', 'Repair');
    await gm.sees(ESTRELLA, 'Weapons, 30 of 44', 'Reserve, 75 of 100', 'Tune');
    await service();
    await gm.finish('Recalibrate');
    await service();
    await gm.finish('Stabilise containment');
    await expect(estrella).not.toContainText(/miscalibrated|Leak|Pressure/);
    await service();
    await gm.finish('Transfer Reserve', '4', '0', 'Transfer');
    await gm.sees(ESTRELLA, 'Reserve, 100 of 100');
    await gm.sees(TENDER, 'Reserve, 75 of 100');
    await gm.commit('Resupply', estrella);
    await expect(estrella).not.toContainText('Ammunition');
  });

  await test.step('a field costs no HP, and a clock runs by the round', async () => {
    await gm.battleMenu('Fortera field');
    await gm.choose('Depleted');
    await gm.finish('Save');
    await expect(page.getByText('Depleted, everywhere.')).toBeVisible();
    await gm.sees(TENDER, 'Lift, 56 of 56');
    await gm.button('Edit field').tap();
    await gm.finish('Clear the field');
    await gm.battleMenu('Add clock');
    await gm.fill('Name', 'Storm');
    await gm.fill('Length', 1);
    await gm.choose('Advances each round');
    await gm.finish('Save');
    await gm.commit('Next round');
    await expect(gm.said).toContainText('Storm is full!');
  });

  await test.step('a boarding, during which Lift fails', async () => {
    await gm.menu(ESTRELLA, 'Boarding');
    await expect(gm.sheet).toContainText(
      /300 ft[^]*11 kt[^]*Cruzado may offer a Boarding Opportunity: Lift is degraded/,
    );
    await gm.pick('Close');
    await gm.enter(ESTRELLA, 'Altitude', 300, 'Descend');
    await gm.menu(ESTRELLA, 'Boarding');
    await gm.finish('Lash together');
    await gm.enter(CRUZADO, 'Lift', 25, 'Damage');
    await expect(estrella).toContainText('Cruzado has lost Lift');
    await gm.sees(CRUZADO, 'Altitude, 900 ft');
    await gm.button('Set rate', cruzado).tap();
    await gm.fill('Descent each round', 200);
    await gm.finish('Save');
    await expect(cruzado).toContainText('5 rounds to the ground');
    await gm.commit('Next round');
    await expect(gm.said).toContainText('changed altitude while lashed');
    await gm.sees(CRUZADO, 'Altitude, 700 ft');
    await gm.commit('Cut loose', estrella);
    await gm.commit('Emergency lift', cruzado);
    await gm.commit('Next round');
    await gm.sees(CRUZADO, 'Altitude, 700 ft');
  });

  await test.step('the Cruzado’s end', async () => {
    await gm.enter(CRUZADO, 'Crew', 45, 'Damage');
    await gm.commit('Rally', cruzado);
    await gm.enter(CRUZADO, 'Bridge', 30, 'Damage');
    await gm.commit('Take command', cruzado);
    await gm.enter(CRUZADO, 'Hull', 105, 'Damage');
    await gm.sees(CRUZADO, 'Stabilised', 'Lost');
    await gm.commit('Lost', cruzado);
    await gm.button('Fleet view').tap();
    await expect(gm.button(CRUZADO)).toContainText(/Lost.*Hull failed/);
    await expect(gm.button(TENDER)).toHaveText(/Party · 500 ft\s*280 of 280/);
  });
});
