/** @import { Action, Scenario, Tools } from '../scenario.js' */
import { fillLibrary, SYLLABLES } from '../fill-library.js';
import { bestiary } from '../large-files.js';
import { button } from './board.js';
import { addFlyers } from './sky.js';

/**
 * @param {number} flyers
 * @returns {Scenario}
 */
const players = (flyers) => ({
  name: `players-${flyers}`,
  like: 'counter',
  path: 'table/',
  usable: ['main p', /Round 1/],
  async setUp(tools) {
    await tools.page.getByRole('link', { name: 'Back to the GM' }).tap();
    await addFlyers(tools, flyers);
  },
  restored: ['main figure', /Griffon/],
});

/** @type {Action} */
const search = {
  name: 'search',
  like: 'keystroke',
  async run({ page, random, time }) {
    await page.getByRole('searchbox').fill(random.pick(SYLLABLES));
    await time(() => page.keyboard.press(random.pick(SYLLABLES).charAt(0)), page.getByRole('main'));
  },
};

/**
 * @param {number} creatures
 * @returns {Scenario}
 */
const library = (creatures) => ({
  name: `library-${creatures}`,
  like: 'counter',
  path: 'library/',
  usable: ['button:enabled', /Back up/],
  setUp: (tools) => fillLibrary(tools, creatures),
  actions: [search],
});

/** @type {(page: Tools['page'], text: string) => Promise<void>} */
const openFile = (page, text) =>
  page
    .locator('input[type=file]:enabled')
    .setInputFiles({ name: 'bestiary.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

/**
 * A file has six of a library's 500 creatures, each with other hit points.
 * @type {Scenario}
 */
const differingFile = {
  ...library(500),
  name: 'differing-file',
  async setUp({ page }) {
    await openFile(page, bestiary(500));
    await page.getByText('Added 500 creatures').waitFor();
  },
  actions: [
    {
      name: 'open the file',
      like: 'save',
      async run({ page, random, time }) {
        const said = page.getByRole('region', { name: 'Backups and files' }).getByRole('status');
        await time(() => openFile(page, bestiary(6, random.between(1, 50))), said);
        await page.getByRole('heading', { name: '6 creatures differ' }).waitFor();
        await button(page, 'Done').tap();
      },
    },
  ],
};

/** @type {Scenario[]} */
export default [
  ...[20, 200].map(players),
  ...[500, 5000].map(library),
  differingFile,
  {
    name: 'settings',
    like: 'calculator',
    path: 'settings/',
    usable: ['fieldset:enabled', /Edition/],
  },
];
