/** A formula with dice in it, as the dice and the one number that a stat block prints. */
import { addDice, average, dice, formatDice, type Dice } from '$lib/core/dice';
import { quote } from '../remarked';
import { unknown, withoutLabels } from './formula';

const LONGEST = 300;

/** The terms of a sum, each with its sign. What is in brackets stays in one term. */
function termsOf(formula: string): string[] {
  const terms = [''];
  let depth = 0;
  for (const mark of formula.match(/@[\w.-]*\w|\S/g) ?? []) {
    if (depth === 0 && /^[-+]$/.test(mark) && /[\w)] ?$/.test(terms.at(-1)!)) terms.push('');
    depth += Number(mark === '(') - Number(mark === ')');
    terms[terms.length - 1] += mark.startsWith('@') ? `${mark} ` : mark;
  }
  return terms;
}

/** `amount` works out a term that has no dice. */
export function diceOf(formula: string, amount: (term: string) => number): Dice {
  if (formula.length > LONGEST) unknown(`only Foundry can work out ${quote(formula)}`);
  const sum = termsOf(withoutLabels(formula)).map((term): Dice => {
    const [, count, sides] = /^\+*(\d*|\(.*\))d(\d+)$/i.exec(term) ?? [];
    if (sides) return dice(count ? Math.floor(amount(count)) : 1, Number(sides));
    return { terms: [], bonus: term ? amount(term) : 0 };
  });
  const { terms, bonus } = sum.reduce(addDice);
  return { terms, bonus: Math.floor(bonus) };
}

export const diceText = (set: Dice): string => formatDice(set).replace('−', '-');

/** "13 (2d6 + 6)", or "1" where nothing is rolled. */
export const withAverage = (set: Dice): string =>
  set.terms.length > 0 ? `${Math.max(0, average(set))} (${diceText(set)})` : diceText(set);
