import type { Page } from '@playwright/test';
import { allPages, expect, started, test } from '../support';
import { Gm } from '../support/fight';
import { fixture } from '../support/fixtures';
import { backUp, openFile, openLibrary, saved } from '../support/library';
import { SHEETS, stageFight } from '../support/tour';

const MARKUP = `"'></title></textarea><img data-planted src=x><b data-planted>&amp;`;

/** The fields of a backup that hold what a user or another tool wrote. */
const WORDS = ['name', 'role', 'source', 'text', 'said', 'label'];

/** Puts markup after every name, note and sentence, the same way throughout so that logs still agree. */
const markUp = (backup: string) =>
  JSON.stringify(JSON.parse(backup), function (key, value) {
    const note = this.kind === 'notes' ? ['before', 'after'].includes(key) : key.endsWith(':lift');
    const isChoice = 'ends' in this || (key === 'role' && 'statBlock' in this);
    if (['depleted', 'miscalibrated'].includes(key)) return value.map((mark) => mark + MARKUP);
    const worded = typeof value === 'string' && (note || WORDS.includes(key)) && !isChoice;
    return worded ? `${value} ${MARKUP}` : value;
  });

/** Finds a combatant by the name that it had before the markup. */
class MarkedGm extends Gm {
  region = (name: string) => this.page.getByRole('region', { name: `${name} ${MARKUP}` });
}

async function expectOnlyText(page: Page) {
  for (const media of ['print', 'screen'] as const) {
    await page.emulateMedia({ media });
    await expect(page.locator('[data-planted]')).toHaveCount(0);
  }
}

async function expectShownAsText(page: Page) {
  await expect(page.getByRole('main')).toContainText(MARKUP);
  await expectOnlyText(page);
}

test('markup in every name and note stays text on each page, in print and in files', async ({
  page,
}) => {
  const gm = new MarkedGm(page);
  const backup = markUp(fixture('backup'));
  await openLibrary(page);
  expect(await openFile(page, backup, '<b data-planted>.json')).toContain('Added 2 battles');
  for (const name of ['Isolde', 'Gaivota']) {
    await gm.button(name).tap();
    await gm.pick('Delete');
    await expectShownAsText(page);
    await gm.pick('Close');
  }
  expect(JSON.parse(await backUp(page)).battles).toEqual(
    expect.arrayContaining(JSON.parse(backup).battles),
  );
  const skipped = JSON.stringify({
    monster: [{ name: MARKUP, size: [], cr: '1', source: 'Ours' }],
  });
  expect(await openFile(page, skipped)).toContain(MARKUP);
  await expectOnlyText(page);

  await page.goto('./?q=squall drake');
  await expectShownAsText(page);
  await page.goto('./rulings/dive/');
  await page.getByRole('button', { name: /creature/i }).tap();
  await gm.pick('Squall Drake');
  await expectShownAsText(page);
  for (const path of allPages()) {
    await page.goto(path);
    await started(page);
    await (/ships|sky|table|library/.test(path) ? expectShownAsText : expectOnlyText)(page);
  }

  await gm.open('./ships/');
  const ship = await saved(page, () => gm.menu('Cruzado', 'Send'));
  expect(JSON.parse(ship.text).ships[0].notes[0].text).toContain(MARKUP);
  await gm.battleMenu('Log');
  const log = await saved(page, () => gm.pick('Save as a text file'));
  expect(log.text).toContain(`joins the battle. ${MARKUP}`);
  for (const { name } of [ship, log]) expect(name).toMatch(/^[^<>/"]+\.txt$/);
});

test('it stays text in every sheet of a fight', async ({ page, profile }) => {
  await stageFight(new Gm(page));
  await new Gm(page).addFlyer('Mage');
  await openLibrary(page);
  const backup = markUp(await backUp(page));

  const gm = new MarkedGm(await profile.restart());
  await openLibrary(gm.page);
  await openFile(gm.page, backup);
  for (const [path, sheets] of Object.entries(SHEETS)) {
    await gm.open(path);
    for (const open of Object.values(sheets)) {
      await open(gm);
      await expect(gm.sheet).toBeVisible();
      await expectShownAsText(gm.page);
      await gm.pick('Close');
    }
  }
});
