/** @import { Action, Scenario, Tools } from '../scenario.js' */
import { fillLibrary } from '../fill-library.js';
import { ANSWERED } from './rulings.js';

/**
 * Types the last character of a question.
 * @param {string} name
 * @param {(random: Tools['random']) => string} question
 * @returns {Action}
 */
const finish = (name, question) => ({
  name,
  like: 'keystroke',
  async run({ page, random, time }) {
    const [bar, text] = [page.getByRole('searchbox'), question(random)];
    await bar.fill('roc');
    await page.getByLabel('Answer', { exact: true }).getByText('Roc').waitFor();
    await bar.fill(text.slice(0, -1));
    await time(() => page.keyboard.press(text.slice(-1)), page.getByRole('main'));
  },
});

const ACTIONS = [
  finish('a fall', (random) => `fall ${random.between(100, 999)}`),
  finish('a creature', (random) => `adult red dragon wind ${random.between(10, 99)}`),
  finish('a slip', (random) => `wyvren dive from ${random.between(100, 999)}`),
  finish('not understood', (random) => `griffon falls into ${random.pick(['lava', 'brambles'])}`),
];

/** @param {Tools} tools */
async function setUp(tools) {
  // An answer about a creature means that the database has been made.
  await tools.page.getByRole('searchbox').fill('roc');
  await tools.page.getByLabel('Answer', { exact: true }).getByText('Roc').waitFor();
  await fillLibrary(tools, 5000);
}

/** @type {Scenario} */
const home = {
  name: 'home',
  like: 'calculator',
  path: '',
  usable: ['#svelte-announcer', /^/],
  actions: ACTIONS,
};

/** @type {Scenario[]} */
export default [
  home,
  { ...home, name: 'big-library', setUp },
  { name: 'linked', like: 'calculator', path: '?q=fall 850', usable: ANSWERED },
];
