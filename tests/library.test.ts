import type { Page, Route } from '@playwright/test';
import { fiveETools } from '../src/lib/import/creatures/samples';
import { expect, SLOW, test } from './support';
import { Gm } from './support/fight';
import { fixture } from './support/fixtures';
import { backUp, openFile, openLibrary, saved, stored } from './support/library';

const BACKUP = fixture('backup');
const REMINDER = 'The browser could erase work';

const answer = (page: Page) => page.getByLabel('Answer', { exact: true });

/** Opens the library, holding back each script that its HTML does not name until told to go on. */
async function holdLateParts(page: Page, then: (route: Route) => Promise<void>) {
  const html = await (await page.request.get('./library/')).text();
  let goOn!: () => void;
  const told = new Promise<void>((resolve) => (goOn = resolve));
  await page.route(
    ({ pathname }) => pathname.includes('/chunks/') && !html.includes(pathname),
    (route) => told.then(() => then(route)),
  );
  await openLibrary(page);
  return goOn;
}

test.beforeEach(({ page }) => openLibrary(page));

test('a creature is typed once, and the calculators follow its edits and its end', async ({
  page,
}) => {
  const gm = new Gm(page);
  await gm.button('Add creature').tap();
  await gm.pick('Save');
  await expect(gm.sheet).toContainText('Name: It cannot be empty.');
  await gm.fill('Name', 'Zephyr');
  await gm.fill('Fly speed', 50);
  await gm.pick('Save');
  await expect(gm.button('Zephyr')).toContainText(/fly 50 ft.*AC missing.*HP missing/s);

  await page.goto('./rulings/dive/?height=2000');
  await page.getByRole('button', { name: /creature/i }).tap();
  await gm.pick('Zephyr');
  await expect(answer(page)).toContainText('250 ft');

  await openLibrary(page);
  await gm.button('Zephyr').tap();
  await gm.fill('Fly speed', 70);
  await gm.pick('Save');
  await expect(gm.sheet).toBeHidden();
  await page.goto('./rulings/dive/');
  await expect(answer(page)).toContainText('350 ft');

  await openLibrary(page);
  await gm.button('Zephyr').tap();
  await gm.pick('Delete', 'Keep', 'Delete', 'Delete');
  await expect(gm.button('Zephyr')).toBeHidden();
  await page.goto('./rulings/dive/');
  await expect(answer(page)).not.toBeEmpty();
  await expect(page.getByRole('main')).not.toContainText('Zephyr');
});

test('a copy of an SRD flyer joins the party, in every tab', async ({ page, context }) => {
  const [gm, other] = [new Gm(page), new Gm(await context.newPage())];
  await openLibrary(other.page);
  await page.bringToFront();
  await gm.button('Add creature').tap();
  for (const name of ['Pegasus', 'Roc']) {
    await gm.pick('Copy an SRD creature');
    await gm.fill('Creature', name);
    await gm.pick(name);
    await expect(gm.sheet.getByLabel('Name')).toHaveValue(name);
  }
  await gm.fill('Name', 'Goldwing');
  await gm.pick('Copy an SRD creature');
  await gm.fill('Creature', 'griffon');
  await gm.pick('Griffon');
  await gm.choose('In the party');
  await gm.pick('Save');
  await expect(other.button('Goldwing')).toContainText(/fly 80 ft.*AC 12.*HP 59.*Party/s);

  await gm.open('./sky/');
  await gm.button('Add flyer').tap();
  await gm.finish('Add the party');
  await expect(gm.region('Goldwing')).toBeVisible();
});

test('a party member with Fly speed blank is said to walk, and joins on the ground', async ({
  page,
}) => {
  const gm = new Gm(page);
  await gm.button('Add creature').tap();
  await gm.fill('Name', 'Bram');
  await expect(gm.sheet).toContainText('With Fly speed blank it flies');
  await gm.choose('In the party');
  await expect(gm.sheet).toContainText('With Fly speed blank it is a walker');
  await gm.pick('Save');
  await expect(gm.button('Bram')).toContainText('cannot fly');

  await gm.open('./sky/');
  await gm.addFlyer('Roc');
  await gm.enter('Roc', 'Altitude', 400, 'Set');
  await gm.button('Add flyer').tap();
  await gm.finish('Add the party');
  await gm.sees('Bram', 'Altitude, 0 ft');
});

test('a sea ship made from the roster fights on when its vessel is deleted', async ({ page }) => {
  const gm = new Gm(page);
  await gm.button('Add vessel').tap();
  await gm.pick('Copy a roster vessel', 'Wright', 'Copy a roster vessel', 'Cruzado');
  await expect(gm.sheet.getByLabel('Name')).toHaveValue('Cruzado');
  await gm.fill('Name', 'Marisol');
  await gm.fill('Vessel HP', 400);
  await gm.sheet.getByLabel('Sea ship').check();
  await gm.pick('Save');
  await expect(gm.button('Marisol')).toContainText('400 HP · 28d10');

  await gm.open('./ships/');
  await gm.addShip('Marisol');
  await openLibrary(page);
  await gm.button('Marisol').tap();
  await gm.pick('Delete', 'Delete');
  await expect(gm.button('Marisol')).toBeHidden();
  await gm.open('./ships/');
  await gm.sees('Marisol', 'Vessel, 400 of 400', 'Rigging, 80 of 80');
});

test('a backup opens on a new phone, with its settings, and is written the same', async ({
  page,
}) => {
  const gm = new Gm(page);
  await expect(page.getByText('No backup yet')).toBeVisible();
  await expect(page.getByText(REMINDER)).toBeHidden();
  expect(await openFile(page, BACKUP)).toContain('Added 2 battles, 2 creatures and 1 vessel');
  await expect(page.getByText(REMINDER)).toBeVisible();

  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(gm.button('Use its settings')).toBeHidden();

  const { written, ...rest } = JSON.parse(BACKUP);
  expect(JSON.parse(await backUp(page))).toMatchObject(rest);
  await expect(page.getByText('Last backup')).toBeVisible();
  await expect(page.getByText(REMINDER)).toBeHidden();

  expect(await openFile(page, BACKUP)).toContain('Nothing new');

  await gm.open('./ships/');
  await gm.sees('Cruzado', 'Lift, 0 of 60, failed');
});

test('a file that is cut short, foreign or newer is named so, and changes nothing', async ({
  page,
}) => {
  const before = await stored(page);
  expect(await openFile(page, BACKUP.slice(0, -200))).toContain('cut short');
  expect(await openFile(page, Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 255]))).toContain('not JSON');
  expect(await openFile(page, BACKUP.replace(/"format":\d+/, '"format":99'))).toContain(
    'newer Aloft',
  );
  expect(await stored(page)).toEqual(before);
});

test('a creature is the same pasted, or saved with either byte-order mark', async ({ page }) => {
  const gm = new Gm(page);
  const text = JSON.stringify({ monster: [fiveETools, { ...fiveETools, name: 'Blob', hp: -1 }] });
  await gm.button('Paste').tap();
  await gm.sheet.getByRole('textbox').fill(text.slice(0, -1));
  await gm.pick('Add');
  await expect(gm.said).toContainText('Nothing was added');
  await gm.button('Paste').tap();
  await expect(gm.sheet.getByRole('textbox')).toHaveValue(text.slice(0, -1));
  await gm.sheet.getByRole('textbox').fill(text);
  await gm.pick('Add');
  await expect(gm.said).toContainText(/Added 1 creature.*Blob: Check its HP/s);
  for (const encoding of ['utf8', 'utf16le'] as const) {
    const said = await openFile(page, Buffer.from(`\uFEFF${text}`, encoding));
    expect(said).toContain('Already here, and skipped: 1 creature');
  }
});

test('a long file shows its progress, and its creatures can be searched', async ({ page }) => {
  const shares = await page.evaluateHandle(() => {
    const seen = new Set<number | undefined>();
    const look = () => seen.add(document.querySelector('progress')?.value);
    new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ['value'] });
    return seen;
  });
  const monster = Array.from({ length: 4000 }, (_, n) => ({ ...fiveETools, name: `Drake ${n}` }));
  expect(await openFile(page, JSON.stringify({ monster }))).toContain('Added 4,000 creatures');
  expect(await shares.evaluate((seen) => [...seen])).toEqual(
    expect.arrayContaining([0.25, 0.5, 0.75]),
  );

  await page.getByRole('searchbox').fill('drake 3141');
  await expect(page.getByRole('button', { name: /^Drake/ })).toHaveText([/Drake 3141/]);
});

test(
  'with no share sheet a ship or a battle is downloaded, and opens elsewhere',
  SLOW,
  async ({ page, profile }) => {
    const gm = await new Gm(page).open('./ships/');
    await gm.addShip('Cruzado');
    await gm.enter('Cruzado', 'Lift', 30, 'Damage');
    const ship = await saved(page, () => gm.menu('Cruzado', 'Send'));
    await gm.battleMenu('All battles');
    const battle = await saved(page, () => gm.pick('Send'));
    expect([ship.name, battle.name]).toEqual(['Cruzado.aloft.txt', 'First-battle.aloft.txt']);

    const friend = new Gm(await profile.restart());
    await openLibrary(friend.page);
    expect(await openFile(friend.page, ship.text)).toContain('Cruzado has joined');
    expect(await openFile(friend.page, battle.text)).toContain('Added 1 battle');
    await friend.button('First battle (from file)').click();
    await friend.sees('Cruzado', 'Lift, 30 of 60, degraded');
    await expect(friend.button('Undo: Lift −30')).toBeEnabled();
  },
);

test('a share sheet gets the file as text, and a download follows only if it fails', async ({
  page,
}) => {
  const shared: unknown[] = [];
  const outcomes = [null, 'AbortError', 'NotAllowedError'];
  let downloads = 0;
  page.on('download', () => downloads++);
  await page.exposeFunction('shareSheet', (file: unknown) => outcomes[shared.push(file) - 1]);
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ name, type }] }) => {
      const failure = await window.shareSheet({ name, type });
      if (failure) throw new DOMException('', failure);
    };
  });
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado');
  for (let n = 0; n < outcomes.length; n++) {
    await gm.menu('Cruzado', 'Send');
    await expect(gm.sheet).toBeHidden();
  }
  await expect.poll(() => downloads).toBe(1);
  expect(shared).toEqual(Array(3).fill({ name: 'Cruzado.aloft.txt', type: 'text/plain' }));
});

test(
  'unreadable rows are reported, kept and backed up, and the rest plays on',
  SLOW,
  async ({ page }) => {
    await openFile(page, BACKUP);
    const [ambush, home] = JSON.parse(BACKUP).battles;
    const smudged = { id: 'smudged', name: 7 };
    await stored(page, {
      battles: [{ ...ambush.row, battle: { ...ambush.row.battle, ships: 'illegible' } }],
      log: [{ ...home.log.at(-1), changes: 'illegible', text: null }],
      creatures: [smudged],
      vessels: [smudged],
    });

    const gm = new Gm(page);
    await page.goto('./ships/');
    await expect(page.getByRole('alert')).toContainText('This battle cannot be read');
    await gm.button('Battles').tap();
    await gm.pick('The long way home');
    await gm.button('Undo').tap();
    await expect(gm.said).toContainText('cannot be read');
    await gm.enter('Cruzado', 'Hull', 5, 'Damage');
    await gm.battleMenu('Log');
    await expect(gm.sheet).toContainText(/takes 5.*This entry cannot be read.*joins the battle/s);

    await openLibrary(page);
    await expect(page.getByText(/1 (creature|vessel) cannot be read/)).toHaveCount(2);
    const backup = await backUp(page);
    expect(backup.match(/"illegible"|"smudged"/g)).toHaveLength(4);
    expect(await openFile(page, backup)).toMatch(/Added 1 battle.*Left in the file/s);
  },
);

test('a tap or a file that comes before the late parts of the page is not lost', async ({
  page,
}) => {
  const gm = new Gm(page);
  const arrive = await holdLateParts(page, (route) => route.continue());
  const said = openFile(page, BACKUP);
  await expect(page.getByText('Starting…')).toBeVisible();
  await gm.button('Add vessel').tap();
  await expect(gm.sheet).toBeHidden();

  arrive();
  await gm.pick('Close');
  await said;
  await expect(gm.said).toContainText('Added 2 battles');
});

test('a setting that cannot be saved for want of a script says so', async ({ page }) => {
  await page.goto('./settings/');
  await expect(page.getByLabel('2024')).toBeEnabled();
  await page.route('**/*.js', (route) => route.abort());
  await page.getByLabel('2024').check();
  await expect(page.getByRole('alert')).toContainText('Not saved. Part of Aloft did not load');
});

test('if the late parts never come, the page says so', async ({ page }) => {
  const fail = await holdLateParts(page, (route) => route.abort());
  await new Gm(page).button('Back up').tap();
  fail();
  await expect(page.getByRole('alert')).toContainText('Part of Aloft did not load');
  await expect(page.getByText('Starting…')).toBeHidden();
});
