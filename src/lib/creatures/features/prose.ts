/**
 * Prose as the reader's patterns expect it. Every pattern in this folder is anchored or repeats a
 * bounded number of times, so reading takes time in step with the text's length.
 */

/** One line, with no emphasis marks, one kind of dash and apostrophe, and "feet" for "ft.". */
export const tidy = (text: string): string =>
  text
    .replace(/[*_]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/[’‘]/g, "'")
    .replace(/ ?(?:—|--|––) ?/g, ', ')
    .replace(/[−–‑]/g, '-')
    .replace(/\bft\b(?:\.(?! [A-Z]| \d|$))?/g, 'feet')
    .replace(/ ([.,])/g, '$1')
    .trim();

export const sentences = (text: string): string[] => text.split(/\.(?: |$)/);

/** The groups of a match, and the text on either side of it. */
export interface Found {
  groups: (string | undefined)[];
  before: string;
  rest: string;
}

export function find(pattern: RegExp, text: string): Found | null {
  const match = pattern.exec(text);
  if (!match) return null;
  const [whole, ...groups] = match;
  return {
    groups,
    before: text.slice(0, match.index),
    rest: text.slice(match.index + whole.length),
  };
}

export const pattern = (source: string, flags = 'i'): RegExp => new RegExp(source, flags);

/** A block's words for when something applies. Every target here is a creature, so that is no limit. */
export function limitingWords(words: string | undefined): string | null {
  if (!words || /^if (the target|it) is a creature$/i.test(words)) return null;
  return words.charAt(0).toLowerCase() + words.slice(1);
}
