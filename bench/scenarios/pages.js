/** @import { Action, Scenario } from '../scenario.js' */
import { fillLibrary, SYLLABLES } from '../fill-library.js';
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

/** @type {Scenario[]} */
export default [
  ...[20, 200].map(players),
  ...[500, 5000].map(library),
  {
    name: 'settings',
    like: 'calculator',
    path: 'settings/',
    usable: ['fieldset:enabled', /Edition/],
  },
];
