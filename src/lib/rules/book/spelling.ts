/** How typed words are compared with known ones. The book's search and the ask bar share it. */
import { asTyped, fold } from '$lib/core/words';

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const KEY_ROWS = 'qwertyuiop asdfghjkl zxcvbnm';
const SHORTEST_RESPELT = 3;
const LONGEST_RESPELT = 24;
/** In a shorter word, one wrong letter is likely to be another word: "fail", "ghast". */
const FREE_SWAP_FROM = 6;

/** A word without its plural. It need not be English, so long as both forms agree. */
export const singular = (word: string): string =>
  word.length < 4
    ? word
    : word
        .replace(/ies$/, 'y')
        .replace(/(?<kept>x|ch|sh|ss)es$/, '$<kept>')
        .replace(/([^s])s$/, '$1');

/** Lower case, with no accents, possessives or apostrophes inside words. */
export const normalise = (text: string): string =>
  fold(asTyped(text)).replace(/(\p{L})['’]s\b|(\p{L})['’](?=\p{L})/gu, '$1$2');

export const wordsOf = (text: string): string[] =>
  (normalise(text).match(/\p{L}+|\d+/gu) ?? []).map(singular);

const undouble = (word: string): string => word.replace(/(.)\1+/g, '$1');

const neighbours = (a: string, b: string): boolean =>
  KEY_ROWS.includes(a + b) || KEY_ROWS.includes(b + a);

/** What the writer may have meant, had they made one slip. A first letter is only ever misplaced. */
function* slips(word: string): Generator<string> {
  for (let at = 1; at <= word.length; at++) {
    const [head, typed, tail] = [word.slice(0, at), word.charAt(at), word.slice(at + 1)];
    yield head + tail;
    yield head.slice(0, -1) + typed + head.slice(-1) + tail;
    for (const letter of LETTERS) {
      yield head + letter + typed + tail;
      if (typed && (word.length >= FREE_SWAP_FROM || neighbours(letter, typed)))
        yield head + letter + tail;
    }
  }
}

/** The known words one slip away. Its cost depends on the word, not on how many are known. */
export function respell(word: string, known: (word: string) => boolean): string[] {
  if (word.length < SHORTEST_RESPELT || word.length > LONGEST_RESPELT) return [];
  const found = new Set<string>();
  for (const slip of slips(word)) {
    const meant = slip.endsWith('s') ? singular(slip) : slip;
    if (meant.length > SHORTEST_RESPELT && known(meant)) found.add(meant);
  }
  // "Fal" is "fall" before it is "fail".
  const doubled = [...found].filter((meant) => undouble(meant) === undouble(word));
  return doubled.length ? doubled : [...found];
}
