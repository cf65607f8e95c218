export const SYLLABLES = [
  'ar',
  'bel',
  'cor',
  'dra',
  'en',
  'fal',
  'gor',
  'hy',
  'ith',
  'mor',
  'nix',
  'ul',
];
const KINDS = ['Dragon', 'Drake', 'Eagle', 'Wind Spirit', 'Devil', 'Swarm'];

/**
 * Writes creatures straight into the library's table, which must exist.
 * @param {import('./scenario.js').Tools} tools
 * @param {number} length
 */
export async function fillLibrary({ page, random }, length) {
  const word = () => [1, 2, 3].map(() => random.pick(SYLLABLES)).join('');
  const names = Array.from({ length }, () => `${word()} ${word()} ${random.pick(KINDS)}`);

  await page.evaluate(async (names) => {
    const abilities = { str: 16, dex: 12, con: 14, int: 8, wis: 10, cha: 8 };
    const blank = {
      age: null,
      height: null,
      weight: null,
      gear: null,
      athletics: null,
      acrobatics: null,
      proficiency: null,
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
