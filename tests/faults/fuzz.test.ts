import { open as openOnDisk, rm } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import * as samples from '../../src/lib/import/creatures/samples';
import { LIMITS } from '../../src/lib/core/limits';
import { expect, test } from '../support';
import { damaged } from '../support/damage';
import { Gm } from '../support/fight';
import { fixture } from '../support/fixtures';
import { backUp, openFile, openLibrary, stored } from '../support/library';

const REFUSED = /^Nothing was added from file\.json\. [A-Z].*\.$/s;
const ACCEPTED = /^(Added|Opened|Nothing new)/;

/** Undoes all that can be undone, on whichever screen is showing. */
const undoAll = (page: Page) =>
  page.evaluate(async () => {
    const undo = [...document.querySelectorAll('button')].find((b) => /^Undo/.test(b.innerText))!;
    const dock = document.querySelector('[data-seq]')!;
    while (!undo.disabled) {
      const saved = new Promise((resolve) =>
        new MutationObserver(resolve).observe(dock, { attributeFilter: ['data-seq'] }),
      );
      undo.click();
      await saved;
    }
  });

test('of 120 damaged backups, each changes nothing or can be shown and undone', async ({
  page,
}) => {
  const gm = new Gm(page);
  const whole = JSON.parse(fixture('backup'));
  const oneBattle = JSON.stringify({ ...whole, battles: whole.battles.slice(0, 1) });
  const count = { refused: 0, played: 0 };
  await openLibrary(page);

  let before = await stored(page);
  for (const text of damaged(oneBattle, 2, 120)) {
    const said = await openFile(page, text);
    if (!ACCEPTED.test(said)) {
      expect(said).toMatch(REFUSED);
      expect(await stored(page)).toEqual(before);
      count.refused++;
      continue;
    }
    if (said.includes('Play')) {
      await page.getByRole('button', { name: /Play$/ }).click();
      await expect(gm.button('Battle menu')).toBeEnabled();
      const name = count.played++ % 2 ? 'Sky' : 'Ships';
      await page.getByRole('link', { name, exact: true }).click();
      await expect(page).toHaveTitle(`${name} · Aloft`);
      await undoAll(page);
      await gm.battleMenu('All battles');
      await gm.pick('Delete', 'Delete');
      await expect(gm.sheet.getByRole('button', { name: 'Delete' })).toHaveCount(1);
      await gm.pick('Close');
      await openLibrary(page);
    }
    before = await stored(page);
  }
  console.log(count);
  expect(Math.min(count.refused, count.played)).toBeGreaterThan(10);
});

test('of 120 damaged creature files, each is refused or leaves a sound library', async ({
  page,
}) => {
  const { STATS, NAME, ...blocks } = samples;
  await openLibrary(page);
  for (const block of Object.values(blocks)) {
    for (const text of damaged(JSON.stringify(block), 3, 20)) {
      const said = await openFile(page, text);
      expect(said).toMatch(ACCEPTED.test(said) ? ACCEPTED : REFUSED);
      if (!said.includes('Choose below')) continue;
      const both = page.getByRole('button', { name: 'Keep both' }).first();
      await both.click();
      await expect(both).toHaveAttribute('aria-pressed', 'true');
    }
  }
  const { creatures, aside } = JSON.parse(await backUp(page));
  expect(creatures.length).toBeGreaterThan(10);
  expect(aside).toEqual([]);
});

test('files past the limits are refused, and add nothing', async ({ page }) => {
  await openLibrary(page);
  const before = await stored(page);

  const path = test.info().outputPath('huge.json');
  const huge = await openOnDisk(path, 'w');
  await huge.truncate(LIMITS.fileBytes + 1);
  await huge.close();
  await page.getByLabel('Open file').setInputFiles(path);
  await expect(page.getByRole('status')).toContainText('the most is 400 MB');
  await rm(path);

  const horde = Array(LIMITS.creatures + 1).fill({ name: 'Bat', size: ['T'], cr: '0' });
  expect(await openFile(page, JSON.stringify({ monster: horde }))).toContain('50,000');
  expect(await openFile(page, '['.repeat(1e6) + ']'.repeat(1e6))).toMatch(REFUSED);
  expect(await stored(page)).toEqual(before);
});
