/** A name that is taken gets a number: "Marine", "Marine 2". */
import { LIMITS } from '$lib/rules/limits';

export function unusedName(name: string, taken: ReadonlySet<string>): string {
  let unused = name;
  for (let n = 2; taken.has(unused); n++) unused = `${name.slice(0, LIMITS.name - 4)} ${n}`;
  return unused;
}

/** The name without its numbers. A "Cruzado 2" brought in beside another has two: "Cruzado 2 2". */
export const stem = (name: string): string => name.replace(/( \d+)+$/, '');
