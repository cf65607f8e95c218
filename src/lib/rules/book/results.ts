import { plural } from '$lib/core/words';
import type { BookEntry } from './entry';
import type { SearchMatch } from './search';

/** Drawing more than these would slow each keystroke, and nobody reads that far. */
const MOST_SHOWN = 6;

/** What the book shows for a search. Rules with only some of its words show if none has them all. */
export function searchResults(matches: readonly SearchMatch[]): {
  found: BookEntry[];
  summary: string;
} {
  const complete = matches.filter((match) => match.complete);
  const found = (complete.length ? complete : matches)
    .slice(0, MOST_SHOWN)
    .map(({ entry }) => entry);

  if (!found.length) return { found, summary: 'No rule has those words.' };
  if (!complete.length) return { found, summary: 'No rule has all those words. These have some.' };
  const count = plural(complete.length, 'rule');
  return {
    found,
    summary: complete.length > MOST_SHOWN ? `The best ${MOST_SHOWN} of ${count}` : count,
  };
}
