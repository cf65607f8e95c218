/** Numbers that are spelled out: "two hundred and fifty". */
import { unitSpelt, type Token } from './tokens';

const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** Each word stands as one letter, so that the grammar of a number is a pattern. */
function letterOf({ text, amount }: Token): string {
  const value = ONES.indexOf(text);
  if (value >= 0) return value && value < 10 ? 'u' : 'n';
  if (TENS.includes(text)) return 't';
  return amount ? '#' : ('hk&'[['hundred', 'thousand', 'and'].indexOf(text)] ?? ' ');
}

const TO_99 = '(tu?|u|n)';
const TO_999 = `(${TO_99}?h(&?${TO_99})?|${TO_99})`;
/** It may not touch another number: "two fifty" and "2 hundred" are not two numbers each. */
const NUMERAL = new RegExp(`(?<![unthk#])(${TO_999}?k(&?${TO_999})?|${TO_999})(?![unthk#])`, 'g');

function valueOf(words: readonly string[]): number {
  let [thousands, rest] = [0, 0];
  for (const word of words) {
    if (word === 'thousand') [thousands, rest] = [rest || 1, 0];
    else if (word === 'hundred') rest = (rest || 1) * 100;
    else if (TENS.includes(word)) rest += 20 + 10 * TENS.indexOf(word);
    else if (word !== 'and') rest += ONES.indexOf(word);
  }
  return thousands * 1000 + rest;
}

/** Folds each into one token, unless it is part of a name. Plurals, as "hundreds", are no number. */
export function joinNumerals(tokens: readonly Token[], isName: (word: string) => boolean): Token[] {
  const letters = tokens.map(letterOf).join('');
  const joined = [...tokens];
  for (const { 0: found, index } of [...letters.matchAll(NUMERAL)].reverse()) {
    const words = tokens.slice(index, index + found.length).map(({ text }) => text);
    const [text, next] = [words.join(' '), tokens[index + 1]?.word ?? ''];
    // "One" by itself is more often someone.
    const someone = text === 'one' && next !== 'round' && !unitSpelt(next);
    if (someone || isName(text)) continue;
    const digits = String(valueOf(words));
    joined.splice(index, found.length, { text, word: digits, amount: { digits, unit: null } });
  }
  return joined;
}
