import { readFile } from 'node:fs/promises';
import { ROSTER } from '../src/lib/rules/ships/roster';
import { expect, SLOW, test } from './support';
import { Gm } from './support/fight';

test(
  'the Cruzado example survives a browser restart, and undoes to the start',
  SLOW,
  async ({ profile, site }) => {
    let gm = await new Gm(await profile.restart()).open(`${site.url}ships/`);
    await gm.addShip('Cruzado');
    await gm.enter('Cruzado', 'Lift', 30, 'Damage');
    await gm.sees('Cruzado', 'Lift, 30 of 60, degraded', 'Vessel, 270 of 300');
    await expect(gm.region('Cruzado')).toContainText('harder to steer');
    await gm.enter('Cruzado', 'Lift', 50, 'Damage');
    await gm.sees('Cruzado', 'Lift, 0 of 60, failed', 'Vessel, 220 of 300');
    await gm.enter('Cruzado', 'Vessel', 100, 'Repair');
    await gm.sees('Cruzado', 'Lift, 0 of 60, failed', 'Vessel, 240 of 300');
    await expect(gm.region('Cruzado')).toContainText('No controlled flight');
    await gm.enter('Cruzado', 'Lift', 31, 'Repair');

    gm = await new Gm(await profile.restart()).open(`${site.url}ships/`);
    await gm.sees('Cruzado', 'Lift, 31 of 60', 'Vessel, 271 of 300');
    for (const label of ['Lift +31', 'Vessel +100', 'Lift −50', 'Lift −30'])
      await gm.commit(`Undo: ${label}`);
    await gm.sees('Cruzado', 'Lift, 60 of 60', 'Vessel, 300 of 300');
    await gm.commit('Undo: Add Cruzado');
    await expect(gm.region('Cruzado')).toHaveCount(0);
    await expect(gm.button('Undo')).toBeDisabled();

    gm = await new Gm(await profile.restart()).open(`${site.url}ships/`);
    for (let n = 0; n < 5; n++) await gm.commit('Redo');
    await gm.sees('Cruzado', 'Lift, 31 of 60', 'Vessel, 271 of 300');
  },
);

test('each of the eleven vessels is added in two taps', async ({ page }) => {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip(...ROSTER.map(({ name }) => name), 'Wright');
  await expect(page.getByRole('region')).toHaveCount(12);
  await gm.region('Wright 2').scrollIntoViewIfNeeded();
  await gm.sees('Wright 2', 'Hull, 88 of 88', 'Crew, 37 of 37', 'Reserve, 100 of 100', 'Broadside');
  await gm.button('Fleet view').tap();
  await gm.button('Cazador').tap();
  await expect(gm.region('Cazador')).toBeInViewport({ ratio: 1 });
});

test('a fleet is added without the sheet closing, each ship to its side', async ({ page }) => {
  const gm = await new Gm(page).open('./ships/');
  await gm.button('Add ship').tap();
  await gm.choose('Add several');
  await gm.choose('Enemy');
  await gm.pick('Wright', 'Wright');
  await gm.choose('Party');
  await gm.pick('Cazador');
  await expect(gm.sheet).toContainText('3 added: Cazador');
  await gm.pick('Close');
  await expect(gm.region('Wright 2')).toContainText('enemy');
  await expect(gm.region('Cazador')).toContainText('party');
});

test('a Broadside that the app rolls has its damage ready, and a typed total replaces it', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Wright', 'Cruzado');
  await page.evaluate(() => (Math.random = () => 0.5));
  await gm.button('Broadside').tap();
  await gm.fill('Attack bonus', 5);
  await gm.finish('Roll', 'Damage');
  await gm.sees('Cruzado', 'Vessel, 204 of 300');
  await expect(gm.said).toContainText('16d10: 96');
  await gm.button('Broadside').tap();
  await gm.finish('Roll', '4', 'Damage');
  await gm.sees('Cruzado', 'Vessel, 200 of 300');
  await expect(gm.said).not.toContainText('16d10');
});

test('damage is previewed, with every key in view, and bad input names its cause', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado');
  await gm.button('Lift').tap();
  for (const key of await gm.sheet.getByRole('button').all())
    await expect(key).toBeInViewport({ ratio: 1 });
  await expect(gm.sheet).toContainText('An intact hull shields');
  await gm.pick('3', '2');
  await expect(gm.sheet).toContainText('Lift 60 → 28, degraded');

  for (const [typed, cause] of [
    ['-4', 'negative'],
    ['lots', 'not a number'],
    ['1000000', '999,999'],
    ['7,5', 'whole'],
  ]) {
    await gm.fill('HP', typed);
    await expect(gm.sheet).toContainText(cause);
    await expect(gm.button('Damage', gm.sheet)).toBeDisabled();
  }
  await gm.fill('HP', '1 200');
  await gm.saved(() => page.keyboard.press('Enter'));
  await gm.sees('Cruzado', 'Vessel, 0 of 300, out of the fight');
});

test('Back closes a sheet, and the next Back leaves the page', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Ships', exact: true }).tap();
  const gm = new Gm(page);
  await gm.addShip('Cruzado', 'Wright');
  await gm.menu('Cruzado', 'Note');
  await page.goBack();
  await expect(gm.sheet).toHaveCount(0);
  await expect(gm.region('Cruzado')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Aloft' })).toBeVisible();
});

test('two tabs stay in step and lose nothing', async ({ context }) => {
  const one = await new Gm(await context.newPage()).open('./ships/');
  await one.addShip('Justicar');
  const two = await new Gm(await context.newPage()).open('./ships/');
  // Both keypads are open and filled in before either commits.
  for (let n = 0; n < 3; n++) {
    for (const [gm, gauge] of [
      [one, 'Hull'],
      [two, 'Crew'],
    ]) {
      await gm.page.bringToFront();
      await gm.button(gauge).tap();
      await gm.pick('7');
    }
    await Promise.all([one, two].map((gm) => gm.button('Damage', gm.sheet).dispatchEvent('click')));
  }
  for (const gm of [one, two])
    await gm.sees(
      'Justicar-class',
      'Vessel, 1,158 of 1,200',
      'Hull, 399 of 420',
      'Crew, 159 of 180',
    );

  await two.button('Lift').tap();
  await one.page.bringToFront();
  await one.saved(() => one.menu('Justicar-class', 'Remove'));
  await expect(two.sheet).toHaveCount(0);
  await two.page.bringToFront();
  await two.commit('Undo: Remove');
  await one.sees('Justicar-class', 'Vessel, 1,158 of 1,200');
});

test('a ship is renamed and refitted, and an empty name is refused with nothing lost', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado');
  await gm.menu('Cruzado', 'Rename');
  await gm.fill('Vessel HP', 400);
  await gm.fill('Name', '');
  await gm.pick('Save');
  await expect(gm.sheet).toContainText('Name: It cannot be empty');
  await gm.fill('Name', 'Santa Ira');
  await gm.finish('Save');
  await gm.sees('Santa Ira', 'Vessel, 400 of 400', 'Lift, 80 of 80');
});

test('battles are named, carried on, duplicated, switched and deleted, and the log is a text file', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado', 'Wright');
  await gm.commit('Next round');
  await gm.enter('Cruzado', 'Lift', 30, 'Damage');
  await gm.battleMenu('Rename');
  await gm.fill('Name', 'The Strait');
  await gm.finish('Save');

  await gm.battleMenu('Log');
  await expect(gm.sheet).toContainText('Cruzado takes 30. Lift 60 → 30, degraded.');
  const [file] = await Promise.all([page.waitForEvent('download'), gm.pick('Save as a text file')]);
  expect(await readFile(await file.path(), 'utf8')).toMatch(
    /^The Strait\n\nRound 1\n- Cruzado joins[^]*\nRound 2\n[^]*- Cruzado takes 30/,
  );
  await gm.pick('Close');

  await gm.battleMenu('New battle');
  await gm.fill('Name', 'The Chase');
  await gm.choose('Cruzado');
  await gm.finish('Start');
  await gm.sees('Cruzado', 'Lift, 30 of 60, degraded');
  await expect(gm.region('Wright')).toHaveCount(0);

  const listed = (name) => gm.sheet.getByRole('group', { name, exact: true });
  await gm.battleMenu('All battles');
  await gm.commit('Duplicate', listed('The Strait'));
  await expect(gm.region('Wright')).toBeVisible();
  await gm.battleMenu('All battles');
  await gm.button('Delete', listed('The Strait')).tap();
  await gm.button('Delete', listed('The Strait')).tap();
  await expect(listed('The Strait')).toHaveCount(0);
  await expect(listed('The Strait (copy)')).toContainText('Current');
  await gm.finish('The Chase');
  await expect(gm.region('Wright')).toHaveCount(0);
});

test('the table’s settings apply everywhere, and an older battle says that it differs', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado');
  await gm.enter('Cruzado', 'Altitude', 1000, 'Set');
  await gm.battleMenu('New battle');
  await gm.finish('Start');

  await page.getByRole('link', { name: 'Settings' }).tap();
  for (const choice of ['2024', 'Metres, km/h', 'Light']) await page.getByLabel(choice).check();
  await page.getByRole('link', { name: 'Ships', exact: true }).tap();
  await expect(gm.said).toContainText('the 2024 rules');
  await gm.battleMenu('All battles');
  await gm.finish('First battle');
  await gm.sees('Cruzado', 'Altitude, 300 m');
  await expect(page.getByText('plays with the 2014 rules, unlike the table')).toBeVisible();

  // The database has the last word when its mirror is lost.
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await gm.sees('Cruzado', 'Altitude, 300 m');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});
