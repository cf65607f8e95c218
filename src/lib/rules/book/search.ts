import type { BookEntry } from './entry';
import { respell, wordsOf } from './spelling';

/** How much a word counts, by where in an entry it stands. */
const WEIGHTS = { name: 5, text: 1 } as const;
const MOST_WORDS = 12;
const COMMON = new Set(
  wordsOf(
    'a about an and are at can do does for how i in is it of on rule the to what when with work',
  ),
);

export interface SearchMatch {
  entry: BookEntry;
  /** Every word of the query is somewhere in it. */
  complete: boolean;
  /** Every word is in its title or among its other names, as a whole word. */
  named: boolean;
}

/** For each word, what it weighs in each entry that has it. */
function indexWords(entries: readonly BookEntry[]): Map<string, Map<BookEntry, number>> {
  const index = new Map<string, Map<BookEntry, number>>();
  for (const entry of entries) {
    const { title, also, statements, grid } = entry;
    const text = [...statements.map(({ text }) => text), grid?.head, grid?.rows].join(' ');
    const places = [
      [text, WEIGHTS.text],
      [`${title} ${also}`, WEIGHTS.name],
    ] as const;
    for (const [place, weight] of places) {
      for (const word of wordsOf(place))
        index.set(word, (index.get(word) ?? new Map<BookEntry, number>()).set(entry, weight));
    }
  }
  return index;
}

/** Makes a search that gives every entry with any word of the query, the best first. */
export function bookSearch(entries: readonly BookEntry[]): (query: string) => SearchMatch[] {
  const index = indexWords(entries);
  const words = [...index.keys()];

  /** The word itself and those that it begins, or else what it may be a slip for. */
  function meanings(typed: string): string[] {
    const begun = words.filter((word) => word.startsWith(typed));
    return begun.length ? begun : respell(typed, (word) => index.has(word));
  }

  return (query) => {
    const terms = wordsOf(query)
      .filter((word) => !COMMON.has(word))
      .slice(0, MOST_WORDS)
      .map((typed) => ({ typed, meant: meanings(typed) }));

    return entries
      .map((entry) => {
        const weigh = (word: string): number => index.get(word)?.get(entry) ?? 0;
        // A whole word counts twice: once as itself, and once as a word that it begins.
        const scores = terms.map(
          ({ typed, meant }) => weigh(typed) + Math.max(0, ...meant.map(weigh)),
        );
        return {
          entry,
          complete: scores.every((score) => score > 0),
          named: terms.every(({ typed }) => weigh(typed) >= WEIGHTS.name),
          score: scores.reduce((sum, score) => sum + score, 0),
        };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => +b.named - +a.named || b.score - a.score);
  };
}
