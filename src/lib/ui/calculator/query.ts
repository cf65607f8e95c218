/** Inputs as a link holds them. */
import type { Param } from '../fields/params';

const linkName = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** Gives the different texts that a query has for an input. Letter case counts for nothing. */
export function parseQuery(search: string): (name: string) => string[] {
  const given = new URLSearchParams(search.toLowerCase());
  return (name) => [...new Set(given.getAll(linkName(name)))];
}

/**
 * Leaves out what is blank or off both here and by default. The first input is always named,
 * because a link with none would open on remembered inputs.
 */
export function makeQuery(inputs: [name: string, param: Param<unknown>, text: string][]): string {
  return inputs
    .filter(([, param, text], index) => {
      const off = /^(false|none|)$/.test(text) && text === param.write(param.fallback);
      return index === 0 || !off;
    })
    .map(([name, , text]) => `${linkName(name)}=${encodeURIComponent(text).replaceAll('%2C', ',')}`)
    .join('&');
}
