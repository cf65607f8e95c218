import { expect, test } from './support';
import { Gm } from './support/fight';
import { fixture } from './support/fixtures';
import { openFile, openLibrary } from './support/library';

const KEPT = JSON.parse(fixture('database', 1));

/** Leaves the browser's storage as the first release left it, before any page of today's has run. */
async function plantFormat1(page) {
  await page.goto('./manifest.webmanifest');
  await page.evaluate(
    ({ meta, ...tables }) =>
      new Promise((resolve) => {
        const request = indexedDB.open('aloft', 10);
        request.onupgradeneeded = () => {
          for (const [name, rows] of Object.entries(tables)) {
            const keyPath = name === 'log' ? ['battle', 'seq'] : 'id';
            const store = request.result.createObjectStore(name, { keyPath });
            for (const row of rows) store.add(row);
          }
          const store = request.result.createObjectStore('meta');
          for (const [key, value] of meta) store.add(value, key);
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    KEPT,
  );
}

const WAYS_IN = {
  database: plantFormat1,
  async backup(page) {
    await openLibrary(page);
    await openFile(page, fixture('backup', 1));
  },
};

for (const [what, bringIn] of Object.entries(WAYS_IN)) {
  test(`a ${what} from the first release opens mid-round, plays on, and undoes to its start`, async ({
    page,
  }) => {
    await bringIn(page);
    const gm = await new Gm(page).open('./sky/');
    await expect(gm.region('Gargoyle 2')).toHaveAttribute('aria-current', 'true');
    await gm.card('Brannoch');
    await expect(gm.sheet).toContainText('Stunned, save ends');
    await gm.pick('Close');
    await gm.nextTurn();
    await expect(gm.said).toContainText('Hawk’s turn');

    const undo = gm.button('Undo');
    while (await undo.isEnabled()) await gm.saved(() => undo.press('Enter'));
    await expect(page.getByRole('button', { name: 'Choose a flyer' })).toBeVisible();

    await gm.battleMenu('All battles');
    await expect(gm.sheet.getByRole('button', { name: 'Send' })).toHaveCount(4);
  });
}
