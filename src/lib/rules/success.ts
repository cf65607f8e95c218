/** When a roll of the d20 succeeds. Rolling one and working out its odds both ask here. */

/**
 * Whether an attack hits, whoever makes it. A natural 20 always hits, and a natural 1 always
 * misses.
 */
export const attackHits = (face: number, bonus: number, ac: number): boolean =>
  face === 20 || (face !== 1 && face + bonus >= ac);

/** On a check or save, a natural 20 or 1 means nothing. */
export const checkPasses = (face: number, bonus: number, dc: number): boolean => face + bonus >= dc;
