/** Foundry's formulas, as far as they have one answer: sums, products, a few functions and `@paths`. */
import { quote } from '../remarked';

/** Stops the working out of one stat. Its message is the reason, as the end of a sentence. */
export class Unknown extends Error {}

export function unknown(why: string): never {
  throw new Unknown(why);
}

/** The result of some work, or else what stands in for it, given the reason that it failed. */
export function attempt<T, U>(work: () => T, otherwise: (why: string) => U): T | U {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unknown) return otherwise(error.message);
    throw error;
  }
}

const LONGEST = 300;
const TOKEN = /@[\w.-]*\w|\d*\.?\d+|[a-z]+|\S/gi;
/** A term may carry a label, as in "2[Ring]". */
export const withoutLabels = (formula: string): string => formula.replace(/\[[^\]]*\]/g, '');

const FUNCTIONS = new Map<string, (...values: number[]) => number>(
  (['floor', 'ceil', 'round', 'abs', 'sign', 'min', 'max'] as const).map((n) => [n, Math[n]]),
);

export function evaluate(formula: string, lookUp: (path: string) => number): number {
  const giveUp = (): never => unknown(`only Foundry can work out ${quote(formula)}`);
  if (formula.length > LONGEST) giveUp();
  const tokens: string[] = withoutLabels(formula).match(TOKEN) ?? [];
  const take = (token: string): boolean => tokens[0] === token && Boolean(tokens.shift());

  function bracketed(): number[] {
    const values = [sum()];
    while (take(',')) values.push(sum());
    return take(')') ? values : giveUp();
  }

  function term(): number {
    const token = tokens.shift() ?? giveUp();
    if (token === '+') return term();
    if (token === '-') return -term();
    if (token === '(') return bracketed()[0]!;
    if (token.startsWith('@')) return lookUp(token.slice(1));
    const apply = FUNCTIONS.get(token.toLowerCase());
    return apply && take('(') ? apply(...bracketed()) : Number(token);
  }

  function product(): number {
    for (let value = term(); ;) {
      if (take('*')) value *= term();
      else if (take('/')) value /= term();
      else return value;
    }
  }

  function sum(): number {
    for (let value = product(); ;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  }

  const value = sum();
  return tokens.length === 0 && Number.isFinite(value) ? value : giveUp();
}
