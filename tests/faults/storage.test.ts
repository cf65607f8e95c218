import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomBytes } from 'node:crypto';
import type { Page } from '@playwright/test';
import { FORMAT } from '../../src/lib/format/stored';
import { expect, test } from '../support';
import { Gm } from '../support/fight';
import { fixture } from '../support/fixtures';
import { backUp, openFile, openLibrary, stored } from '../support/library';

const alert = (page: Page) => page.getByRole('alert').first();

async function expectRulings(page: Page) {
  await page.goto('./rulings/fall/?height=650');
  await expect(page.getByLabel('Answer', { exact: true })).toContainText('20d6 on turn 2');
  await page.goto('./?q=griffon dive');
  await expect(page.getByLabel('Answer', { exact: true })).toContainText('400 ft');
}

/** A Cruzado at 290 HP. */
async function startFight(page: Page) {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado');
  await gm.enter('Cruzado', 'Vessel', 10, 'Damage');
  return gm;
}

async function tryHit(gm: Gm, amount: string) {
  await gm.button('Vessel').tap();
  await gm.pick(amount, 'Damage');
}

test('full storage is named, loses nothing, and takes the tap once there is room', async ({
  profile,
  site,
}) => {
  await startFight(await profile.restart());
  // A new browser, because one that is running trusts for a while the room that it last found.
  const page = await profile.restart();
  const cdp = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });

  const gm = await new Gm(page).open('./ships/');
  const before = await stored(page);
  await tryHit(gm, '5');
  await tryHit(gm, '2');
  await expect(alert(page)).toContainText(/Not saved: 2 taps.*storage is full/s);
  await gm.sees('Cruzado', 'Vessel, 290 of 300');

  const other = await page.context().newPage();
  await openLibrary(other);
  expect(await openFile(other, fixture('backup'))).toMatch(/Nothing was added.*storage is full/);
  expect(JSON.parse(await backUp(other)).battles[0].log).toEqual(before.log);
  await expectRulings(other);
  expect(await stored(page)).toEqual(before);

  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  await gm.button('Retry').tap();
  await gm.sees('Cruzado', 'Vessel, 283 of 300');
  await expect(alert(page)).toBeHidden();
});

test('a file that fills storage partway through adds nothing', async ({ profile, site }) => {
  const page = await profile.restart();
  const cdp = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1_000_000 });
  await openLibrary(page);
  const before = await stored(page);

  const file = JSON.parse(fixture('backup'));
  const creatures = Array.from({ length: 10_000 }, (_, n) => ({
    ...file.creatures[0],
    id: `n${n}`,
    name: randomBytes(60).toString('hex'),
  }));
  expect(await openFile(page, JSON.stringify({ ...file, creatures }))).toMatch(/storage is full/);
  expect(await stored(page)).toEqual(before);
  await cdp.send('Storage.overrideQuotaForOrigin', { origin });
  expect(await openFile(page, JSON.stringify(file))).toContain('Added 2 battles');
});

test('blocked storage is named on every page that needs it, and rulings work', async ({
  profile,
}) => {
  const blockSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  await mkdir(join(profile.folder, 'Default'));
  await writeFile(join(profile.folder, 'Default', 'Preferences'), JSON.stringify(blockSiteData));
  const page = await profile.restart();

  for (const path of ['./ships/', './sky/', './table/', './library/']) {
    await page.goto(path);
    await expect(alert(page)).toContainText('blocking storage');
  }
  await page.goto('./settings/');
  await page.getByLabel('Metres').check();
  await expect(alert(page)).toContainText(/Not saved.*blocking storage/);
  await expectRulings(page);
});

/** Lets a test drop the page's connections unannounced, and refuse new ones, as iOS does. */
function unreliableStorage() {
  const connections: IDBDatabase[] = [];
  const { open } = IDBFactory.prototype;
  let lost = false;
  IDBFactory.prototype.open = function (...args) {
    if (lost) throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    const request = open.apply(this, args);
    request.addEventListener('success', () => connections.push(request.result));
    return request;
  };
  const dropStorage = (staysLost: boolean) => {
    lost = staysLost;
    for (const connection of connections.splice(0)) connection.close();
  };
  Object.assign(window, { dropStorage });
}

test('a connection dropped ten times is made again, and no tap is lost or doubled', async ({
  page,
}) => {
  await page.addInitScript(unreliableStorage);
  const gm = await startFight(page);
  for (let drop = 0; drop < 10; drop++) {
    await page.evaluate('dropStorage(false)');
    await gm.enter('Cruzado', 'Vessel', 1, 'Damage');
  }
  await page.reload();
  await gm.sees('Cruzado', 'Vessel, 280 of 300');
});

test('storage that stays away is reported, and followed again when it returns', async ({
  page,
  context,
}) => {
  await page.addInitScript(unreliableStorage);
  const gm = await startFight(page);
  await page.evaluate('dropStorage(true)');
  await tryHit(gm, '5');
  await expect(page.getByText('Not saved: 1 tap')).toBeVisible();
  await expect(page.getByText('Rulings still work')).toBeVisible();
  await gm.sees('Cruzado', 'Vessel, 290 of 300');
  await page.getByRole('link', { name: 'Rulings' }).tap();
  await page.locator('a[href$="/rulings/drop/"]').tap();
  await expect(page.getByLabel('Answer', { exact: true })).toContainText('1d4');
  await page.getByRole('link', { name: 'Ships' }).tap();

  await page.evaluate('dropStorage(false)');
  await expect(page.getByText('Rulings still work')).toBeHidden();
  await gm.commit('Retry');
  const other = await new Gm(await context.newPage()).open('./ships/');
  await other.enter('Cruzado', 'Vessel', 2, 'Damage');
  await gm.sees('Cruzado', 'Vessel, 283 of 300');
});

test('when the browser erases storage, the board stops showing it and plays on', async ({
  page,
  site,
}) => {
  const gm = await startFight(page);
  const cdp = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
  await expect(gm.region('Cruzado')).toBeHidden();
  await gm.addShip('Wright');
  await page.reload();
  await gm.sees('Wright', 'Vessel, 250 of 250');
});

/** What a later release does as it opens: a new version of the database, and of each battle's row. */
const upgrade = (page: Page) =>
  page.evaluate(
    (format) =>
      new Promise<void>((resolve) => {
        const request = indexedDB.open('aloft', format * 10);
        request.onupgradeneeded = () => {
          const battles = request.transaction!.objectStore('battles');
          const all = battles.getAll();
          all.onsuccess = () => all.result.forEach((row) => battles.put({ ...row, format }));
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    FORMAT + 1,
  );

test('tabs of an older release write nothing over newer data', async ({ page, context }) => {
  const board = await startFight(page);
  const [library, settings] = [new Gm(await context.newPage()), await context.newPage()];
  await openLibrary(library.page);
  await settings.goto('./settings/');
  await page.bringToFront();
  await board.button('Vessel').tap();
  await board.pick('5');

  // The tap follows at once, before the board has found out for itself.
  const damage = await board.button('Damage', board.sheet).elementHandle();
  await upgrade(page);
  await damage!.evaluate((key: HTMLElement) => key.click());
  await expect(page.getByText('A newer Aloft').first()).toBeVisible();
  await expect(board.button('Add ship')).toBeDisabled();
  const newer = await stored(page);
  expect(newer.battles).toMatchObject([{ format: FORMAT + 1, seq: 2 }]);

  await library.page.bringToFront();
  expect(await openFile(library.page, fixture('backup'))).toContain('A newer Aloft');
  await library.button('Back up').tap();
  await expect(library.said).toContainText('Not backed up. A newer Aloft');
  await library.button('Add creature').tap();
  await library.fill('Name', 'Zephyr');
  await library.pick('Save');
  await expect(library.sheet).toContainText('Not saved. A newer Aloft');
  await settings.bringToFront();
  await settings.getByLabel('2024').check();
  await expect(alert(settings)).toContainText('A newer Aloft');

  await page.bringToFront();
  await page.reload();
  await board.button('Battles').tap();
  await board.pick('Delete', 'Delete');
  await expect(board.sheet).toContainText('Not saved. A newer Aloft');
  expect(await stored(page)).toEqual(newer);
  await expectRulings(page);
});
