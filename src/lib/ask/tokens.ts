/** Cuts a question into words, numbers with their units, and dice. */
import { normalise, singular, wordsOf } from '$lib/rules/book/spelling';
import { SPELLINGS } from '$lib/core/numbers';

export type Dimension = 'length' | 'weight' | 'wind' | 'knots' | 'count' | 'bonus';

export interface Unit {
  name: keyof typeof SPELLINGS;
  dimension: Dimension;
  /** How many of `name` the typed unit is. */
  times?: number;
}

export interface TypedNumber {
  /** With their sign, if one was typed. */
  digits: string;
  unit: Unit | null;
}

export interface Token {
  text: string;
  /** The form in which it is looked up. */
  word: string;
  amount?: TypedNumber;
  dice?: true;
}

const UNITS: [spelling: RegExp, unit: Unit][] = [
  [SPELLINGS.ft, { name: 'ft', dimension: 'length' }],
  [SPELLINGS.m, { name: 'm', dimension: 'length' }],
  [SPELLINGS.lb, { name: 'lb', dimension: 'weight' }],
  [SPELLINGS.kg, { name: 'kg', dimension: 'weight' }],
  [SPELLINGS.mph, { name: 'mph', dimension: 'wind' }],
  [SPELLINGS['km/h'], { name: 'km/h', dimension: 'wind' }],
  [SPELLINGS.kt, { name: 'kt', dimension: 'knots' }],
  [/^(yds?|yards?)$/, { name: 'ft', dimension: 'length', times: 3 }],
  [/^miles?$/, { name: 'ft', dimension: 'length', times: 5280 }],
  [/^km$/, { name: 'm', dimension: 'length', times: 1000 }],
  [/^tons?$/, { name: 'lb', dimension: 'weight', times: 2000 }],
];

const DIE = String.raw`(?:\d+ ?)?d\d+`;
const SIGN = String.raw`(?:\+ ?|(?<![\p{L}\d])-)?`;
const PLAIN_DIGITS = String.raw`(?:(?<![\p{L}\d.])\.)?\d+(?:[.,]\d+)*`;
const SPACED_DIGITS = String.raw`[1-9]\d{0,2}(?: \d{3})+(?![\d.,]?\d)`;

const pattern = (digits: string): RegExp =>
  new RegExp(
    [
      String.raw`(?<dice>${DIE}(?: ?[+-] ?(?:${DIE}|\d+))*)`,
      String.raw`km/h|(?:5e|3d)\b|(?<=\d)['’′]`,
      String.raw`(?<digits>${SIGN}(?:${digits}))(?:(?:st|nd|rd|th)\b)?`,
      // Any symbol but punctuation is a word too, and so has to be understood.
      String.raw`\p{L}+|[^\s.,;:?!()"“”'‘’=&—-]`,
    ].join('|'),
    'gu',
  );

const PATTERNS = {
  apart: pattern(PLAIN_DIGITS),
  joined: pattern(`${SPACED_DIGITS}|${PLAIN_DIGITS}`),
};

/** "60 100" may be one number or two, so `spaced` says how to take it. */
export function tokenize(question: string, spaced: keyof typeof PATTERNS): Token[] {
  const text = normalise(question)
    .replace(/\s+/g, ' ')
    .replace(/[−–]/g, '-')
    .replace(/(\p{L}{3})\/(?=\p{L})/gu, '$1 ')
    .replace(/miles? (per|an) hour/g, 'mph')
    .replace(/(km|kilomet(er|re)s?) (per|an) hour|km\/hr/g, 'kph')
    .replace(/\b5\.5e\b/g, '2024');

  return [...text.matchAll(PATTERNS[spaced])].map(({ 0: text, groups: { dice, digits } = {} }) => {
    if (dice) return { text, word: text, dice: true };
    if (digits) return { text, word: digits, amount: { digits, unit: null } };
    return { text, word: /^\d/.test(text) ? wordsOf(text).join(' ') : singular(text) };
  });
}

export const unitSpelt = (word: string): Unit | undefined =>
  UNITS.find(([spelling]) => spelling.test(word))?.[1];

/** Folds each unit into the number before it. */
export function joinUnits(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    const unit = last?.amount?.unit === null && unitSpelt(token.word);
    if (last?.amount && unit) {
      const text = `${last.text} ${token.text}`;
      joined.splice(-1, 1, { text, word: text, amount: { ...last.amount, unit } });
    } else {
      joined.push(token);
    }
  }
  return joined;
}

export const isSigned = ({ digits }: TypedNumber): boolean => /^[+-]/.test(digits);

/** Whether a number, as it was typed, could measure this. */
export function measures(amount: TypedNumber, dimension: Dimension): boolean {
  if (amount.unit?.dimension === 'knots' && dimension === 'wind') return true;
  if (amount.unit) return amount.unit.dimension === dimension;
  return dimension === 'bonus' || !isSigned(amount);
}
