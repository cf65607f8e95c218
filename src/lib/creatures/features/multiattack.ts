import { pattern, sentences } from './prose';

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = NUMBERS.join('|');
const ATTACKS = pattern(
  `\\b(${NUMBER}) (?:(?!(?:${NUMBER}) )[\\w'-]{1,30} ){0,5}?attacks?\\b`,
  'gi',
);
const OR = pattern(`\\bor (?:it )?(?:makes? )?(?=(?:${NUMBER}) )`);
const SWAPS = /\b(?:replace|in place of|instead of)\b|can't/i;

const count = (words: string): number =>
  [...words.matchAll(ATTACKS)].reduce(
    (total, [, number]) => total + NUMBERS.indexOf(number!.toLowerCase()) + 1,
    0,
  );

/** How many attacks a Multiattack makes, if every way of using it makes as many. */
export function countAttacks(text: string): number | null {
  const ways = sentences(text)
    .map((sentence) => sentence.split(', each of which', 1)[0]!)
    .filter((sentence) => /\bmakes?\b/.test(sentence) && !SWAPS.test(sentence))
    .flatMap((sentence) => sentence.split(':', 1)[0]!.split(OR).map(count));
  const [first] = ways;
  return first && ways.every((way) => way === first) && !/as many|\dd\d/.test(text) ? first : null;
}
