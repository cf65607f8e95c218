import uFuzzy from '@leeoniya/ufuzzy';

const fuzzy = new uFuzzy({ intraMode: 1 });

/** The places of the names that match, forgiving one slip in each word. */
export const nearMisses = (names: string[], needle: string): number[] =>
  fuzzy.filter(names, needle) ?? [];
