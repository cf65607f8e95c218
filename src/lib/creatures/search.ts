import { fold } from '$lib/core/words';

const LONGEST_QUERY = 60;

/**
 * Makes a search over `items` by name. Exact matches come first, then the shortest names.
 * `nearMisses` is asked only when nothing matches.
 */
export function nameSearch<T extends { name: string }>(
  items: readonly T[],
  nearMisses?: (names: string[], needle: string) => number[],
): (query: string) => T[] {
  const names = items.map((item) => fold(item.name));
  return (query) => {
    const needle = fold(query.slice(0, LONGEST_QUERY)).trim();
    if (!needle) return [...items];
    const words = needle.split(/\s+/);
    let found = [...names.keys()].filter((at) => words.every((word) => names[at]!.includes(word)));
    if (found.length === 0) found = nearMisses?.(names, needle) ?? [];
    const rank = (at: number): number =>
      (names[at]!.startsWith(needle) ? 0 : 1000) + names[at]!.length;
    return found.sort((a, b) => rank(a) - rank(b)).map((at) => items[at]!);
  };
}
