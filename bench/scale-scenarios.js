/** The same work at several sizes. What `measure` does not time, each scenario tells `note`. */
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { bestiary, withLongLog } from './large-files.js';
import { board, button } from './scenarios/board.js';

/** @import { Page } from '@playwright/test' */
/** @import { Action, Scenario } from './scenario.js' */
/** @typedef {{ scratch: string, note: (what: string, ...times: number[]) => void }} Bench */

const PATIENCE = { timeout: 600_000 };
/** A short log is set up sooner, which must not leave its browser's caches any colder. */
const PROFILE_AGE_MS = 20_000;
const SCROLL = { frames: 60, pixelsPerFrame: 50 };

/**
 * The milliseconds from `start` until the library says that it is done.
 * @param {Page} page
 * @param {() => Promise<unknown>} start
 * @param {RegExp} done
 */
async function transfer(page, start, done) {
  const files = page.getByRole('region', { name: 'Backups and files' });
  const status = await files.getByRole('status').elementHandle();
  const watch = await page.evaluateHandle(
    (status) => ({
      took: new Promise((resolve) => {
        let begun = 0;
        for (const type of ['click', 'change']) {
          addEventListener(type, (event) => (begun = event.timeStamp), { capture: true });
        }
        new MutationObserver(() => {
          if (status.textContent.trim()) resolve(performance.now() - begun);
        }).observe(status, { childList: true });
      }),
    }),
    status,
  );
  await start();
  const took = await watch.evaluate(({ took }) => took);
  const said = await status.innerText();
  if (!done.test(said)) throw new Error(said);
  return /** @type {number} */ (took);
}

/** @param {Page} page */
async function backUp(page) {
  const download = page.waitForEvent('download', PATIENCE);
  const took = await transfer(page, () => button(page, 'Back up').tap(), /Backed up/);
  return { took, text: await readFile(await (await download).path(), 'utf8') };
}

/**
 * @param {Page} page
 * @param {string} scratch
 * @param {string} text
 */
async function open(page, scratch, text) {
  const path = join(scratch, 'file.json');
  await writeFile(path, text);
  await page.locator('input[type=file]:enabled').waitFor(PATIENCE);
  return transfer(page, () => page.getByLabel('Open file').setInputFiles(path), /Added/);
}

/**
 * @param {Bench} bench
 * @returns {Action}
 */
const scrollLog = ({ note }) => ({
  name: 'scroll the log',
  like: 'tap',
  async run({ page }) {
    const sheet = page.getByRole('dialog');
    if (!(await sheet.isVisible())) {
      await button(page, 'Battle menu').tap();
      await button(page, /^Log/).tap();
      await sheet.getByRole('listitem').first().waitFor();
    }
    const frames = await sheet.locator('> div').evaluate(async (list, scroll) => {
      const frame = () => new Promise(requestAnimationFrame);
      const times = [];
      for (let last = await frame(); times.length < scroll.frames;) {
        list.scrollBy(0, scroll.pixelsPerFrame);
        const now = await frame();
        times.push(now - last);
        last = now;
      }
      return times;
    }, SCROLL);
    note('log frame', ...frames);
  },
});

/**
 * @param {number} entries An even number.
 * @param {Bench} bench
 * @returns {Scenario}
 */
export function longBattle(entries, bench) {
  const short = board(2);
  const taps = short.actions?.filter(({ like }) => like === 'save') ?? [];
  return {
    ...short,
    async setUp(tools) {
      const { page } = tools;
      const aged = pause(PROFILE_AGE_MS);
      await short.setUp?.(tools);
      for (const key of [/^Damage/, /^Repair/]) {
        for (const name of [/^Hull,/, /^9$/, key]) await button(page, name).tap();
      }
      await button(page, /^Undo: Hull \+/).waitFor();
      await page.getByRole('link', { name: 'Library' }).tap();
      const file = withLongLog((await backUp(page)).text, entries);
      bench.note('restore', await open(page, bench.scratch, file));
      await button(page, /Play$/).tap();
      await button(page, /^Vessel,/).waitFor();
      await page.getByRole('link', { name: 'Library' }).tap();
      bench.note('backup', (await backUp(page)).took);
      await aged;
    },
    actions: [...taps, scrollLog(bench)],
  };
}

/** @type {Action[]} */
const LIBRARY_ACTIONS = [
  {
    name: 'search',
    like: 'keystroke',
    async run({ page, random, time }) {
      await page.getByRole('searchbox').fill(`drake ${random.between(1, 4)}`);
      await time(() => page.keyboard.press('5'), page.getByRole('region', { name: 'Creatures' }));
    },
  },
  {
    name: 'edit',
    like: 'save',
    async run({ page, random, time }) {
      const row = button(page, /^Squall Drake/);
      await row.tap();
      await page.getByLabel('HP', { exact: true }).fill(`${random.between(1000, 999_999)}`);
      await time(() => button(page, 'Save').tap(), row);
    },
  },
];

/**
 * @param {number} creatures
 * @param {Bench} bench
 * @returns {Scenario}
 */
export const largeLibrary = (creatures, { scratch, note }) => ({
  name: `${creatures}-creatures`,
  like: 'counter',
  path: 'library/',
  usable: ['button:enabled', /Add creature/],
  async setUp({ page }) {
    const anyCreature = button(page, /^Cloud Hound/);
    note('import', await open(page, scratch, bestiary(creatures)));
    await anyCreature.waitFor(PATIENCE);
    const { took, text } = await backUp(page);
    note('backup', took);
    await page.getByText('Delete many at once').tap();
    for (const name of [/^Delete/, /^Delete$/]) await button(page, name).tap();
    await anyCreature.waitFor({ state: 'hidden', ...PATIENCE });
    note('restore', await open(page, scratch, text));
  },
  restored: ['button:enabled', /^Cloud Hound/],
  actions: LIBRARY_ACTIONS,
});
