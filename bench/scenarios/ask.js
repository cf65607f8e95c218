/** @import { Action, Scenario, Tools } from '../scenario.js' */

const LIBRARY = 5000;
const SYLLABLES = ['ar', 'bel', 'cor', 'dra', 'en', 'fal', 'gor', 'hy', 'ith', 'mor', 'nix', 'ul'];
const KINDS = ['Dragon', 'Drake', 'Eagle', 'Wind Spirit', 'Devil', 'Swarm'];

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

/**
 * Writes creatures straight into the library's table.
 * @param {Tools} tools
 */
async function fillLibrary({ page, random }) {
  // An answer about a creature means that the database has been made.
  await page.getByRole('searchbox').fill('roc');
  await page.getByLabel('Answer', { exact: true }).getByText('Roc').waitFor();
  const word = () => [1, 2, 3].map(() => random.pick(SYLLABLES)).join('');
  const names = Array.from({ length: LIBRARY }, () => `${word()} ${word()} ${random.pick(KINDS)}`);

  await page.evaluate(async (names) => {
    const abilities = { str: 16, dex: 12, con: 14, int: 8, wis: 10, cha: 8 };
    const blank = {
      age: null,
      height: null,
      weight: null,
      gear: null,
      athletics: null,
      acrobatics: null,
    };
    const stats = {
      ...blank,
      abilities,
      size: 'large',
      walk: 30,
      fly: 60,
      ac: 14,
      hp: 50,
      hover: false,
      ignoresWind: false,
      immunities: [],
    };
    const opening = indexedDB.open('aloft');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('creatures', 'readwrite');
    for (const [index, name] of names.entries()) {
      writing
        .objectStore('creatures')
        .put({ id: `bench-${index}`, name, source: null, party: false, stats });
    }
    await new Promise((resolve) => (writing.oncomplete = resolve));
    opening.result.close();
  }, names);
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
export default [home, { ...home, name: 'big-library', setUp: fillLibrary }];
