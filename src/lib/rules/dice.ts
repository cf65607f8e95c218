import { LIMITS } from './limits';
import { fail, ok, type Result } from './result';
import { asTyped, formatNumber } from './words';

export interface Term {
  count: number;
  sides: number;
}

/** A sum of dice and a constant. */
export interface Dice {
  terms: Term[];
  bonus: number;
}

export interface Roll {
  total: number;
  faces: number[];
}

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

const LONGEST = 200;
const TOO_LONG = fail('That is too long to be dice.');

export const dice = (count: number, sides: number): Dice => ({
  terms: count > 0 ? [{ count, sides }] : [],
  bonus: 0,
});

export const addDice = (a: Dice, b: Dice): Dice => ({
  terms: [...a.terms, ...b.terms],
  bonus: a.bonus + b.bonus,
});

export const doubleDice = ({ terms, bonus }: Dice): Dice => ({
  terms: terms.map(({ count, sides }) => ({ count: count * 2, sides })),
  bonus,
});

const sum = (terms: Term[], of: (term: Term) => number): number =>
  terms.reduce((total, term) => total + of(term), 0);

export const countDice = ({ terms }: Dice): number => sum(terms, (term) => term.count);
export const lowest = (set: Dice): number => countDice(set) + set.bonus;
export const highest = (set: Dice): number => sum(set.terms, (t) => t.count * t.sides) + set.bonus;

/** Rounded down, as stat blocks give it. */
export const average = (set: Dice): number => Math.floor((lowest(set) + highest(set)) / 2);

export function roll({ terms, bonus }: Dice, random: Random): Roll {
  const faces = terms.flatMap(({ count, sides }) =>
    Array.from({ length: count }, () => 1 + Math.floor(random() * sides)),
  );
  return { faces, total: faces.reduce((total, face) => total + face, bonus) };
}

export function formatDice({ terms, bonus }: Dice): string {
  const text = terms.map(({ count, sides }) => `${count}d${sides}`).join(' + ');
  if (!text) return String(bonus).replace('-', '−');
  return bonus ? `${text} ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)}` : text;
}

/** "20 to 120, average 70" */
export const formatSpread = (least: number, most: number, mean: number): string =>
  `${formatNumber(least)} to ${formatNumber(most)}, average ${formatNumber(mean)}`;

export const describeDice = (set: Dice): string =>
  formatSpread(lowest(set), highest(set), average(set));

/** Reads "28d10", "d20", "28D10 + 5" or "1d4 + 4d6 − 1". */
export function parseDice(text: string): Result<Dice> {
  const typed = asTyped(text).replace(/[−–]/g, '-');
  if (!typed) return fail('It is empty. Type dice, such as 2d6 + 3.');
  if (typed.length > LONGEST) return TOO_LONG;

  const set: Dice = { terms: [], bonus: 0 };
  for (const part of typed.split(/(?=[+-])/)) {
    const match = /^([+-]?)\s*(?:(\d*)\s*d\s*(\d+)|(\d+))\s*$/.exec(part);
    if (!match) return fail(`“${text.trim()}” is not dice. Type them like 2d6 + 3.`);
    const [, sign, count, sides, constant] = match;
    if (constant) set.bonus += Number(`${sign}${constant}`);
    else if (sign === '-') return fail('Dice can be added, but not taken away.');
    else set.terms.push({ count: Number(count || 1), sides: Number(sides) });
  }

  if (set.terms.some((term) => term.count < 1)) return fail('Roll at least one die.');
  if (set.terms.some((term) => term.sides < 1 || term.sides > LIMITS.sides)) {
    return fail(`A die has from 1 to ${LIMITS.sides} sides.`);
  }
  if (countDice(set) > LIMITS.dice) return fail(`Too many dice: the most is ${LIMITS.dice}.`);
  if (!(Math.abs(set.bonus) <= LIMITS.number)) {
    return fail(`Too large: the most is ${formatNumber(LIMITS.number)}.`);
  }
  // Dice are kept and linked as they are written out, which must read back.
  return formatDice(set).length > LONGEST ? TOO_LONG : ok(set);
}
