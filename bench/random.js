import { createHash } from 'node:crypto';

/** @typedef {ReturnType<typeof seededRandom>} Random */

/** @param {string} seed The same seed gives the same choices. */
export function seededRandom(seed) {
  let draws = 0;

  /**
   * A whole number from `least` to `most`, both included.
   * @param {number} least
   * @param {number} most
   */
  function between(least, most) {
    const draw = createHash('sha256').update(`${seed}:${draws++}`).digest().readUInt32BE();
    return least + (draw % (most - least + 1));
  }

  return {
    between,
    /** @type {<T>(choices: readonly T[]) => T} */
    pick: (choices) => /** @type {never} */ (choices[between(0, choices.length - 1)]),
    /** @type {<T>(items: readonly T[]) => T[]} */
    shuffle: (items) =>
      items
        .map((item) => ({ item, place: between(0, 1e9) }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
  };
}
